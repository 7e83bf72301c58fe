import * as v from "valibot";
import { fields, parseOrThrow, wholeNumber } from "../shared/validation.ts";
import { board, type WrittenBoard } from "./board-reader.ts";
import { clears, goal, gravity, oneOf, queue, seed } from "./fields.ts";
import { LETTERS, type Letter } from "./pieces.ts";
import { RULE_NAMES, type RuleName } from "./rules.ts";

/** A first piece, placed by hand and outside the queue. What is left out is as at a spawn. */
export interface Pose {
  readonly type: Letter;
  readonly row?: number;
  readonly column?: number;
  readonly orientation?: number;
}

/** How a game begins. Every field is optional. */
export interface Setup {
  readonly rules?: RuleName;
  readonly seed?: string | number;
  /** Letters that come before the bags. */
  readonly queue?: string | readonly string[];
  readonly held?: Letter;
  /** Rows of ten that rest on the floor: a list, or one text split by white space or `/`. */
  readonly board?: WrittenBoard;
  readonly active?: Pose;
  readonly level?: number;
  /** Ms a row. */
  readonly gravity?: number | "off";
  readonly das?: number;
  readonly arr?: number;
  readonly sdr?: number;
  readonly clearDelay?: number;
  /** `lines:N`, `time:SECONDS`, `clear` or `shape`. */
  readonly goal?: string;
  /** How many pieces may be locked. */
  readonly pieces?: number;
  /** How many rows high the board is, from 6 to 20. */
  readonly rows?: number;
  /** The board to build under the goal `shape`, written as `board` is. */
  readonly target?: WrittenBoard;
  /** The line clears to make, in order: `1` to `4` rows, or `tss`, `tsd` or `tst` for a T-spin. */
  readonly clears?: string | number | readonly (string | number)[];
  /** `off` takes Hold out of a modern game. */
  readonly hold?: "on" | "off";
}

/** A setup in its one written form, so that equal setups have equal JSON. */
export interface CleanSetup extends Setup {
  readonly seed?: string;
  readonly queue?: string;
  readonly board?: readonly string[];
  readonly target?: readonly string[];
  readonly clears?: string;
  readonly hold?: "off";
}

const letter = oneOf(LETTERS);
const delay = wholeNumber(0, 5000);

const pose = fields({
  type: letter,
  row: v.nullish(wholeNumber(-6, 19)),
  column: v.nullish(wholeNumber(-2, 9)),
  orientation: v.nullish(wholeNumber(0, 3)),
});

/** Besides null and undefined, these values mean the same as leaving their field out. */
const BLANKS: Readonly<Record<string, string>> = { clears: "", hold: "on" };

function withoutBlanks(setup: object): object {
  const given = Object.entries(setup).filter(
    ([name, value]) => value != null && value !== BLANKS[name],
  );
  return Object.fromEntries(given);
}

export const setupSchema: v.GenericSchema<unknown, CleanSetup> = v.pipe(
  fields({
    rules: v.nullish(oneOf(RULE_NAMES)),
    seed: v.nullish(seed),
    queue: v.nullish(queue),
    held: v.nullish(letter),
    board: v.nullish(board),
    active: v.nullish(pose),
    level: v.nullish(wholeNumber(1, 99)),
    gravity: v.nullish(gravity),
    das: v.nullish(delay),
    arr: v.nullish(delay),
    sdr: v.nullish(delay),
    clearDelay: v.nullish(delay),
    goal: v.nullish(goal),
    pieces: v.nullish(wholeNumber(1, 1_000_000)),
    rows: v.nullish(wholeNumber(6, 20)),
    target: v.nullish(board),
    clears: v.nullish(clears),
    hold: v.nullish(oneOf(["on", "off"])),
  }),
  v.transform((setup) => withoutBlanks(setup)),
);

/** Checks each field and returns the setup in its one written form. Throws a `Refusal`. */
export function cleanSetup(setup: unknown): CleanSetup {
  return parseOrThrow(setupSchema, setup, "setup");
}
