import * as v from "valibot";
import { parseGoal } from "./goals.ts";
import { LETTERS, type Letter } from "./pieces.ts";
import { parseOrThrow, fields, coerced, wholeNumber } from "../shared/validation.ts";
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
  readonly queue?: string;
  readonly held?: Letter;
  /** Rows of ten that rest on the floor: a list, or one text with white space or `/` between them. */
  readonly board?: string | readonly string[];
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
  readonly target?: string | readonly string[];
}

/** A setup in its one written form, so that equal setups have equal JSON. */
export interface CleanSetup extends Setup {
  readonly seed?: string;
  readonly board?: readonly string[];
  readonly target?: readonly string[];
}

const oneOf = <Word extends string>(words: readonly Word[]): v.GenericSchema<unknown, Word> =>
  coerced(
    (text) => words.find((word) => word.toLowerCase() === text.trim().toLowerCase()),
    (word: Word) => words.includes(word),
    `one of ${words.join(", ")}`,
  );

const letter = oneOf(LETTERS);
const delay = v.nullish(wholeNumber(0, 5000));

const boardRow = coerced(
  (text) => text.trim().toUpperCase().replaceAll("_", ".").replaceAll("#", "X"),
  (row: string) => /^[.XIOTSZJL]{10}$/.test(row),
  "10 characters, each . or _ (empty), X or # (a block), or a piece's letter",
);

const board = v.nullish(
  v.pipe(
    v.unknown(),
    v.transform((rows) => (typeof rows === "string" ? (rows.match(/[^\s/]+/g) ?? []) : rows)),
    v.array(boardRow, "a list of rows, or text"),
  ),
);

export const setupSchema: v.GenericSchema<unknown, CleanSetup> = v.pipe(
  fields({
    rules: v.nullish(oneOf(RULE_NAMES)),
    // An accent can be typed in two ways that look the same, and both must give the same pieces.
    seed: v.nullish(
      coerced(
        (text) => text.normalize(),
        (seed: string) => seed.length <= 200,
        "a number, or text of up to 200 characters",
      ),
    ),
    queue: v.nullish(
      coerced(
        (text) => text.toUpperCase().replace(/[\s,]+/g, ""),
        (queue: string) => queue.length <= 100_000 && /^[IOTSZJL]*$/.test(queue),
        "up to 100000 of the letters I, O, T, S, Z, J, L",
      ),
    ),
    held: v.nullish(letter),
    board,
    active: v.nullish(
      fields({
        type: letter,
        row: v.nullish(wholeNumber(-6, 19)),
        column: v.nullish(wholeNumber(-2, 9)),
        orientation: v.nullish(wholeNumber(0, 3)),
      }),
    ),
    level: v.nullish(wholeNumber(1, 99)),
    gravity: v.nullish(
      coerced(
        (text) => (/^\s*off\s*$/i.test(text) ? "off" : Number(text)),
        (ms: number | "off") => ms === "off" || (Number.isInteger(ms) && ms >= 1 && ms <= 60_000),
        'a whole number from 1 to 60000, or "off"',
      ),
    ),
    das: delay,
    arr: delay,
    sdr: delay,
    clearDelay: delay,
    goal: v.nullish(
      coerced(
        (text) =>
          text
            .trim()
            .toLowerCase()
            .replace(/\s*:\s*0*/, ":"),
        (goal: string) => parseGoal(goal) !== null,
        "lines:N, time:SECONDS (whole numbers from 1), clear or shape",
      ),
    ),
    pieces: v.nullish(wholeNumber(1, 1_000_000)),
    rows: v.nullish(wholeNumber(6, 20)),
    target: board,
  }),
  v.transform((setup) =>
    Object.fromEntries(Object.entries(setup).filter(([, value]) => value != null)),
  ),
);

/** Checks each field and returns the setup in its one written form. Throws a `Refusal`. */
export function cleanSetup(setup: unknown): CleanSetup {
  return parseOrThrow(setupSchema, setup, "setup");
}
