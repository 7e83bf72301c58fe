// Reads a machine's definition into the boxes and arrows of a diagram. It knows no state or event by name.
import type { AnyStateNode } from "xstate";
import type { Transition } from "./trace.ts";

/** A stretch of text, which lights up when its transition is taken. */
export interface Phrase {
  readonly text: string;
  readonly transition: Transition;
}

export type Line = readonly Phrase[];

/** All the transitions from one state to another. */
export interface Arrow {
  readonly source: AnyStateNode;
  readonly target: AnyStateNode;
  readonly transitions: readonly Transition[];
}

/** Guards and actions are names, objects with a `type`, or functions. */
function nameOf(part: unknown): string {
  if (typeof part === "string") return part;
  const { type, name } = part as { type?: string; name?: string };
  return type ?? (name && name !== "guard" && name !== "actions" ? name : "inline");
}

function eventOf({ eventType }: Transition): string {
  return (
    eventType
      .replace(/^xstate\.after\.([^.]+).*/, "after $1")
      .replace(/^xstate\.(done|error)\..*/, "$1") || "always"
  );
}

const guardOf = ({ guard }: Transition): string[] => (guard ? [`[${nameOf(guard)}]`] : []);

/** A transition in full: event [guard] / actions. */
export function transitionText(transition: Transition): string {
  const actions = transition.actions.map(nameOf).join(", ");
  return [eventOf(transition), ...guardOf(transition), ...(actions ? [`/ ${actions}`] : [])].join(
    " ",
  );
}

export const hasChildren = (state: AnyStateNode): boolean => Object.keys(state.states).length > 0;

/** Every state inside this one, in the order of the definition. */
export function statesIn(state: AnyStateNode): AnyStateNode[] {
  return Object.values(state.states).flatMap((child) => [child, ...statesIn(child)]);
}

/** A state's own transitions, eventless ones too. */
export function transitionsOf(state: AnyStateNode): Transition[] {
  return [...(state.always ?? []), ...[...state.transitions.values()].flat()];
}

export function arrowsFrom(source: AnyStateNode): Arrow[] {
  const all = transitionsOf(source);
  const targets = new Set(all.flatMap(({ target }) => target ?? []));
  return [...targets].map((target) => ({
    source,
    target,
    transitions: all.filter((each) => each.target?.includes(target)),
  }));
}

export const SEPARATOR = " · ";
export const lengthOf = (line: Line): number => line.map(({ text }) => text).join(SEPARATOR).length;

/** An eventless transition is its guard alone, as in any statechart. */
function wordsOf(transition: Transition): string[] {
  return !transition.eventType && transition.guard
    ? guardOf(transition)
    : [eventOf(transition), ...guardOf(transition)];
}

/** One transition a line, or two lines for one that is longer than `columns`. */
export function stacked(transitions: readonly Transition[], columns: number): Line[] {
  return transitions.flatMap((transition) => {
    const words = wordsOf(transition);
    return (words.join(" ").length > columns ? words : [words.join(" ")]).map((text) => [
      { text, transition },
    ]);
  });
}

/** As many transitions a line as fit in `columns`. */
export function flowed(transitions: readonly Transition[], columns: number): Line[] {
  const lines: Phrase[][] = [];
  for (const transition of transitions) {
    const phrase = { text: wordsOf(transition).join(" "), transition };
    if (lines.length > 0 && lengthOf([...lines.at(-1)!, phrase]) <= columns)
      lines.at(-1)!.push(phrase);
    else lines.push([phrase]);
  }
  return lines;
}
