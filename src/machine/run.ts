import * as v from "valibot";
import { fields, parseOrThrow } from "../shared/validation.ts";
import type { GameMachine } from "./game-time.ts";
import { logicOf } from "./own/logic.ts";
import { readRecording, type Recording } from "./recording.ts";
import { isOver, type Outcome, outcomeOf } from "./state.ts";
import { cachedLogic } from "./step-cache.ts";
import { Timeline } from "./timeline.ts";

export interface RunOptions {
  /** A machine of one's own, in place of ours. */
  readonly machine?: GameMachine | null;
}

const optionsSchema = fields({ machine: v.optional(v.unknown()) });

/**
 * Plays a recording to its end at once, with no DOM and no real time.
 * Throws a `Refusal` for a bad recording, and for a machine of one's own that fails.
 */
export function run(recording: Recording | string, options: RunOptions = {}): Outcome {
  const { machine } = parseOrThrow(optionsSchema, options, "options");
  const logic = logicOf(machine) ?? cachedLogic;
  const clean = readRecording(recording, logic);
  const { snapshot, read, error } = new Timeline(clean, logic).playToEnd().head;
  if (error) throw error;
  const ending = clean.inputs[read - 1]?.[1] === "close" ? "user-close" : "script-end";
  return outcomeOf(snapshot, read, isOver(snapshot) ? "game-over" : ending);
}
