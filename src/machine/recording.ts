import * as v from "valibot";
import { createGame } from "../engine/game.ts";
import { type CleanSetup, type Setup, setupSchema } from "../engine/setup.ts";
import { MAX_INPUTS } from "../shared/limits.ts";
import { parseOrThrow, fields, Refusal } from "../shared/validation.ts";
import { type Action, ACTIONS } from "./events.ts";

/** The latest time that a recording can name, in ms. */
export const MAX_TIME = Number.MAX_SAFE_INTEGER;
export const MAX_BYTES = 32 * 1024 * 1024;

export type Input = readonly [time: number, action: Action];

/** The input script, the replay, the saved game and the bug report. Times are whole ms from the start. */
export interface Recording {
  readonly version: 1;
  readonly setup?: Setup;
  readonly inputs?: readonly Input[];
  /** When it ends. The last input's time by default. */
  readonly until?: number;
}

/** A recording with nothing left to default, as the product writes it. */
export interface CleanRecording extends Recording {
  readonly setup: CleanSetup;
  readonly inputs: readonly Input[];
  readonly until: number;
}

const time = v.custom<number>(
  (ms) => typeof ms === "number" && Number.isInteger(ms) && ms >= 0 && ms <= MAX_TIME,
  ({ input }) =>
    typeof input === "string" ? "a number of ms, not text" : "a whole number of ms from 0",
);

const version = v.custom<1>(
  (given) => given === 1,
  ({ input }) =>
    typeof input === "string"
      ? "the number 1, not text"
      : "1; a later version needs a later release of falling-blocks",
);

export const actionSchema: v.GenericSchema<unknown, Action> = v.custom<Action>(
  (action) => ACTIONS.some((each) => each === action),
  `one of ${ACTIONS.join(", ")}`,
);

const inputSchema = v.pipe(
  v.strictTuple([time, actionSchema], "part of a list of two: [time, action]"),
  // The checked copy was grown item by item, so it has room for far more than two. A literal takes half the memory.
  v.transform((input): Input => [input[0], input[1]]),
);

const recordingSchema = fields({
  version,
  setup: v.nullish(setupSchema),
  inputs: v.nullish(
    v.pipe(
      v.custom(
        (list) => Array.isArray(list) && list.length <= MAX_INPUTS,
        `a list of at most ${MAX_INPUTS} inputs`,
      ),
      v.array(inputSchema),
    ),
  ),
  until: v.nullish(time),
});

function parseJson(text: string): unknown {
  if (text.length > MAX_BYTES) throw new Refusal("recording", text, "at most 32 MB");
  try {
    // Trimming also removes a byte order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Refusal("recording", text, `JSON (${(error as Error).message})`);
  }
}

/** Checks a recording, given as data or as JSON text, and fills in its defaults. Throws a `Refusal`. */
export function cleanRecording(recording: unknown): CleanRecording {
  const given = parseOrThrow(
    recordingSchema,
    typeof recording === "string" ? parseJson(recording) : recording,
    "recording",
  );
  const { setup } = createGame({ seed: "0", ...given.setup }).settings;
  const inputs = given.inputs ?? [];
  const early = inputs.findIndex((input, index) => index > 0 && input[0] < inputs[index - 1]![0]);
  if (early > 0) {
    throw new Refusal(
      `inputs[${early}][0]`,
      inputs[early]![0],
      `at least ${inputs[early - 1]![0]}, the time before it`,
    );
  }
  const last = inputs.at(-1)?.[0] ?? 0;
  const until = given.until ?? last;
  if (until < last) throw new Refusal("until", until, `at least ${last}, the last input's time`);
  return { version: 1, setup, inputs, until };
}

/** A script's `close` ends it: what follows is never read. */
export function upToClose(recording: CleanRecording): CleanRecording {
  const close = recording.inputs.findIndex((input) => input[1] === "close");
  if (close < 0) return recording;
  return {
    ...recording,
    inputs: recording.inputs.slice(0, close + 1),
    until: recording.inputs[close]![0],
  };
}
