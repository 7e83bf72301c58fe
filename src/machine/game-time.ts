// Puts a chart on game time. Time is then data in its context, so that a game replays exactly.
import type { AnyActorScope, AnyStateMachine } from "xstate";
import { machine } from "./chart.ts";
import { type Action, ACTIONS, type GameEvent, type TimerEvent } from "./events.ts";
import { isCurrent } from "./guards.ts";
import type { Snapshot } from "./state.ts";
import { nextTimer } from "./timers.ts";

/** Our machine, or one from `machine.provide()` or `chartSetup.createMachine()`. */
export type GameMachine = AnyStateMachine;

/** What a driver needs to know about a machine, besides what XState does. */
export interface DriverInterface {
  /** Whether it is a machine of one's own. Its recordings then carry its id. */
  readonly isOwn: boolean;
  /** The actions that it names. */
  readonly actions: readonly Action[];
  /** Whether a recording may use this action: one of those, or one that a wildcard takes. */
  hasAction(name: Action): boolean;
  /** The event that comes next if nobody does anything. */
  nextTimer(snapshot: Snapshot): TimerEvent | null;
  /** Whether the present state has a transition for an event. */
  takes(snapshot: Snapshot, event: GameEvent): boolean;
  /** The action to record and send for one that comes at game time `at`, if that can differ. */
  actionToRecord?(action: Action, snapshot: Snapshot, at: number): Action;
  /** The same machine, quicker, for the events that nobody inspects. */
  readonly forReplay?: GameLogic;
}

/** A machine that is ready for a driver. `logicOf` in own/logic.ts makes one from any chart. */
export type GameLogic = typeof machine & DriverInterface;

/** Moves `context.now` on to an event's time. A stale timer doesn't move it. */
export function atTimeOf(event: GameEvent, snapshot: Snapshot): Snapshot {
  const { context } = snapshot;
  const now = event.at ?? context.now;
  const isLater = now > context.now && isCurrent(context, event);
  return isLater ? { ...snapshot, context: { ...context, now } } : snapshot;
}

function transition(snapshot: Snapshot, event: GameEvent, scope: AnyActorScope): Snapshot {
  const moved = atTimeOf(event, snapshot);
  // The chart never hears of `wait`, so how often a display asks for the time can't change a game.
  return event.type === "wait" ? moved : machine.transition(moved, event, scope);
}

const driverInterface: DriverInterface = {
  isOwn: false,
  actions: ACTIONS,
  hasAction: (name) => ACTIONS.includes(name),
  nextTimer: ({ context }) => nextTimer(context),
  takes: (snapshot, event) => snapshot.can(event),
};

/** Our machine, with `context.now` always up to date. */
export const standardLogic: GameLogic = Object.assign(Object.create(machine), driverInterface, {
  transition,
});
