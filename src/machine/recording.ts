import * as v from "valibot";
import { createGame } from "../engine/game.ts";
import { type CleanSetup, type Setup, setupSchema } from "../engine/setup.ts";
import { MAX_INPUTS } from "../shared/limits.ts";
import { parseOrThrow, fields, Refusal } from "../shared/validation.ts";
import { type Action, isPlay } from "./events.ts";
import type { GameLogic } from "./game-time.ts";

/** The latest time that a recording can name, in ms. */
export const MAX_TIME = Number.MAX_SAFE_INTEGER;
export const MAX_BYTES = 32 * 1024 * 1024;

export type Input = readonly [time: number, action: Action];

/** The input script, the replay, the saved game and the bug report. Times are whole ms from the start. */
export interface Recording {
  readonly version: 1;
  /** The id of the machine that it was played on. Only a machine of one's own is named. */
  readonly machine?: string;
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

const version = v.custom<1>(
  (given) => given === 1,
  ({ input }) =>
    typeof input === "string"
      ? "the number 1, not text"
      : "1; a later version needs a later release of falling-blocks",
);

const recordingSchema = fields({
  version,
  machine: v.optional(v.unknown()),
  setup: v.nullish(setupSchema),
  inputs: v.nullish(
    v.custom<readonly unknown[]>(
      (list) => Array.isArray(list) && list.length <= MAX_INPUTS,
      `a list of at most ${MAX_INPUTS} inputs`,
    ),
  ),
  until: v.optional(v.unknown()),
});

/** Whether a text that isn't JSON has the look of a recording with its end missing. */
export function isCutShort(text: string): boolean {
  return /^\s*\{/.test(text) && text.split("{").length > text.split("}").length;
}

function parseJson(text: string): unknown {
  if (text.length > MAX_BYTES) throw new Refusal("recording", text, "at most 32 MB");
  // Trimming also removes a byte order mark.
  const json = text.trim();
  try {
    return JSON.parse(json);
  } catch (error) {
    const allowed = isCutShort(json)
      ? "whole JSON: its end is missing"
      : `JSON (${(error as Error).message})`;
    throw new Refusal("recording", text, allowed);
  }
}

function isTimeFrom(least: number, time: unknown): time is number {
  return Number.isSafeInteger(time) && (time as number) >= least;
}

/** `why` says where the least time comes from. */
function refuseTime(field: string, time: unknown, least: number, why: string): never {
  if (typeof time === "string") throw new Refusal(field, time, "a number of ms, not text");
  if (isTimeFrom(0, time)) throw new Refusal(field, time, `at least ${least}, ${why}`);
  throw new Refusal(field, time, `a whole number of ms from 0 to ${MAX_TIME}`);
}

export function refuseAction(field: string, action: unknown, { actions }: GameLogic): never {
  throw new Refusal(field, action, `one of ${actions.join(", ")}`);
}

/** Written by hand, as a schema takes ten times as long over the inputs of a long game. */
function cleanInputs(given: readonly unknown[], logic: GameLogic): readonly Input[] {
  return Array.from(given, (input, index) => {
    if (!Array.isArray(input) || input.length !== 2)
      throw new Refusal(`inputs[${index}]`, input, "a list of two: [time, action]");
    const least = index > 0 ? (given[index - 1] as Input)[0] : 0;
    const [time, action] = input;
    if (!isTimeFrom(least, time))
      refuseTime(`inputs[${index}][0]`, time, least, "the time before it");
    if (!logic.hasAction(action)) refuseAction(`inputs[${index}][1]`, action, logic);
    return [time, action];
  });
}

/** On any other machine than its own, a recording would silently play as another game. */
function checkMachineId(id: unknown, logic: GameLogic): void {
  if (logic.isOwn && id === logic.id) return;
  const allowed = logic.isOwn
    ? `"${logic.id}", the id of the machine that is to play it`
    : "the machine in use: this game was played on a machine of one's own, and would differ on ours";
  throw new Refusal("machine", id, allowed);
}

/** A recording with its fields in their usual order. It names a machine of one's own. */
export function recordingOf(
  logic: GameLogic,
  setup: CleanSetup,
  inputs: readonly Input[],
  until: number,
): CleanRecording {
  return { version: 1, ...(logic.isOwn && { machine: logic.id }), setup, inputs, until };
}

/** Checks a recording, as data or as JSON text, for the machine that is to play it. */
export function readRecording(recording: unknown, logic: GameLogic): CleanRecording {
  const data = typeof recording === "string" ? parseJson(recording) : recording;
  const given = parseOrThrow(recordingSchema, data, "recording");
  if (given.machine != null) checkMachineId(given.machine, logic);
  const { setup } = createGame({ seed: "0", ...given.setup }).settings;
  const inputs = cleanInputs(given.inputs ?? [], logic);
  const last = inputs.at(-1)?.[0] ?? 0;
  const until = given.until ?? last;
  if (!isTimeFrom(last, until)) refuseTime("until", until, last, "the last input's time");
  return recordingOf(logic, setup, inputs, until);
}

/** Whether anyone has played this game: a pause alone doesn't count. */
export function hasMoves({ inputs = [] }: Pick<Recording, "inputs">): boolean {
  return inputs.some(([, action]) => isPlay(action));
}
