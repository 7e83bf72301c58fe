// A game that is loaded, or opens out of view, is stopped and started before any time has passed.
// The player did none of that and it changes nothing, so the inspector leaves it out.
import type { Action } from "../machine/events.ts";
import type { CleanRecording } from "../machine/recording.ts";
import { isPlaying } from "../machine/state.ts";
import type { Step } from "./trace.ts";

/** What each interruption makes of the two reasons for which a game stands still. */
const EFFECTS: Partial<Record<Action, { isPaused?: boolean; isHidden?: boolean }>> = {
  pause: { isPaused: true },
  resume: { isPaused: false },
  hide: { isHidden: true },
  show: { isHidden: false },
};

/** The recording without the interruptions that come first, take no time and undo each other. */
export function withoutFalseStart(recording: CleanRecording): CleanRecording {
  const stopped = { isPaused: false, isHidden: false };
  let count = 0;
  for (const [index, [time, action]] of recording.inputs.entries()) {
    if (time > 0 || !EFFECTS[action]) break;
    Object.assign(stopped, EFFECTS[action]);
    if (!stopped.isPaused && !stopped.isHidden) count = index + 1;
  }
  return count > 0 ? { ...recording, inputs: recording.inputs.slice(count) } : recording;
}

/** Whether a step sets a game going at time 0, and so may have ended a false start. */
export function mayEndFalseStart({ before, after }: Step): boolean {
  return after.context.now === 0 && !isPlaying(before) && isPlaying(after);
}
