// The names of keys, and which command a key press means on any layout.

/** The keys that bear no character, less Tab and the modifiers that the browser keeps. */
const NAMED_KEY =
  /^(Arrow(Left|Right|Up|Down)|Space|Enter|Escape|Shift|CapsLock|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Clear|Pause|F\d\d?|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal|Enter))$/i;

/** One spelling for each key. `KeyJ` and `Digit1` mean their labels, and `Left` and `Esc` their full names. */
export function spelled(key: string): string {
  const name = key === " " ? "SPACE" : key.trim().toUpperCase();
  return name
    .replace(/^(KEY|DIGIT)(?=.$)/, "")
    .replace(/^(LEFT|RIGHT|UP|DOWN)$/, "ARROW$&")
    .replace(/^ESC$/, "ESCAPE");
}

/** Whether a command can have this key. Outside ASCII, one key may type several characters. */
export function isBindable(key: string): boolean {
  return /[^\s!-~]/.test(key) || spelled(key).length === 1 || NAMED_KEY.test(spelled(key));
}

export const includesKey = (keys: readonly string[], key: string): boolean =>
  keys.some((other) => spelled(other) === spelled(key));

type Texts = Readonly<Record<string, string>>;

/** For each set of texts, its names of keys. Finding them took a seventh of a game's start. */
const keyLabels = new WeakMap<Texts, Map<string, string>>();

/** What the help calls each of a command's keys. The texts that name a key start with a capital. */
export function labelsOf(keys: readonly string[], strings: Texts): string[] {
  if (!keyLabels.has(strings)) {
    const names = Object.keys(strings).filter((name) => /^[A-Z]/.test(name));
    keyLabels.set(strings, new Map(names.map((name) => [spelled(name), strings[name]!])));
  }
  return keys.map(spelled).map((key) => keyLabels.get(strings)!.get(key) ?? key);
}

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

/** The keys of each command. */
type Bindings = Readonly<Record<string, readonly string[]>>;

const tables = new WeakMap<Bindings, Map<string, string>>();

/** Each key's command, worked out once for a set of bindings. */
function tableOf(bindings: Bindings): Map<string, string> {
  if (!tables.has(bindings)) {
    const pairs = Object.entries(bindings).flatMap(([command, keys]) =>
      keys.map((key) => [spelled(key), command] as const),
    );
    tables.set(bindings, new Map(pairs));
  }
  return tables.get(bindings)!;
}

/**
 * A letter means the key with that label, or on a non-Latin layout, the key in that place.
 * A key with Ctrl, Alt or Meta is the browser's.
 */
export function commandFor(bindings: Bindings, event: KeyboardEvent): string | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const table = tableOf(bindings);
  for (const name of namesOf(event)) {
    // Most names are spelled as the table has them, but for their case.
    const command = table.get(name.toUpperCase()) ?? table.get(spelled(name));
    if (command) return command;
  }
  return undefined;
}
