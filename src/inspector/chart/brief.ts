// A smaller picture of a chart that builds on another: what the two share is drawn briefly.
// The layout is given a stand-in for each state, with fewer children and transitions.
import type { AnyStateNode } from "xstate";
import { isEqual } from "../../shared/text.ts";
import {
  hasChildren,
  innerTransitionsOf,
  isWithin,
  statesIn,
  type Transition,
  transitionsOf,
} from "./graph.ts";
import { transitionText } from "./names.ts";

/** A stand-in inherits from the state or the transition that it stands for. */
const standIns = new WeakSet<object>();

/** The machine's own state or transition, for one that was drawn. */
export function originalOf<Part extends object>(part: Part): Part {
  return standIns.has(part) ? Object.getPrototypeOf(part) : part;
}

/** Whether a state is drawn as one box, though it has children. */
export function isFolded(state: AnyStateNode): boolean {
  return !hasChildren(state) && hasChildren(originalOf(state));
}

function standIn<Part extends object>(part: Part, changes: object): Part {
  const made = Object.defineProperties(
    Object.create(part),
    Object.getOwnPropertyDescriptors(changes),
  );
  standIns.add(made);
  return made;
}

function fullText(transition: Transition): string {
  return [transitionText(transition), ...(transition.target ?? []).map(({ key }) => key)].join();
}

/** All that a picture shows of a state's contents. */
function contentsOf(state: AnyStateNode): unknown {
  return statesIn(state).map((each) => [each.key, transitionsOf(each).map(fullText)]);
}

/** A chart without what `base` has too: the whole of `base` is one box, and so is a small part of it. */
export function briefChart(root: AnyStateNode, base: AnyStateNode): AnyStateNode {
  const baseStates = statesIn(base);
  const namesakeOf = ({ key }: AnyStateNode): AnyStateNode | undefined =>
    baseStates.find((each) => each.key === key);

  function isShared(state: AnyStateNode): boolean {
    const namesake = namesakeOf(state);
    const isSmall = namesake && statesIn(namesake).length < baseStates.length / 3;
    return isEqual(contentsOf(state), contentsOf(isSmall ? namesake : base));
  }

  const folded = statesIn(root).filter(isShared);
  const drawn = new Map<AnyStateNode, AnyStateNode>();
  /** The box that a state is drawn as, or is folded into. */
  const boxOf = (state: AnyStateNode): AnyStateNode => drawn.get(state) ?? boxOf(state.parent!);

  /** Whether a transition has no arrow, and `base` has the same one. */
  function isRoutine(transition: Transition): boolean {
    const namesake = namesakeOf(transition.source);
    const routine = namesake ? innerTransitionsOf(namesake).map(fullText) : [];
    return routine.includes(fullText(transition));
  }

  function transitionsToDraw(state: AnyStateNode): Transition[] {
    const leaves = ({ target = [] }: Transition): boolean =>
      target.some((each) => !isWithin(each, state));
    const inside = folded.includes(state) ? statesIn(state).flatMap(transitionsOf) : [];
    const own = transitionsOf(state).filter((transition) => !isRoutine(transition));
    return [...own, ...inside.filter(leaves)].map((each) =>
      standIn(each, { source: boxOf(state), target: each.target?.map(boxOf) }),
    );
  }

  function addBox(state: AnyStateNode, parent?: AnyStateNode): AnyStateNode {
    const box = standIn(state, { parent, states: {}, transitions: new Map() });
    drawn.set(state, box);
    const children = folded.includes(state) ? [] : Object.values(state.states);
    for (const child of children) box.states[child.key] = addBox(child, box);
    return box;
  }

  addBox(root);
  // The layout reads a state's transitions as one list, so they can all go under `always`.
  for (const [state, box] of drawn) box.always = transitionsToDraw(state);
  return boxOf(root);
}
