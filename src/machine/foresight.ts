import { transition } from "xstate";
import { lockedCount } from "../engine/game.ts";
import { machine } from "./chart.ts";
import { isOver, type Snapshot } from "./state.ts";
import { nextTimer } from "./timers.ts";

/**
 * Whether the timers that are due by this game time would lock a piece or end the game.
 * It tries them on the chart itself, without an actor, so that no rule is written a second time.
 */
export function wouldLockOrEnd(snapshot: Snapshot, at: number): boolean {
  const timer = nextTimer(snapshot.context);
  if (!timer || timer.at > at) return false;
  const [next] = transition(machine, snapshot, timer);
  if (isOver(next) || lockedCount(next.context.game) > lockedCount(snapshot.context.game))
    return true;
  return next.context !== snapshot.context && wouldLockOrEnd(next, at);
}
