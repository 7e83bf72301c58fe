import { createActor, type InspectionEvent } from "xstate";
import type { Lock } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";
import type { GameEvent } from "../machine/events.ts";
import type { GameLogic } from "../machine/game-time.ts";
import { type GameActor, type Snapshot, statusOf } from "../machine/state.ts";
import { isCurrent } from "../machine/guards.ts";
import type { Transition } from "./chart/graph.ts";

export interface Change {
  readonly before: Snapshot;
  readonly after: Snapshot;
}

/** A hop of the chart: for an event, for one that it raises, or for an eventless transition. */
export interface Hop extends Change {
  readonly event: GameEvent;
  /** XState has no public way to tell these, so nothing but the lit arrows may depend on them. */
  readonly transitions: readonly Transition[];
}

/** All that one event did. The opening of a game has no event. */
export interface Step extends Change {
  readonly event: GameEvent | null;
  readonly hops: readonly Hop[];
}

type Report = (step: Step) => void;

/** Turns XState's inspection events into steps. Only they show the states that are left at once. */
function collector(report: Report, start?: Snapshot): (inspected: InspectionEvent) => void {
  let before = start;
  let hops: Hop[] = [];
  return (inspected) => {
    if (inspected.type !== "@xstate.microstep" && inspected.type !== "@xstate.snapshot") return;
    if (inspected.actorRef.sessionId !== inspected.rootId) return;
    const [event, after] = [inspected.event as GameEvent, inspected.snapshot as Snapshot];
    if (inspected.type === "@xstate.microstep") {
      const transitions = inspected._transitions ?? [];
      hops.push({ event, transitions, before: hops.at(-1)?.after ?? before ?? after, after });
    } else {
      report({ event, hops, before: before ?? after, after });
      [before, hops] = [after, []];
    }
  };
}

/** Reports each step that an actor takes from now on, and returns its clean-up. */
export function trace(actor: GameActor, report: Report): () => void {
  return actor.system.inspect(collector(report, actor.getSnapshot())).unsubscribe;
}

/** What a game does before its first event. */
export function openingOf(logic: GameLogic, setup: Setup): Step {
  const steps: Step[] = [];
  const inspect = collector((step) => steps.push(step));
  createActor(logic, { input: { setup }, inspect }).start().stop();
  const { hops, after } = steps[0]!;
  // An empty value stands for the initial state, which may have been left at once.
  const before = logic.resolveState({ value: {}, context: after.context }) as Snapshot;
  return { event: null, hops, before, after };
}

/** The statuses that a step went through, from the one that it found to the one that it left. */
export function pathOf({ hops, before }: Step): string[] {
  const names = [before, ...hops.map(({ after }) => after)].map(statusOf);
  return names.filter((name, index) => name !== names[index - 1]);
}

/** The lock that a step made, if it made one. */
export function lockOf({ before, after }: Change): Lock | null {
  const { lastLock } = after.context.game.table;
  return lastLock === before.context.game.table.lastLock ? null : lastLock;
}

/** Whether the event is a timer that was set for another game or piece. */
export function isStale({ event, before }: Pick<Step, "event" | "before">): boolean {
  return event !== null && !isCurrent(before.context, event);
}

/** Whether a replay has this step too. The driver gives each event that it sends a time. */
export function isRecorded(step: Step): boolean {
  return step.event?.at !== undefined && !isStale(step) && step.after.error === undefined;
}

/** Whether gravity moved the piece and no more. A tick that lands or locks it is news. */
export function isTick(step: Step): boolean {
  return step.event?.type === "gravity" && isRecorded(step) && pathOf(step).length === 1;
}
