// Transitions as lines of text. Events that share a guard are written together.
import type { Transition } from "./graph.ts";

/** A word, which lights up when one of its transitions is taken. */
export interface Word {
  readonly text: string;
  readonly transitions: readonly Transition[];
}

export type Line = readonly Word[];

const SEPARATOR: Word = { text: "·", transitions: [] };

/** Guards and actions are names, objects with a `type`, or functions. */
function nameOf(part: unknown): string {
  if (typeof part === "string") return part;
  const { type, name } = part as { type?: string; name?: string };
  return type ?? (name && name !== "guard" && name !== "actions" ? name : "inline");
}

/** XState's own events as a chart spells them: "after 1000", and "done". */
export const eventName = (type: string): string =>
  type.replace(/^xstate\.after\.([^.]+).*/, "after $1").replace(/^xstate\.(done|error)\..*/, "$1");

const eventOf = ({ eventType }: Transition): string => eventName(eventType) || "always";
const guardOf = ({ guard }: Transition): string => (guard ? `[${nameOf(guard)}]` : "");

/** A transition in full: event [guard] / actions. */
export function transitionText(transition: Transition): string {
  const actions = transition.actions.map(nameOf).join(", ");
  const parts = [eventOf(transition), guardOf(transition), actions && `/ ${actions}`];
  return parts.filter(Boolean).join(" ");
}

/** How many characters a line has. */
export const lengthOf = (line: Line): number => line.map(({ text }) => text).join(" ").length;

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

/** A word that is longer than a line, in two: it breaks before the last capital that fits. */
function broken(word: Word, columns: number): Word[] {
  const at = [...word.text.slice(0, columns + 1)].findLastIndex((letter) => /[A-Z]/.test(letter));
  if (word.text.length <= columns || at < 2) return [word];
  const rest = { ...word, text: word.text.slice(at) };
  return [{ ...word, text: word.text.slice(0, at) }, ...broken(rest, columns)];
}

function wrapped(words: readonly Word[], columns: number): Line[] {
  const lines: Word[][] = [];
  for (const word of words.flatMap((each) => broken(each, columns))) {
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

/** The same for the text inside a state, which names any target. Short groups share a line. */
export function stateLabel(transitions: readonly Transition[], columns: number): Line[] {
  const lines: Line[] = [];
  for (const words of groupsOf(transitions, true)) {
    const joined = [...(lines.at(-1) ?? []), SEPARATOR, ...words];
    if (lines.length > 0 && lengthOf(joined) <= columns) lines.splice(-1, 1, joined);
    else lines.push(...wrapped(words, columns));
  }
  return lines;
}
