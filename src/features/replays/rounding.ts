// Makes a recording pack into a shorter link, by moving inputs a few ms where that changes nothing.
import { lockedCount } from "../../engine/game.ts";
import { Playthrough } from "../../machine/playthrough.ts";
import type { CleanRecording, Input } from "../../machine/recording.ts";
import { cachedLogic } from "../../machine/step-cache.ts";
import { TIME_STEP } from "../../shared/packing.ts";
import { isEqual } from "../../shared/text.ts";

/** Each trial plays on to the next lock. This limit keeps it quick if a piece takes many inputs. */
const MOST_INPUTS_AHEAD = 50;

/** All that decides how a game goes on. */
function stateAt({ snapshot, read, time, idle }: Playthrough): unknown {
  const { game, ...timing } = snapshot.context;
  // The settings never change, and can be large.
  return [snapshot.value, { ...game, settings: null }, timing, read, time, idle];
}

/**
 * The same game, with each gap between inputs a multiple of `TIME_STEP` where that is possible.
 * An input moves by less than one step, and only if the game is in exactly the same state after
 * the next lock. So each piece locks in the same place at the same time, and the result is the same.
 */
export function roundTimes(recording: CleanRecording): CleanRecording {
  const { setup, until } = recording;
  const inputs: Input[] = [...recording.inputs];
  /** The game up to the last input whose time is final. */
  const settled = new Playthrough(setup, undefined, cachedLogic);
  const locksIn = ({ snapshot }: Playthrough): number => lockedCount(snapshot.context.game);

  function stateAfterNextLock(): unknown {
    const trial = new Playthrough(setup, settled.position, cachedLogic);
    const isAhead = (): boolean => trial.read > settled.read;
    const isFarEnough = (): boolean =>
      locksIn(trial) > locksIn(settled) || trial.read > settled.read + MOST_INPUTS_AHEAD;
    while (!(isAhead() && isFarEnough()) && trial.step(inputs, until));
    return stateAt(trial);
  }

  for (const [index, [time, action]] of recording.inputs.entries()) {
    const before = inputs[index - 1]?.[0] ?? 0;
    const after = inputs[index + 1]?.[0] ?? until;
    const earlier = time - ((time - before) % TIME_STEP);
    const expected = stateAfterNextLock();
    const keepsGame = (rounded: number): boolean => {
      inputs[index] = [rounded, action];
      return rounded <= after && isEqual(stateAfterNextLock(), expected);
    };
    if (!keepsGame(earlier) && !keepsGame(earlier + TIME_STEP)) inputs[index] = [time, action];
    while (settled.read <= index && settled.step(inputs, until));
  }
  return { ...recording, inputs };
}
