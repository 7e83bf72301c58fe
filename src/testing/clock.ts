import type { Clock } from "../machine/clock.ts";
import { Refusal } from "../shared/validation.ts";

export interface ManualClock extends Clock {
  /** Moves time on by so many ms, and makes each call that comes due at its own time. */
  tick(ms: number): void;
}

interface Alarm {
  readonly time: number;
  readonly callback: () => void;
}

/** A clock that moves only when told to, so that an hour's wait takes no time. */
export function manualClock(): ManualClock {
  let time = 0;
  /** The calls that are waiting, earliest first. */
  let alarms: Alarm[] = [];

  const wasHidden = globalThis.document?.hidden;
  let hasWarned = false;

  /** A game that got this clock in a hidden page plays on. One whose page is hidden later stops. */
  function warnIfNewlyHidden(): void {
    if (hasWarned || wasHidden || !globalThis.document?.hidden) return;
    hasWarned = true;
    console.warn(
      "falling-blocks: the page has been hidden since this clock was made, so its game stands still. " +
        "If the test runner hid it, run one file at a time (concurrency: 1).",
    );
  }

  function after(ms: number, callback: () => void): () => void {
    const alarm = { time: time + Math.max(0, ms), callback };
    alarms = [...alarms, alarm].sort((a, b) => a.time - b.time);
    return () => {
      alarms = alarms.filter((other) => other !== alarm);
    };
  }

  function tick(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw new Refusal("ms", ms, "a number from 0");
    warnIfNewlyHidden();
    const end = time + ms;
    while (alarms[0] && alarms[0].time <= end) {
      const alarm = alarms.shift()!;
      time = alarm.time;
      alarm.callback();
    }
    // A callback may have ticked too, and time never goes back.
    time = Math.max(time, end);
  }

  return { now: () => time, after, tick };
}
