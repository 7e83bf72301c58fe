import type { Strings } from "../element/index.ts";

/** The panel's texts. A game's `strings` replace them, by the same names. */
export const ENGLISH = {
  /** Heading of the settings for how the game looks. */
  "settings.display": "Display",
  /** Label of a number field: how many of the coming pieces are shown. */
  "settings.previews": "Next pieces",
  /** Label of a checkbox: give each kind of piece a marking, for those who can't tell colours apart. */
  "settings.patterns": "Patterns on pieces",
  /** Label of a checkbox: use the piece colours that players' strategy guides and wikis use. */
  "settings.colours": "Colours of players' guides",
  /** Heading of the settings for how fast the game is. */
  "settings.speed": "Speed",
  /** Label of a number field: how long a piece takes to fall by one row. */
  "settings.gravity": "Milliseconds a row",
  /** Label of a checkbox: pieces don't fall by themselves. */
  "settings.gravityOff": "No gravity: pieces wait for you",
  /** Label of a number field: how long the game waits after full rows are removed. */
  "settings.clearDelay": "Pause after a clear, in ms",
  /** Heading of the settings for keys that are kept pressed. It isn't about the Hold command. */
  "settings.heldKeys": "Held keys",
  /** Under that heading. With 0 ms between repeats, the piece moves as far as it can at once. */
  "settings.heldKeysHint": "In ms. A repeat of 0 goes all the way.",
  /** Label of a number field: the wait before a held Left or Right repeats. Players know "DAS". */
  "settings.das": "First repeat (DAS)",
  /** Label of a number field: the time between repeats of Left or Right. Players know "ARR". */
  "settings.arr": "Sideways repeat (ARR)",
  /** Label of a number field: the time between repeats of Down. Players know "SDR". */
  "settings.sdr": "Down repeat (SDR)",
  /** Shown in an empty number field, where the game decides. It must fit in about five letters. */
  "settings.auto": "auto",
  /** Under a field with a bad number. {min} and {max} are its limits, and {value} is still in use. */
  "settings.refused": "Use a whole number from {min} to {max}. It stays {value}.",
  /** Heading of the settings for which keyboard key does what. */
  "settings.keys": "Keys",
  /** Under that heading. A box is a small field beside a command, which shows its key. */
  "settings.keysHint": "Select a box and press a key. Backspace empties it.",
  /** What a screen reader calls the first box of a command. {command} is a name such as Left. */
  "settings.firstKey": "{command}, key",
  /** What a screen reader calls the second box of a command. {command} is a name such as Left. */
  "settings.secondKey": "{command}, second key",
  /** Under a box, when its new {key} has been taken from another command. {command} names that one. */
  "settings.keyTaken": "{command} has lost the key {key}.",
  /** Under a box, when the key that was pressed can't be given to a command. */
  "settings.keyRefused": "That key can't be used. Try a letter, a digit or an arrow.",
  /** Follows `settings.keyTaken`, when that was the only key of {command}. */
  "settings.noKeyLeft": "{command} has no key now.",
  /** Button that undoes all of the player's settings. */
  "settings.defaults": "Restore defaults",
  /** Note in the panel: the new speed or key repeat applies from the next game on. */
  "settings.waits": "This game keeps its timing. Yours starts with the next one.",
  /** Note in the panel: with their own gravity or pause, the player has a separate best score. */
  "settings.ownBest": "At your own speed you have a separate best.",
  /** Note in the panel: the page has set the falling speed, so the player can't change it. */
  "settings.fixedGravity": "This challenge sets its own gravity.",
  /** Note in the panel: the page has set the pause after a clear, so the player can't change it. */
  "settings.fixedClearDelay": "This challenge sets its own pause after a clear.",
  /** Note in the panel: the stored settings were damaged, so the defaults are shown. */
  "settings.damaged": "Your earlier settings couldn't be read, so these start afresh.",
  /** Note in the panel: the settings work now, but can't be stored for the next visit. */
  "settings.notSaved":
    "Changes last for this visit only: the browser's storage is full or can't be used.",
};

export type TextName = keyof typeof ENGLISH;
export type PanelStrings = Strings & Readonly<Record<TextName, string>>;
