import * as v from "valibot";
import { fields, parseOrThrow } from "../shared/validation.ts";
import { type GameMachine, machineSchema } from "./game-time.ts";
import { cleanRecording, type Recording, upToClose } from "./recording.ts";
import { Replay } from "./replay.ts";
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
  const { setup, inputs, until } = upToClose(cleanRecording(recording, machine));
  const replay = new Replay(setup, undefined, machine);
  while (replay.step(inputs, until));
  replay.wait(until);
  if (replay.error) throw replay.error;
  const ending = inputs.at(-1)?.[1] === "close" ? "user-close" : "script-end";
  return outcomeOf(replay.snapshot, replay.read, isOver(replay.snapshot) ? "game-over" : ending);
}
