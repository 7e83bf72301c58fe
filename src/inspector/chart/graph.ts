// Reads a machine's definition into states and arrows. It knows no state or event by name.
import type { AnyStateNode, AnyTransitionDefinition } from "xstate";

export type Transition = AnyTransitionDefinition;

/** All the transitions from one state to another. */
export interface Arrow {
  readonly source: AnyStateNode;
  readonly target: AnyStateNode;
  readonly transitions: readonly Transition[];
}

export const hasChildren = (state: AnyStateNode): boolean => Object.keys(state.states).length > 0;

/** Whether a state is active at the same time as its siblings. */
export const isRegion = (state: AnyStateNode): boolean =>
  state.parent?.type === "parallel" && state.type !== "history";

/**
 * A state's children, from the top of the picture down. That is the order in which they were
 * written, except that a region larger than all the others together goes last, so as not to push
 * them off the screen.
 */
export function childrenOf(state: AnyStateNode): AnyStateNode[] {
  const children = Object.values(state.states);
  if (state.type !== "parallel") return children;
  const isLarge = (region: AnyStateNode): boolean => sizeOf(region) > sizeOf(state) / 2;
  return children.toSorted((a, b) => Number(isLarge(a)) - Number(isLarge(b)));
}

/** How many states there are in this one, itself included. */
function sizeOf(state: AnyStateNode): number {
  return Object.values(state.states).reduce((sum, child) => sum + sizeOf(child), 1);
}

/** Every state inside this one, from the top of the picture down. */
export function statesIn(state: AnyStateNode): AnyStateNode[] {
  return childrenOf(state).flatMap((child) => [child, ...statesIn(child)]);
}

/** Whether a state is the outer one, or lies inside it. */
export function isWithin(state: AnyStateNode | undefined, outer: AnyStateNode): boolean {
  return state !== undefined && (state === outer || isWithin(state.parent, outer));
}

/** Whether an arrow starts or ends at a state, or inside it. */
export function touches({ source, target }: Arrow, state: AnyStateNode): boolean {
  return isWithin(source, state) || isWithin(target, state);
}

/** A state's own transitions, eventless ones too. */
export function transitionsOf(state: AnyStateNode): Transition[] {
  return [...(state.always ?? []), ...[...state.transitions.values()].flat()];
}

/** The targets that an arrow can lead to: not the source itself, nor a state in or around it. */
function distantTargets({ source, target = [] }: Transition): AnyStateNode[] {
  return target.filter((state) => !isWithin(state, source) && !isWithin(source, state));
}

export function arrowsFrom(source: AnyStateNode): Arrow[] {
  const all = transitionsOf(source);
  return [...new Set(all.flatMap(distantTargets))].map((target) => ({
    source,
    target,
    transitions: all.filter((each) => each.target?.includes(target)),
  }));
}

/** The transitions that have no arrow, and are written inside their state. */
export function innerTransitionsOf(state: AnyStateNode): Transition[] {
  return transitionsOf(state).filter((transition) => distantTargets(transition).length === 0);
}
