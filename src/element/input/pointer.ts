import { isMove } from "../../machine/events.ts";
import { type CleanUp, focusInPlace, listen } from "../../shared/dom.ts";
import type { Device } from "../presence.ts";
import type { View } from "../view/view.ts";
import type { Fingers } from "./fingers.ts";
import type { PlayerInput } from "./player-input.ts";
import { buttonOf, isOnBoard, isOnNativeControl } from "./targets.ts";

/** Handles the mouse, touch and pen. `reveal` scrolls the board into view if it is out of view. */
export function bindPointer(
  { frame, board }: View,
  fingers: Fingers,
  input: PlayerInput,
  reveal: () => void,
): CleanUp {
  /** The device that went down last. Null for a screen reader, which only imitates a mouse. */
  let device: Device | null = null;
  let pointerId = 0;
  /** The move button that acted when it went down. The click that follows must not act again. */
  let pressed: HTMLButtonElement | null = null;
  /** What the last click was on. Null once a finger has played, which makes no click. */
  let lastClick: { button: HTMLButtonElement | null; command?: string } | null = null;

  /**
   * Whether this is the second click of a double click whose first click changed the control here.
   * The player aimed at the old control, so the new one must not get it.
   */
  function isLeftoverClick(event: MouseEvent): boolean {
    if (event.detail < 2 || !lastClick) return false;
    const button = buttonOf(event);
    return button !== lastClick.button || button?.value !== lastClick.command;
  }

  /** Moves focus to the board, so that the keys go on playing after a click or a tap. */
  function focusBoard(): void {
    reveal();
    focusInPlace(board);
    input.useDevice(device!);
  }

  /** A move's button acts when it goes down, as a key does, so that it can be held. */
  function pressMove(event: MouseEvent): void {
    const button = buttonOf(event);
    if (!button || !isMove(button.value) || event.button !== 0) return;
    pressed = button;
    if (device) focusBoard();
    input.press(pointerId, button.value);
  }

  function lift(event: PointerEvent): void {
    fingers.lift(event);
    input.release(event.pointerId);
  }

  return listen(frame, {
    pointerdown(event) {
      pressed = null;
      pointerId = event.pointerId;
      if (event.pointerType === "touch" || event.pointerType === "pen") {
        device = "touch";
        // A finger that the game doesn't take may be starting to scroll, so it waits for its click.
        if (fingers.land(event)) lastClick = null;
        return;
      }
      // A screen reader's press looks like a mouse's, but the mouse isn't over the button.
      const isScreenReader = buttonOf(event)?.matches(":hover") === false;
      device = isScreenReader ? null : "keys";
      if (isScreenReader) pressMove(event);
    },
    // A mouse acts here, because `pointerdown` doesn't say which click of a double click it is.
    mousedown(event) {
      // Keep focus off the button. Otherwise Space would press it again.
      if (device && buttonOf(event)) event.preventDefault();
      if (device === "keys" && !isLeftoverClick(event)) pressMove(event);
    },
    pointermove: (event) => fingers.move(event),
    pointerup: lift,
    pointercancel: lift,
    pointerout: (event) => input.release(event.pointerId),
    touchstart: (event) => fingers.keepFromPage(event),
    touchmove: (event) => fingers.keepFromPage(event),
    touchend: (event) => fingers.keepFromPage(event),
    click(event) {
      if (isOnNativeControl(event)) return;
      // A `<label>` around the game would pass the click, and the focus, to its own input.
      event.preventDefault();
      // Read these first. Focus may end a pause, and that changes the buttons.
      const button = buttonOf(event);
      const command = button?.value;
      const isBoard = isOnBoard(board, event);
      const isLeftover = isLeftoverClick(event);
      // `detail` is 0 for a click by a key or a script. Such a click leaves focus where it is.
      const isByPointer = event.detail > 0;
      const hasActed = isByPointer && button === pressed;
      if (isByPointer && device) focusBoard();
      else if (command && isMove(command)) {
        reveal();
        input.useDevice("keys");
      }
      pressed = device = null;
      if (!isLeftover) lastClick = { button, command };
      fingers.noteClick(event, button);
      if (isLeftover || button || (isBoard && input.clickBoard())) event.stopPropagation();
      if (command && !hasActed && !isLeftover) input.click(command);
    },
    contextmenu(event) {
      if (event.pointerType === "touch") event.preventDefault();
    },
  });
}
