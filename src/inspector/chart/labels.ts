// Transitions as lines of text. Events that share a guard are written together.
import type { AnyStateNode } from "xstate";
import { innerTransitionsOf, type Transition } from "./graph.ts";
import { eventOf, guardOf, invokedBy } from "./names.ts";
import { broken, columnsOf } from "./text.ts";

/** A word, which lights up when one of its transitions is taken. */
export interface Word {
  readonly text: string;
  readonly transitions: readonly Transition[];
}

export type Line = readonly Word[];

const SEPARATOR: Word = { text: "·", transitions: [] };

/** How many columns a line takes. */
export const lengthOf = (line: Line): number => columnsOf(line.map(({ text }) => text).join(" "));

/** The words of each group: events with commas between them, then what they have in common. */
function groupsOf(transitions: readonly Transition[], namesTargets: boolean): Word[][] {
  const endingOf = (transition: Transition): string[] => {
    const targets = namesTargets ? (transition.target ?? []) : [];
    return [guardOf(transition), ...targets.map(({ key }) => `→ ${key}`)].filter(Boolean);
  };
  const keyOf = (each: Transition): string => `${each.eventType === ""} ${endingOf(each)}`;
  // The chart tries an event's guarded transitions first, so they are written first.
  const ordered = transitions.toSorted((a, b) => Number(!a.guard) - Number(!b.guard));
  return [...new Set(ordered.map(keyOf))].map((key) => {
    const group = ordered.filter((transition) => keyOf(transition) === key);
    // An eventless transition is its guard alone, as in any statechart.
    const named = group.filter(({ eventType, guard }) => eventType || !guard);
    const events = named.map((transition) => ({
      text: eventOf(transition) + (transition === named.at(-1) ? "" : ","),
      transitions: [transition],
    }));
    return [...events, ...endingOf(group[0]!).map((text) => ({ text, transitions: group }))];
  });
}

function wrapped(words: readonly Word[], columns: number): Line[] {
  const lines: Word[][] = [];
  const parts = words.flatMap((word) =>
    broken(word.text, columns).map((text) => ({ ...word, text })),
  );
  for (const word of parts) {
    const last = lines.at(-1);
    if (last && lengthOf([...last, word]) <= columns) last.push(word);
    else lines.push([word]);
  }
  return lines;
}

/** The label of an arrow, in lines of at most `columns` characters where that can be done. */
export function arrowLabel(transitions: readonly Transition[], columns: number): Line[] {
  return groupsOf(transitions, false).flatMap((words) => wrapped(words, columns));
}

/** The text inside a state: its actors, and its transitions that have no arrow. Short groups share a line. */
export function stateLabel(state: AnyStateNode, columns: number): Line[] {
  const actors = invokedBy(state).map((text) => [{ text, transitions: [] }]);
  const lines: Line[] = [];
  for (const words of [...actors, ...groupsOf(innerTransitionsOf(state), true)]) {
    const joined = [...(lines.at(-1) ?? []), SEPARATOR, ...words];
    if (lines.length > 0 && lengthOf(joined) <= columns) lines.splice(-1, 1, joined);
    else lines.push(...wrapped(words, columns));
  }
  return lines;
}
