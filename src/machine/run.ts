import * as v from "valibot";
import { fields, parseOrThrow } from "../shared/validation.ts";
import { type GameMachine, machineSchema } from "./game-time.ts";
import { Recorder } from "./recorder.ts";
import { cleanRecording, type Recording } from "./recording.ts";
import { isOver, type Outcome, outcomeOf } from "./state.ts";

export interface RunOptions {
  /** A machine of one's own, in place of ours. */
  readonly machine?: GameMachine | null;
}

const optionsSchema = fields({ machine: v.nullish(machineSchema) });

/**
 * Plays a recording to its end at once, with no DOM and no real time.
 * Throws a `Refusal` for a bad one, and whatever a machine of one's own throws.
 */
export function run(recording: Recording | string, options: RunOptions = {}): Outcome {
  const { machine } = parseOrThrow(optionsSchema, options, "options");
  const clean = cleanRecording(recording, machine);
  const { snapshot, read, error } = new Recorder(clean, machine).replay;
  if (error) throw error;
  const ending = clean.inputs[read - 1]?.[1] === "close" ? "user-close" : "script-end";
  return outcomeOf(snapshot, read, isOver(snapshot) ? "game-over" : ending);
}
