import {
  type AnyTransitionDefinition,
  createActor,
  type InspectionEvent,
  type StateValue,
} from "xstate";
import type { Setup } from "../engine/setup.ts";
import type { GameEvent } from "../machine/events.ts";
import type { GameActor } from "../machine/replay.ts";
import type { Snapshot } from "../machine/state.ts";
import { isCurrent } from "../machine/timers.ts";

export type Logic = GameActor["logic"];
export type Transition = AnyTransitionDefinition;

/**
 * One hop of the chart. An event is followed by a hop for each eventless transition and each event
 * that it raises.
 */
export interface Hop {
  readonly event: GameEvent;
  /** None if the chart ignored the event. */
  readonly transitions: readonly Transition[];
  readonly before: Snapshot;
  readonly after: Snapshot;
}

/** All that one event did. The opening of a game has no event. */
export interface Step {
  readonly event: GameEvent | null;
  readonly hops: readonly Hop[];
  readonly before: Snapshot;
  readonly after: Snapshot;
}

/** Turns XState's inspection events into steps. Only they show the states that are left at once. */
function collector(
  report: (step: Step) => void,
  start?: Snapshot,
): (inspected: InspectionEvent) => void {
  let before = start;
  let hops: Hop[] = [];
  return (inspected) => {
    if (inspected.type !== "@xstate.microstep" && inspected.type !== "@xstate.snapshot") return;
    if (inspected.actorRef.sessionId !== inspected.rootId) return;
    const [event, after] = [inspected.event as GameEvent, inspected.snapshot as Snapshot];
    if (inspected.type === "@xstate.microstep") {
      hops.push({
        event,
        // No documented field has these, so package.json pins the version of XState that is tested.
        transitions: inspected._transitions,
        before: hops.at(-1)?.after ?? before ?? after,
        after,
      });
    } else {
      report({ event, hops, before: before ?? after, after });
      [before, hops] = [after, []];
    }
  };
}

/** Reports each step that an actor takes from now on, and returns its clean-up. */
export function trace(actor: GameActor, report: (step: Step) => void): () => void {
  return actor.system.inspect(collector(report, actor.getSnapshot())).unsubscribe;
}

/** What a game does before its first event. */
export function openingOf(logic: Logic, setup: Setup): Step {
  const steps: Step[] = [];
  createActor(logic, { input: { setup }, inspect: collector((step) => steps.push(step)) })
    .start()
    .stop();
  return { ...steps[0]!, event: null };
}

/** The names of the innermost active states: one, unless the chart has parallel states. */
export function leavesOf(value: StateValue): string[] {
  if (typeof value === "string") return [value];
  return Object.entries(value).flatMap(([name, inner = {}]) =>
    Object.keys(inner).length > 0 ? leavesOf(inner) : name,
  );
}

/** The same as a game's `status` tells it: both substates of `hidden` are just "hidden". */
export function statusesOf(value: StateValue): string[] {
  return typeof value === "object" && "hidden" in value ? ["hidden"] : leavesOf(value);
}

/** The statuses that a step went through, from the one that it found to the one that it left. */
export function pathOf({ event, hops, before }: Step): string[] {
  const nameOf = ({ value }: Snapshot): string => statusesOf(value).join(" + ");
  const first = (!event && hops[0]?.transitions[0]?.source.key) || nameOf(before);
  const names = [first, ...hops.map(({ after }) => nameOf(after))];
  return names.filter((name, index) => name !== names[index - 1]);
}

/** Whether the event is a timer that was set for another game or piece. */
export function isStale({ event, before }: Pick<Step, "event" | "before">): boolean {
  return event !== null && "gameId" in event && !isCurrent(before.context, event);
}

/**
 * Whether the step is gravity moving the piece and no more. A tick that lands or locks it is news.
 */
export function isTick(step: Step): boolean {
  return step.event?.type === "gravity" && !isStale(step) && pathOf(step).length === 1;
}
