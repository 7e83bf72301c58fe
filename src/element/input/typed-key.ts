// Which command a key press means, on any layout.
import { type Command, COMMANDS, type Keys, spelled } from "../config/keys.ts";

/** The signs of a US keyboard, by their keys' codes. A letter's or a digit's code spells itself. */
const SIGNS: Readonly<Record<string, string>> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** The key that a US keyboard has in this place. */
export function placeOf(code: string): string {
  return SIGNS[code] ?? code;
}

/** What each key last typed without Shift. A browser doesn't say what else is on a key. */
const unshifted = new Map<string, string>();

/** The names that a binding may know this key by, the most exact first. */
function namesOf({ key, code, shiftKey }: KeyboardEvent): string[] {
  const names = code.startsWith("Numpad") ? [code, key] : [key];
  // "Process" is any key while an input method is on.
  const isNonLatin = /^([^ -\u024f]|Process)/.test(key);
  const isShiftedSign = shiftKey && !/\p{L}/u.test(key);
  if (!shiftKey) unshifted.set(code, key);
  if (isShiftedSign) names.push(unshifted.get(code) ?? placeOf(code));
  if (isNonLatin) names.push(placeOf(code));
  return names;
}

const tables = new WeakMap<Keys, Map<string, Command>>();

/** Each key's command, worked out once for a set of bindings. */
function tableOf(keys: Keys): Map<string, Command> {
  const pairsOf = (command: Command): [string, Command][] =>
    keys[command].map((key) => [spelled(key), command]);
  if (!tables.has(keys)) tables.set(keys, new Map(COMMANDS.flatMap(pairsOf)));
  return tables.get(keys)!;
}

/** A letter means the key with that label, or on a non-Latin layout, the key in that place. */
export function commandFor(keys: Keys, event: KeyboardEvent): Command | undefined {
  const table = tableOf(keys);
  return namesOf(event)
    .map((name) => table.get(spelled(name)))
    .find(Boolean);
}
