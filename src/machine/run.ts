import { cleanRecording, type Recording, upToClose } from "./recording.ts";
import { Replay } from "./replay.ts";
import { type Outcome, outcomeOf } from "./state.ts";

/** Plays a recording to its end at once, with no DOM and no real time. Throws a `Refusal` for a bad one. */
export function run(recording: Recording | string): Outcome {
  const { setup, inputs, until } = upToClose(cleanRecording(recording));
  const replay = new Replay(setup);
  while (replay.step(inputs, until));
  replay.wait(until);
  const ending = inputs.at(-1)?.[1] === "close" ? "user-close" : "script-end";
  return outcomeOf(
    replay.snapshot,
    replay.read,
    replay.snapshot.value === "gameOver" ? "game-over" : ending,
  );
}
