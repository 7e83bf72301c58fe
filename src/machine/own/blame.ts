// Finds the state to look at when a chart fails in play. With parallel regions several are active,
// and the one that gives the game its status is seldom the one that the author wrote.
import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import { machine } from "../chart.ts";
import { type Snapshot, statusOf } from "../state.ts";
import { statesIn } from "./config.ts";
import type { Path } from "./faults.ts";
import { checkContext } from "./valid-context.ts";

/** Transitions that XState took together, and the snapshot that they led to. */
export interface Microstep {
  readonly transitions: readonly AnyTransitionDefinition[];
  readonly snapshot: Snapshot;
}

/** A step that fails after this many microsteps is in a loop by then. */
const SURELY_LOOPING = 900;

const OUR_STATES = new Set(statesIn({ value: machine.config, path: [] }).map(({ value }) => value));

/** Whether the chart's author wrote this state, and didn't take it from our chart as it is. */
const isAuthors = ({ config, parent }: AnyStateNode): boolean =>
  !!parent && !OUR_STATES.has(config);

function hasBadContext({ snapshot: { context } }: Microstep): boolean {
  try {
    checkContext(context, context.now);
    return false;
  } catch {
    return true;
  }
}

/** The states whose actions a microstep may have run, the likeliest first. */
function statesOf({ transitions }: Microstep): readonly AnyStateNode[] {
  const acting = transitions.filter(({ actions }) => actions.length > 0);
  const entered = transitions.flatMap(({ target = [] }) => target);
  return [...acting.map(({ source }) => source), ...entered];
}

/** The state that is likeliest to have the mistake. */
function likeliestState(reached: Snapshot, microsteps: readonly Microstep[]): AnyStateNode {
  const active = reached._nodes.toSorted((a, b) => b.path.length - a.path.length);
  const status = active.filter(({ key }) => key === statusOf(reached));
  const spoiling = microsteps.find(hasBadContext);
  const suspects = [...(spoiling ? statesOf(spoiling) : []), ...status];
  const latest = microsteps.slice(-1).flatMap(statesOf);
  return [...suspects, ...latest, ...active].find(isAuthors) ?? status[0] ?? reached.machine.root;
}

/** The author's states whose `always` keeps a loop going. Any of them may be the wrong one. */
function loopingStates(microsteps: readonly Microstep[]): readonly AnyStateNode[] {
  const transitions = microsteps.slice(SURELY_LOOPING).flatMap((each) => each.transitions);
  const sources = transitions.filter(({ eventType }) => !eventType).map(({ source }) => source);
  return [...new Set(sources)].filter(isAuthors).toSorted((a, b) => a.order - b.order);
}

const pathOf = (state: AnyStateNode): Path => state.path.flatMap((key) => ["states", key]);

/**
 * The places to look at: one, or each `always` of a loop. `reached` is the last snapshot that the
 * chart got to, and `microsteps` are those of the step that failed.
 */
export function placesOfFailure(
  reached: Snapshot | undefined,
  microsteps: readonly Microstep[],
): readonly Path[] {
  const looping = loopingStates(microsteps).map((state) => [...pathOf(state), "always"]);
  if (looping.length > 0) return looping;
  return [reached ? pathOf(likeliestState(reached, microsteps)) : []];
}
