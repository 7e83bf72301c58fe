import type { Strings } from "../element/index.ts";

/** The panel's texts. A game's `strings` replace them, by the same names. */
export const ENGLISH = {
  "settings.display": "Display",
  "settings.previews": "Next pieces",
  "settings.patterns": "Patterns on pieces",
  "settings.colours": "Colours of players' guides",
  "settings.speed": "Speed",
  "settings.gravity": "Milliseconds a row",
  "settings.gravityOff": "No gravity: pieces wait for you",
  "settings.clearDelay": "Pause after a clear, in ms",
  "settings.heldKeys": "Held keys",
  "settings.heldKeysHint": "In ms. A repeat of 0 goes all the way.",
  "settings.das": "First repeat (DAS)",
  "settings.arr": "Sideways repeat (ARR)",
  "settings.sdr": "Down repeat (SDR)",
  "settings.auto": "auto",
  "settings.refused": "Use a whole number from {min} to {max}. It stays {value}.",
  "settings.keys": "Keys",
  "settings.keysHint": "Select a box and press a key. Backspace empties it.",
  "settings.firstKey": "{command}, key",
  "settings.secondKey": "{command}, second key",
  "settings.keyTaken": "{command} has lost the key {key}.",
  "settings.keyRefused": "That key can't be used. Try a letter, a digit or an arrow.",
  "settings.noKeyLeft": "{command} has no key now.",
  "settings.defaults": "Restore defaults",
  "settings.waits": "This game keeps its timing. Yours starts with the next one.",
  "settings.ownBest": "At your own speed you have a separate best.",
  "settings.fixedGravity": "This challenge sets its own gravity.",
  "settings.fixedClearDelay": "This challenge sets its own pause after a clear.",
  "settings.damaged": "Your earlier settings couldn't be read, so these start afresh.",
  "settings.notSaved":
    "Changes last for this visit only: the browser's storage is full or can't be used.",
};

export type TextName = keyof typeof ENGLISH;
export type PanelStrings = Strings & Readonly<Record<TextName, string>>;
