import { isMove } from "../../machine/events.ts";
import { type CleanUp, focusInPlace, listen } from "../../shared/dom.ts";
import type { Hands } from "../presence.ts";
import type { View } from "../view/view.ts";
import type { Controls } from "./controls.ts";
import { Fingers } from "./fingers.ts";
import { buttonOf, fieldOf, isOnBoard } from "./targets.ts";

/** The mouse and the finger. `reveal` scrolls the board into view if it is out of it. */
export function bindPointer(
  { frame, board }: View,
  controls: Controls,
  reveal: () => void,
): CleanUp {
  const fingers = new Fingers(board, controls);
  /** A mouse's move acts as its button goes down, and the click that follows must not act again. */
  let pressed: HTMLButtonElement | null = null;
  /** What went down last. Null for a screen reader, which only acts as a mouse. */
  let hands: Hands | null = null;
  /** The button of the last click, or "" for none. Null once a finger has played without a click. */
  let lastClicked: string | null = null;

  /** After a click or a tap, keys go on playing. */
  function comeToBoard(): void {
    reveal();
    focusInPlace(board);
    controls.use(hands!);
  }

  function lift(event: PointerEvent): void {
    fingers.lift(event);
    controls.release(event.pointerId);
  }

  return listen(frame, {
    pointerdown(event) {
      const button = buttonOf(event);
      // A screen reader's press looks like a mouse's, but that mouse isn't over the button.
      const isMouse = !button || button.matches(":hover");
      pressed = null;
      if (event.pointerType === "touch" || event.pointerType === "pen") {
        hands = "touch";
        // A finger that the game doesn't take may be starting to scroll, so it waits for its click.
        if (fingers.land(event)) lastClicked = null;
        return;
      }
      hands = isMouse ? "keys" : null;
      if (!button || !isMove(button.value) || event.button !== 0) return;
      pressed = button;
      if (hands) comeToBoard();
      controls.press(event.pointerId, button.value);
    },
    pointermove: (event) => fingers.move(event),
    pointerup: lift,
    pointercancel: lift,
    pointerout: (event) => controls.release(event.pointerId),
    touchstart: (event) => fingers.keepFromPage(event),
    touchmove: (event) => fingers.keepFromPage(event),
    touchend: (event) => fingers.keepFromPage(event),
    // A button that took focus from a click would be pressed again by Space.
    mousedown(event) {
      if (hands && buttonOf(event)) event.preventDefault();
    },
    click(event) {
      if (fieldOf(event)) return;
      const button = buttonOf(event);
      // Both are read first, because focus may end a pause and so change the buttons.
      const name = button?.value ?? "";
      const isBoard = isOnBoard(board, event);
      // Only a pointer's click has a count. A key's or a script's leaves focus where it is.
      const isByPointer = event.detail > 0;
      const hasActed = isByPointer && button === pressed;
      if (isByPointer && hands) comeToBoard();
      else if (isMove(name)) {
        reveal();
        controls.use("keys");
      }
      pressed = hands = null;
      // The second half of a double click wasn't meant for what the first has put there.
      const isSecond = event.detail > 1 && lastClicked !== null;
      const isEcho = isSecond && (name !== lastClicked || name === "lastGame");
      lastClicked = name;
      if (isEcho || button || (isBoard && controls.clickBoard())) event.stopPropagation();
      if (name && !hasActed && !isEcho) controls.click(name);
    },
    contextmenu(event) {
      if (event.pointerType === "touch") event.preventDefault();
    },
  });
}
