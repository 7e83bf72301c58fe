// Which key gives which command.
import * as v from "valibot";
import { Refusal } from "../../shared/validation.ts";
import { parseOverrides } from "./overrides.ts";
import type { Strings } from "./strings.ts";

export const DEFAULT_KEYS = {
  left: ["ArrowLeft", "A"],
  right: ["ArrowRight", "D"],
  down: ["ArrowDown", "S"],
  rotateCw: ["ArrowUp", "X"],
  rotateCcw: ["Z"],
  hardDrop: ["Space"],
  hold: ["C", "Shift"],
  pause: ["P"],
  reset: ["R"],
  undo: ["U"],
  close: ["Escape"],
  readPiece: ["I"],
  readNext: ["N"],
  readHold: ["H"],
  readScore: ["T"],
  readHeights: ["B"],
  readRow: ["E"],
  readNearlyFull: ["F"],
};

export type Command = keyof typeof DEFAULT_KEYS;
export const COMMANDS = Object.keys(DEFAULT_KEYS) as readonly Command[];

/** For each command, its keys: characters, or names such as `ArrowLeft` and `Space`. Case doesn't matter. */
export type Keys = Readonly<Record<Command, readonly string[]>>;
export type KeysInput = Partial<Record<Command, string | readonly string[]>>;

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

const ALLOWED =
  "a character, a name such as ArrowLeft, Space or Shift, or a list of them, without Tab, Control, Alt or Meta";
const isKeyList = (keys: unknown[]): keys is string[] =>
  keys.every((key) => typeof key === "string" && isBindable(key));
const keyList = v.pipe(
  v.unknown(),
  v.transform((keys) => [keys].flat()),
  v.guard(isKeyList, ALLOWED),
);

/** `base` with some commands rebound. A key that is given loses its old meaning. Throws a `Refusal`. */
export function cleanKeys(given: unknown, base: Keys = DEFAULT_KEYS): Keys {
  const rebound = parseOverrides(COMMANDS, keyList, given, "keys");
  const taken = Object.values(rebound).flat();
  const twice = taken.find(
    (key) => Object.values(rebound).filter((keys) => includesKey(keys, key)).length > 1,
  );
  if (twice) throw new Refusal("a key", twice, "given to one command only");
  const kept = Object.entries(base).map(([command, keys]) => [
    command,
    keys.filter((key) => !includesKey(taken, key)),
  ]);
  return { ...Object.fromEntries(kept), ...rebound };
}

/** What the help calls each of a command's keys. */
export function labelsOf(keys: readonly string[], strings: Strings): string[] {
  const labels = Object.entries(strings).filter(([name]) => /^[A-Z]/.test(name));
  return keys.map((key) => labels.find(([name]) => includesKey([name], key))?.[1] ?? spelled(key));
}
