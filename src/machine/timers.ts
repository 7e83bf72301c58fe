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

/** The game's own timers, with null for each that isn't set. Those due together go in this order. */
export function timersOf(context: Context): readonly Timer[] {
  return [
    goalTimer(context),
    clearingTimer(context),
    repeatTimer(context, "left"),
    repeatTimer(context, "right"),
    repeatTimer(context, "down"),
    pieceTimer(context, "gravity", context.gravityAt),
    pieceTimer(context, "lock", context.lockAt),
  ];
}

/** The event that comes next if nobody does anything. */
export function nextTimer(context: Context): Timer {
  return earliest(timersOf(context), context.now);
}

/** The first of these timers to come due. One that has had to wait is due now. */
export function earliest(timers: readonly Timer[], now: number): Timer {
  return timers.reduce((first, timer) => {
    if (!timer) return first;
    return earlier(first, timer.at < now ? { ...timer, at: now } : timer);
  }, null);
}
