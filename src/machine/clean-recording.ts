import { type GameMachine, standardLogic } from "./game-time.ts";
import { logicOf } from "./own/logic.ts";
import { type CleanRecording, readRecording } from "./recording.ts";

/**
 * Checks a recording, given as data or as JSON text, and fills in its defaults.
 * It may use the actions of a machine of one's own, which is checked too. Throws a `Refusal`.
 */
export function cleanRecording(recording: unknown, machine?: GameMachine | null): CleanRecording {
  return readRecording(recording, logicOf(machine) ?? standardLogic);
}
