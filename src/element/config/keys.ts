// Which key gives which command.
import * as v from "valibot";
import { ACTIONS } from "../../machine/events.ts";
import type { GameLogic } from "../../machine/game-time.ts";
import { includesKey, isBindable } from "../../shared/keys.ts";
import { Refusal } from "../../shared/validation.ts";
import { parseOverrides } from "./overrides.ts";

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
/** A machine of one's own adds its events to the commands. */
export type KeysInput = Partial<Record<Command | (string & {}), string | readonly string[]>>;

const ALLOWED =
  "a character, a name such as ArrowLeft, Space or Shift, or a list of them, without Tab, Control, Alt or Meta";
const isKeyList = (keys: unknown[]): keys is string[] =>
  keys.every((key) => typeof key === "string" && isBindable(key));
const keyList = v.pipe(
  v.unknown(),
  v.transform((keys) => [keys].flat()),
  v.guard(isKeyList, ALLOWED),
);

/** The default keys. Each action that a machine of one's own adds starts with no key. */
export function defaultKeysFor(logic: GameLogic | null, rebound: unknown): Keys {
  // A wildcard such as "cheat.*" doesn't list its actions, so also try the names that have keys.
  const names = [...(logic?.actions ?? []), ...Object.keys(Object(rebound))];
  const ownActions = names.filter((name) => logic?.hasAction(name) && !ACTIONS.includes(name));
  return { ...Object.fromEntries(ownActions.map((action) => [action, []])), ...DEFAULT_KEYS };
}

/** `base` with some commands rebound. Their keys leave any other command. Throws a `Refusal`. */
export function cleanKeys(given: unknown, base: Keys = DEFAULT_KEYS): Keys {
  const rebound = parseOverrides(Object.keys(base), keyList, given, "keys");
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
