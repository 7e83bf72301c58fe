import { GOALS } from "../engine/goals.ts";
import type { Context } from "./context.ts";
import { type GameEvent, REPEATING_KEYS, type TimerEvent } from "./events.ts";
import { repeatAt } from "./repeat.ts";

/** The earlier of two timers. The first wins a tie. */
function earlier(first: TimerEvent | null, second: TimerEvent | null): TimerEvent | null {
  return first && second ? (second.at < first.at ? second : first) : (first ?? second);
}

function goalTimer({ game, gameId }: Context): TimerEvent | null {
  const { goal } = game.settings;
  const at = goal && GOALS[goal.kind].deadline?.(goal.target);
  return at ? { type: "timeUp", at, gameId } : null;
}

/** The clearing pause ends, and then the moves pressed in it reach the new piece one by one. */
function clearingTimer({ clearAt, buffered, now, gameId }: Context): TimerEvent | null {
  if (clearAt !== null) return { type: "clear", at: clearAt, gameId };
  return buffered.length > 0 ? { type: "buffered", at: now, gameId } : null;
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
  return lockAt !== null ? { type: "lock", at: lockAt, gameId, pieceId } : null;
}

/** The event that comes next if nobody does anything. Timers that are due together come in the order written here. */
export function nextTimer(context: Context): TimerEvent | null {
  return earlier(
    earlier(goalTimer(context), clearingTimer(context)),
    earlier(repeatTimer(context), pieceTimer(context)),
  );
}

/** Whether an event is a timer that was set for this game and, if it names one, for this piece. */
export function isCurrent({ game, gameId }: Context, event: GameEvent): boolean {
  if (!("gameId" in event) || event.gameId !== gameId) return false;
  return event.pieceId === undefined || event.pieceId === game.active?.id;
}
