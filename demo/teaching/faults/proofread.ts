// Misspelt names, and values of the wrong kind.
// JavaScript and XState both pass over most of them without a word.
import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import { RULES as ORIGINAL_RULES } from "../../../src/engine/rules.ts";
import { type Fault, linesNaming, sourceLines } from "./source.ts";

declare function use(name: "engine/rules"): typeof import("../../../src/engine/rules.ts");
declare function use(name: "machine/chart"): typeof import("../../../src/machine/chart.ts");

const TRANSITION_KEYS = ["guard", "target", "actions", "reenter", "description", "meta"];
/** What XState itself adds to a transition. */
const ADDED_KEYS = ["source", "event", "eventType", "delay", "toJSON"];
const STATE_KEYS = `id type initial states on always after entry exit history target context
  invoke onDone output tags description meta options version types schemas`.split(/\s+/);

/** A fault for each name that isn't known. */
function unknown(module: string, kind: string, names: string[], known: string[]): Fault[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => {
      const similar = known.find((other) => isSimilar(name, other));
      const advice = similar ? ` Did you mean "${similar}"?` : "";
      return {
        message: `No ${kind} has the name "${name}".${advice}`,
        line: linesNaming(module, name)[0],
      };
    });
}

/** Whether two names differ only in case, or in up to two letters at one place. */
function isSimilar(one: string, other: string): boolean {
  const [a, b] = [[...one.toLowerCase()], [...other.toLowerCase()]];
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((letters) => letters.shift());
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((letters) => letters.pop());
  return Math.max(a.length, b.length) <= 2;
}

/** A rule's name is right if every rule set has it, or some code reads it, as with a new rule. */
function ruleFaults(): Fault[] {
  const sets = Object.values(use("engine/rules").RULES);
  const names = [...new Set(sets.flatMap((rules) => Object.keys(rules)))];
  const reading = sourceLines().filter(({ text }) => /\brules\b/.test(text));
  const read = reading.flatMap(({ text }) => text.match(/(?<=rules\.)\w+|\w+(?=[^=]*\} =)/g) ?? []);
  const known = names.filter((name) => read.includes(name) || sets.every((set) => name in set));
  return unknown("engine/rules", "rule", names, known);
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "boolean") return "true or false";
  if (typeof value === "string") return "text in quotes";
  return value === null ? "null" : typeof value === "number" ? "a number" : "an object";
}

/** A rule's value must be of a kind that it had before the edit. `"false"` would count as true. */
function valueFaults(): Fault[] {
  const sets = Object.values(use("engine/rules").RULES);
  const originals = Object.values(ORIGINAL_RULES).flatMap((rules) => Object.entries(rules));
  return sets.flatMap((rules, index) =>
    Object.entries(rules).flatMap(([name, value]) => {
      const kinds = originals.filter(([key]) => key === name).map(([, old]) => kindOf(old));
      if (kinds.length === 0 || kinds.includes(kindOf(value))) return [];
      const allowed = [...new Set(kinds)].join(" or ");
      return {
        message: `The rule "${name}" must be ${allowed}, not ${kindOf(value)}.`,
        line: linesNaming("engine/rules", name).at(index - sets.length),
      };
    }),
  );
}

const within = (state: AnyStateNode): AnyStateNode[] => [
  state,
  ...Object.values(state.states).flatMap(within),
];

/** The guards and actions that are given by name, and not as functions. */
const namesAmong = (parts: unknown[]): string[] => parts.filter((part) => typeof part === "string");

function chartFaults(): Fault[] {
  const { root, implementations } = use("machine/chart").machine;
  const states = within(root);
  const transitions = states.flatMap((state): AnyTransitionDefinition[] => [
    ...(state.always ?? []),
    ...[...state.transitions.values()].flat(),
  ]);
  const stateKeys = states.flatMap(({ config }) => Object.keys(config));
  const keys = transitions.flatMap((transition) => Object.keys(transition));
  const guards = namesAmong(transitions.map(({ guard }) => guard));
  const actions = namesAmong([
    ...transitions.flatMap((transition) => transition.actions),
    ...states.flatMap(({ entry, exit }) => [...entry, ...exit]),
  ]);
  // An event that no code has in quotes is one that nothing sends.
  const events = states.flatMap(({ config }) => Object.keys(config.on ?? {}));
  const quoted = sourceLines().flatMap(({ text }) => text.match(/(?<=["'])\w+(?=["'])/g) ?? []);
  const sent = events.filter((name) => quoted.includes(name) || name.includes("*"));
  const chart = "machine/chart";
  return [
    ...unknown(chart, "part of a state", stateKeys, STATE_KEYS),
    ...unknown(chart, "part of a transition", keys, [...TRANSITION_KEYS, ...ADDED_KEYS]),
    ...unknown(chart, "guard", guards, Object.keys(implementations.guards)),
    ...unknown(chart, "action", actions, Object.keys(implementations.actions)),
    ...unknown(chart, "event that the game sends", events, sent),
  ];
}

/** The first slip in the rules or the chart. Throws if one of those doesn't run at all. */
export function proofread(): Fault | undefined {
  return ruleFaults()[0] ?? valueFaults()[0] ?? chartFaults()[0];
}
