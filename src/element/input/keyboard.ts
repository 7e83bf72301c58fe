import { type CleanUp, listen } from "../../shared/dom.ts";
import { commandFor } from "../../shared/keys.ts";
import type { PlayerInput } from "./player-input.ts";
import { isOnNativeControl } from "./targets.ts";

/** The keys that move through a list or along a slider. */
export const NAVIGATION_KEY = /^(Arrow|Page|Home$|End$)/;

/** Whether a key operates the button, slider or list that has focus. */
function isForControl(event: KeyboardEvent): boolean {
  const { key, ctrlKey, altKey, metaKey, target } = event;
  if (ctrlKey || altKey || metaKey) return false;
  if (isOnNativeControl(event) && NAVIGATION_KEY.test(key)) return true;
  const canBePressed = (target as Element).matches("button, select");
  return canBePressed && (key === " " || key === "Enter");
}

/** Listens on the game's own frame, so it hears only what is typed while the game has focus. */
export function bindKeyboard(frame: HTMLElement, input: PlayerInput): CleanUp {
  /** The codes of the keys that the game has handled. Their keypress and keyup don't bubble either. */
  const taken = new Set<string>();
  /** Shift may be the start of Shift+Tab, so it waits for its release or for the next game key. */
  let waitingShift: [code: string, command: string] | undefined;

  /** While the board is in view, every bound key is the game's, even if it does nothing now. */
  function commandOf(event: KeyboardEvent): string | undefined {
    const { config, presence, screen } = input.controller;
    if (!presence.isVisible || isForControl(event)) return undefined;
    return commandFor(config.keys, event) ?? (screen?.keys && commandFor(screen.keys, event));
  }

  function press({ key, code }: KeyboardEvent, command?: string): void {
    const shift = waitingShift;
    waitingShift = command && key === "Shift" ? [code, command] : undefined;
    if (!command || waitingShift) return;
    input.useDevice("keys");
    if (shift) input.press(...shift);
    input.press(code, command);
    // macOS sends the key-up of Caps Lock only at its next press, so it can't be held.
    if (key === "CapsLock") input.release(code);
  }

  return listen(frame, {
    keydown(event) {
      const { key, code, metaKey } = event;
      // macOS sends no key-up for a key that is released while Meta is down.
      if (metaKey) input.releaseAll();
      const command = commandOf(event);
      const isOurs = command || isForControl(event);
      if (!event.repeat) press(event, command);
      // Esc is the page's too, so that it can close a dialog.
      if (!isOurs || key === "Escape") return void taken.delete(code);
      taken.add(code);
      event.stopPropagation();
      if (command) event.preventDefault();
    },
    keypress(event) {
      if (taken.has(event.code)) event.stopPropagation();
    },
    keyup(event) {
      const { key, code } = event;
      const isCapsLockPress = key === "CapsLock" && navigator.platform.startsWith("Mac");
      if (isCapsLockPress) press(event, commandOf(event));
      if (waitingShift?.[0] === code) {
        input.useDevice("keys");
        input.press(...waitingShift);
        waitingShift = undefined;
      }
      input.release(code);
      if (taken.delete(code)) event.stopPropagation();
    },
    focusout: () => (waitingShift = undefined),
  });
}
