import { type CleanUp, listen } from "../../shared/dom.ts";
import type { Command } from "../config/keys.ts";
import type { Controls } from "./controls.ts";
import { buttonOf, crossesEdge } from "./targets.ts";
import { commandFor } from "../../shared/keys.ts";

/** Listens on the game's own frame, so it hears only what is typed while the game has focus. */
export function bindKeyboard(frame: HTMLElement, controls: Controls): CleanUp {
  /** The codes of the keys that the game took. The page hears nothing of them until they are up. */
  const taken = new Set<string>();
  /** Shift may be the start of Shift+Tab, so it waits for its release or for the next game key. */
  let waitingShift: [code: string, command: Command] | undefined;

  function commandOf(event: KeyboardEvent): Command | undefined {
    const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
    return hasModifier ? undefined : (commandFor(controls.keys, event) as Command);
  }

  /** Acts on a key that has just gone down, and returns whether the game took it. */
  function press({ key, code }: KeyboardEvent, command?: Command): boolean {
    const shift = waitingShift;
    waitingShift = undefined;
    if (!command) return false;
    if (key === "Shift") {
      waitingShift = [code, command];
      return controls.canUse(command);
    }
    if (shift) controls.press(...shift);
    const isTaken = controls.press(code, command);
    // On macOS its key-up comes only with the next press, so it can't be held.
    if (key === "CapsLock") controls.release(code);
    return isTaken;
  }

  return listen(frame, {
    keydown(event) {
      const { key, code, repeat } = event;
      // macOS sends no key-up for a key that is released while Meta is down.
      if (event.metaKey) controls.releaseAll();
      const pressesButton = buttonOf(event) && (key === " " || key === "Enter");
      const command = pressesButton ? undefined : commandOf(event);
      if (!repeat) taken.delete(code);
      const isUsed = repeat ? command && controls.canUse(command) : press(event, command);
      // Esc is the page's too, so that it can close a dialog.
      if ((isUsed || pressesButton) && key !== "Escape") taken.add(code);
      if (!taken.has(code)) return;
      event.stopPropagation();
      if (command) event.preventDefault();
    },
    keypress(event) {
      if (taken.has(event.code)) event.stopPropagation();
    },
    keyup(event) {
      const { key, code } = event;
      // A Tab that went down outside the page, or outside its frame, is heard of only now.
      if (key === "Tab") controls.isPassing = true;
      const isCapsLockPress = key === "CapsLock" && navigator.platform.startsWith("Mac");
      if (isCapsLockPress) press(event, commandOf(event));
      if (waitingShift?.[0] === code) {
        controls.press(...waitingShift);
        waitingShift = undefined;
      }
      controls.release(code);
      if (taken.delete(code)) event.stopPropagation();
    },
    focusout(event) {
      waitingShift = undefined;
      if (crossesEdge(frame, event)) controls.releaseAll();
    },
  });
}
