// Which of the game's timers a chart of one's own deals with. Any other waits until a state does.
import { gravityInterval } from "../../engine/game.ts";
import type { Context } from "../context.ts";
import type { GameEvent, TimerEvent } from "../events.ts";
import { canMove } from "../repeat.ts";
import type { Snapshot } from "../state.ts";
import { timersOf } from "../timers.ts";
import { withoutChance } from "./sandbox.ts";

/** Whether the present state has a transition for an event. */
export function takes(snapshot: Snapshot, event: GameEvent): boolean {
  try {
    return withoutChance(() => snapshot.can(event));
  } catch {
    // A guard has thrown. It will again when the event is sent, and is reported then.
    return true;
  }
}

/** Whether the present state takes an event by its name, and not only by a wildcard. */
export function takesByName(snapshot: Snapshot, event: GameEvent): boolean {
  try {
    const transitions = withoutChance(() => snapshot.machine.getTransitionData(snapshot, event));
    return transitions.some(({ eventType }) => eventType === event.type);
  } catch {
    return true;
  }
}

/** A key's repeat is of no use to a state that would ignore its tap. */
export function takesTimer(snapshot: Snapshot, timer: TimerEvent): boolean {
  const { key } = timer;
  const willTap = key && canMove(snapshot.context.game, key);
  return takes(snapshot, timer) && (!willTap || takes(snapshot, { type: key }));
}

/** The timers that are set. A chart may have set a deadline between two whole ms. */
export function runningTimers(context: Context): readonly TimerEvent[] {
  const timers = timersOf(context).filter((timer) => timer !== null);
  return timers.map((timer) => ({ ...timer, at: Math.max(context.now, Math.ceil(timer.at)) }));
}

/**
 * A text for all that a timer is about. It changes when the timer is dealt with.
 * It stays the same when a transition only takes the event, as "*" with an action does.
 */
export function stampOf(context: Context, { type, key }: GameEvent): string {
  const { gravityAt, lockAt, clearAt, buffered, heldKeys, game } = context;
  const about: Readonly<Record<string, unknown>> = {
    gravity: gravityAt,
    lock: lockAt,
    clear: clearAt,
    buffered: buffered.length,
    repeat: [heldKeys.find((held) => held.key === key), game.active],
    timeUp: game.table.result,
  };
  return JSON.stringify([type, about[type]]);
}

/** A `gravity` action of one's own that changes the game gets the next `gravity` as ours does. */
export function withNextGravity(before: Context, after: Context): Context {
  const interval = gravityInterval(after.game);
  const isLeftDue = after.gravityAt !== null && after.gravityAt === before.gravityAt;
  if (!isLeftDue || after.game === before.game || interval === null) return after;
  return { ...after, gravityAt: after.now + interval };
}
