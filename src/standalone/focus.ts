import type { FallingBlocks } from "../element/index.ts";
import { isChallenge } from "../engine/game.ts";
import { isMove } from "../machine/events.ts";
import { type CleanUp, focusInPlace, listen } from "../shared/dom.ts";
import { commandFor } from "../shared/keys.ts";
import { Refusal } from "../shared/validation.ts";
import { checkGame } from "./arguments.ts";

/** Controls that are pressed. Fields that are typed in keep both focus and keys. */
const PRESSED = "button, summary, a[href], [type=radio], [type=checkbox]";

/** The keys that press a control, move between controls, or leave them. */
const CONTROL_KEYS = [" ", "Enter", "Tab", "Shift", "Escape"];

function isMeantForControl(event: KeyboardEvent, control: Element): boolean {
  const movesRadio = control.matches("[type=radio]") && event.key.startsWith("Arrow");
  return movesRadio || event.defaultPrevented || CONTROL_KEYS.includes(event.key);
}

/**
 * Keeps a page's own controls from leaving a game's keys dead. A click on one in `container` gives
 * focus back to the game. One that is worked by keyboard keeps focus, until a game key is pressed.
 * Returns its clean-up.
 */
export function returnFocus(game: FallingBlocks, container: Element): CleanUp {
  checkGame(game);
  if (!container?.append) throw new Refusal("container", container, "an element");

  /** The page's control that an event is aimed at, in a shadow root too. */
  function controlOf(event: Event): Element | undefined {
    const path = event.composedPath();
    if (path.includes(game)) return undefined;
    return path.filter((each) => each instanceof Element).find((each) => each.matches(PRESSED));
  }

  function click(event: MouseEvent): void {
    // A key's click has no `detail`. A screen reader's has, but no pointer is over the control.
    const isPointed = event.detail > 0 && controlOf(event)?.matches(":hover");
    if (isPointed) focusInPlace(game);
  }

  function keydown(event: KeyboardEvent): void {
    const control = controlOf(event);
    if (!control || isMeantForControl(event, control)) return;
    const { status, elapsed } = game.state;
    const command = commandFor(game.keys, event);
    if (status === "hidden" || !command) return;
    event.preventDefault();
    focusInPlace(game);
    // This key has passed the game by, so its action is done for it.
    if (isMove(command)) game.input(command);
    if (command !== "pause") return;
    if (status !== "paused") game.pause();
    // A script's resume would start the time of a challenge that is waiting for its first move.
    else if (elapsed > 0 || !isChallenge(game.setup)) game.resume();
  }

  // The click is heard first, so that a dialog which it opens gives focus to the game on closing.
  const cleanUps = [
    listen(container, { click }, { capture: true }),
    listen(container, { keydown }),
  ];
  return () => cleanUps.forEach((cleanUp) => cleanUp());
}
