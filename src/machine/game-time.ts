// Puts a chart on game time. Time is then data in its context, so that a game replays exactly.
import * as v from "valibot";
import type { ActorLogic, AnyActorScope, AnyStateMachine } from "xstate";
import type { Context, Delayed } from "./context.ts";
import type { GameEvent } from "./events.ts";
import { isCurrent } from "./guards.ts";
import type { Snapshot } from "./state.ts";

/** Our machine, or one from `machine.provide()` or `chartSetup.createMachine()`. */
export type GameMachine = AnyStateMachine;

/** What XState reports of a `raise` or a `cancel`. An `after` is one of each. */
interface Scheduling {
  readonly event?: GameEvent;
  readonly id?: string;
  readonly delay?: number;
  readonly sendId?: string;
}

export const machineSchema: v.GenericSchema<unknown, GameMachine> = v.custom<GameMachine>(
  (given) => !!(given as GameMachine | null)?.config?.context,
  "an XState machine with our context: see machine.provide(), chartSetup and initialContext",
);

/** Takes a step of the chart, and turns the timeouts that it asks for into deadlines. */
function keepingDeadlines(
  step: (scope: AnyActorScope) => Snapshot,
  scope: AnyActorScope,
  before: readonly Delayed[],
): Snapshot {
  let delayed = before;
  const after = step({
    ...scope,
    actionExecutor(action) {
      const { event, id, delay, sendId } = (action.params ?? {}) as Scheduling;
      // XState would pass over a misspelt action in silence, and take a misspelt delay for none.
      if (!action.exec) throw new Error(`The chart has no action named "${action.type}".`);
      if (action.type === "xstate.raise" && delay === undefined && id?.startsWith("xstate.after."))
        throw new Error(`The chart has no delay named "${id.split(".")[2]}".`);
      if (action.type === "xstate.cancel") delayed = delayed.filter((each) => each.id !== sendId);
      if (action.type !== "xstate.raise" || delay === undefined)
        return scope.actionExecutor(action);
      const { now, gameId } = action.info.context as Context;
      const at = now + Math.max(0, Math.ceil(delay));
      delayed = [...delayed, { id, timer: { ...event!, at, gameId } }];
    },
  });
  return delayed === after.context.delayed
    ? after
    : { ...after, context: { ...after.context, delayed } };
}

/** Sets `context.now` to the event's time, and then lets the chart take the event. */
function transition(
  chart: GameMachine,
  snapshot: Snapshot,
  event: GameEvent,
  scope: AnyActorScope,
): Snapshot {
  const { context } = snapshot;
  const now = isCurrent(context, event) ? (event.at ?? context.now) : context.now;
  const moved = now > context.now ? { ...snapshot, context: { ...context, now } } : snapshot;
  // The chart never hears of `wait`, so how often a display asks for the time can't change a game.
  if (event.type === "wait") return moved;
  const { delayed } = context;
  const left = delayed.length > 0 ? delayed.filter(({ timer }) => timer !== event) : delayed;
  try {
    return keepingDeadlines((inner) => chart.transition(moved, event, inner), scope, left);
  } catch (error) {
    // Left to XState, it would stop the actor and be thrown again at the whole page.
    return { ...snapshot, error: error ?? "The chart threw." } as Snapshot;
  }
}

const timed = new WeakMap<GameMachine, GameMachine>();

/** The same machine, with its `after` on game time and `context.now` always up to date. */
export function onGameTime<Machine extends GameMachine>(chart: Machine): Machine {
  if (!timed.has(chart)) {
    const logic: Partial<ActorLogic<Snapshot, GameEvent, unknown>> = {
      transition: (snapshot, event, scope) => transition(chart, snapshot, event, scope),
      getInitialSnapshot: (scope, input) =>
        keepingDeadlines((inner) => chart.getInitialSnapshot(inner, input), scope, []),
    };
    const machine = Object.assign(Object.create(chart), logic);
    timed.set(chart, machine).set(machine, machine);
  }
  return timed.get(chart) as Machine;
}
