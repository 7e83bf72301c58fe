import { canStep } from "../engine/index.ts";
import type { Context } from "./context.ts";
import { REPEATING_KEYS, type TimerEvent } from "./events.ts";
import { repeatAt } from "./repeat.ts";

/** The earlier of two timers. The first wins a tie. */
function earlier(first: TimerEvent | null, second: TimerEvent | null): TimerEvent | null {
  return first && second ? (second.at < first.at ? second : first) : (first ?? second);
}

function goalTimer({ game, gameId }: Context): TimerEvent | null {
  const { goal } = game.settings;
  return goal?.kind === "time" ? { type: "timeUp", at: goal.target * 1000, gameId } : null;
}

/** The clearing pause ends, and then the moves pressed in it reach the new piece one by one. */
function clearingTimer({ clearAt, buffered, now, gameId }: Context): TimerEvent | null {
  if (clearAt !== null) return { type: "clear", at: clearAt, gameId };
  return buffered ? { type: "buffered", at: now, gameId } : null;
}

function repeatTimer(context: Context): TimerEvent | null {
  if (context.heldKeys.length === 0) return null;
  return REPEATING_KEYS.map((key): TimerEvent | null => {
    const at = repeatAt(context, key);
    return at === null ? null : { type: "repeat", at, gameId: context.gameId, key };
  }).reduce(earlier);
}

/** A piece is either falling or waiting to lock, never both. */
function pieceTimer({ game, gameId, gravityAt, lockAt }: Context): TimerEvent | null {
  const pieceId = game.active?.id;
  if (gravityAt !== null) return { type: "gravity", at: gravityAt, gameId, pieceId };
  return typeof lockAt === "number" ? { type: "lock", at: lockAt, gameId, pieceId } : null;
}

/** The event that comes next if nobody does anything. Timers that are due together come in the order written here. */
export function nextTimer(context: Context): TimerEvent | null {
  return earlier(earlier(goalTimer(context), clearingTimer(context)), earlier(repeatTimer(context), pieceTimer(context)));
}

/** Whether a timer was set for this game and, if it names one, for this piece. */
export function isCurrent({ game, gameId }: Context, timer: TimerEvent): boolean {
  return timer.gameId === gameId && (timer.pieceId === undefined || timer.pieceId === game.active?.id);
}

/** Whether the timers that are due at this time could lock the piece. */
export function mayLockAt({ game, gravityAt, lockAt, restarts }: Context, at: number): boolean {
  const { lockDelay, lockRestarts } = game.settings.rules;
  if (lockDelay === null) return gravityAt === at && !canStep(game, 1, 0);
  return lockAt === at || (game.active !== null && gravityAt !== null && restarts >= lockRestarts);
}
