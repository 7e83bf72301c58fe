import type { Controls } from "./controls.ts";
import { listen, type CleanUp } from "../../shared/dom.ts";
import { commandFor } from "../config/keys.ts";

/** The keys that a focused button keeps: the two that press it, and the first half of Shift+Tab. */
const BUTTON_KEYS = [" ", "Enter", "Shift"];

/** Listens on the game's own frame, so it hears only what is typed while the game has focus. */
export function bindKeyboard(frame: HTMLElement, controls: Controls): CleanUp {
  return listen(frame, {
    keydown(event) {
      // macOS sends no key-up for a key that is released while Meta is down.
      if (event.metaKey) controls.releaseAll();
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      if ((event.target as Element).localName === "button" && BUTTON_KEYS.includes(event.key))
        return;
      const command = commandFor(controls.scene.config.keys, event);
      if (!command) return;
      // Esc is left to close a surrounding dialog.
      if (event.key !== "Escape") event.preventDefault();
      if (!event.repeat) controls.press(event.code, command);
    },
    keyup: (event) => controls.release(event.code),
    focusout(event) {
      if (!frame.contains(event.relatedTarget as Node | null)) controls.releaseAll();
    },
  });
}
