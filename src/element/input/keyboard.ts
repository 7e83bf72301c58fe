import { type CleanUp, listen } from "../../shared/dom.ts";
import { commandFor } from "../../shared/keys.ts";
import type { Controls } from "./controls.ts";
import { FIELD_KEY } from "./fields.ts";
import { buttonOf, fieldOf } from "./targets.ts";

/** Whether a key works the button or the field that has focus. */
function isForControl(event: KeyboardEvent): boolean {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (ctrlKey || altKey || metaKey) return false;
  const field = fieldOf(event);
  if (field && FIELD_KEY.test(key)) return true;
  const canPress = buttonOf(event) !== null || field?.localName === "select";
  return canPress && (key === " " || key === "Enter");
}

/** Listens on the game's own frame, so it hears only what is typed while the game has focus. */
export function bindKeyboard(frame: HTMLElement, controls: Controls): CleanUp {
  /** The codes of the keys that the game took. The page hears nothing of them until they are up. */
  const taken = new Set<string>();
  /** Shift may be the start of Shift+Tab, so it waits for its release or for the next game key. */
  let waitingShift: [code: string, command: string] | undefined;

  /** In view, every bound key is the game's, whether or not it does anything now. */
  function commandOf(event: KeyboardEvent): string | undefined {
    const { config, presence } = controls.host;
    if (presence.sight === "hidden" || isForControl(event)) return undefined;
    return commandFor(config.keys, event);
  }

  function press({ key, code }: KeyboardEvent, command?: string): void {
    const shift = waitingShift;
    waitingShift = command && key === "Shift" ? [code, command] : undefined;
    if (!command || waitingShift) return;
    controls.use("keys");
    if (shift) controls.press(...shift);
    controls.press(code, command);
    // On macOS its key-up comes only with the next press, so it can't be held.
    if (key === "CapsLock") controls.release(code);
  }

  return listen(frame, {
    keydown(event) {
      const { key, code, metaKey } = event;
      // macOS sends no key-up for a key that is released while Meta is down.
      if (metaKey) controls.releaseAll();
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
        controls.use("keys");
        controls.press(...waitingShift);
        waitingShift = undefined;
      }
      controls.release(code);
      if (taken.delete(code)) event.stopPropagation();
    },
    focusout: () => (waitingShift = undefined),
  });
}
