// Time is data: the context holds deadlines, and the next timer event is worked out from them.
import { GOALS } from "../engine/goals.ts";
import type { Context } from "./context.ts";
import type { RepeatingKey, TimerEvent } from "./events.ts";
import { repeatAt } from "./repeat.ts";

type Timer = TimerEvent | null;

/** The first wins a tie. */
function earlier(first: Timer, second: TimerEvent): Timer {
  return first && first.at <= second.at ? first : second;
}

function goalTimer({ game, gameId }: Context): Timer {
  const { goal } = game.settings;
  const at = goal && GOALS[goal.kind].deadline?.(goal.target);
  return at ? { type: "timeUp", at, gameId } : null;
}

/** The clearing pause ends, and then the moves pressed in it reach the new piece one by one. */
function clearingTimer({ clearAt, buffered, now, gameId }: Context): Timer {
  if (clearAt !== null) return { type: "clear", at: clearAt, gameId };
  return buffered ? { type: "buffered", at: now, gameId } : null;
}

function repeatTimer(context: Context, key: RepeatingKey): Timer {
  const at = repeatAt(context, key);
  return at === null ? null : { type: "repeat", at, gameId: context.gameId, key };
}

function pieceTimer({ game, gameId }: Context, type: string, at: number | null): Timer {
  return at === null ? null : { type, at, gameId, pieceId: game.active?.id };
}

/** The event that comes next if nobody does anything. A timer that isn't taken waits. */
export function nextTimer(context: Context, isTaken?: (timer: TimerEvent) => boolean): Timer {
  const { now, gravityAt, lockAt, delayed } = context;
  // Timers that are due together come in this order.
  const timers = [
    goalTimer(context),
    clearingTimer(context),
    repeatTimer(context, "left"),
    repeatTimer(context, "right"),
    repeatTimer(context, "down"),
    pieceTimer(context, "gravity", gravityAt),
    pieceTimer(context, "lock", lockAt),
  ];
  const ours = timers.reduce((first, timer) => {
    if (!timer || isTaken?.(timer) === false) return first;
    // One that has had to wait is due at once.
    return earlier(first, timer.at < now ? { ...timer, at: now } : timer);
  }, null);
  return delayed.reduce((first, { timer }) => earlier(first, timer), ours);
}
