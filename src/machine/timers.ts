// Time is data: the context holds deadlines, and the next timer event is worked out from them.
import { GOALS } from "../engine/goals.ts";
import type { Context } from "./context.ts";
import { type GameEvent, REPEATING_KEYS, type TimerEvent } from "./events.ts";
import { repeatAt } from "./repeat.ts";

/** Every timer that is set. Those that are due together come in the order written here. */
export function timersOf(context: Context): readonly TimerEvent[] {
  const { game, gameId, now, clearAt, gravityAt, lockAt, buffered, delayed } = context;
  const { goal } = game.settings;
  const pieceId = game.active?.id;
  const endsAt = goal && GOALS[goal.kind].deadline?.(goal.target);
  const repeats = REPEATING_KEYS.map((key) => {
    const at = repeatAt(context, key);
    return at !== null && { type: "repeat", at, gameId, key };
  });
  return [
    !!endsAt && { type: "timeUp", at: endsAt, gameId },
    clearAt !== null && { type: "clear", at: clearAt, gameId },
    // When the clearing pause is over, the moves pressed in it reach the new piece one by one.
    clearAt === null && buffered !== "" && { type: "buffered", at: now, gameId },
    ...repeats,
    gravityAt !== null && { type: "gravity", at: gravityAt, gameId, pieceId },
    lockAt !== null && { type: "lock", at: lockAt, gameId, pieceId },
    ...delayed.map(({ timer }) => timer),
  ].filter((timer) => timer !== false);
}

/** The event that comes next if nobody does anything. One that has had to wait is due now. */
export function nextTimer(
  context: Context,
  timers: readonly TimerEvent[] = timersOf(context),
): TimerEvent | null {
  return timers.reduce<TimerEvent | null>((first, timer) => {
    const due = timer.at < context.now ? { ...timer, at: context.now } : timer;
    return first && first.at <= due.at ? first : due;
  }, null);
}

/** Whether an event is for this game and this piece, as far as it names either. */
export function isCurrent({ game, gameId }: Context, event: GameEvent): boolean {
  if (event.gameId !== undefined && event.gameId !== gameId) return false;
  return event.pieceId === undefined || event.pieceId === game.active?.id;
}
