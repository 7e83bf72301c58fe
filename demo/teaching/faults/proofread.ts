// Misspelt names, and values of the wrong kind.
// JavaScript and XState both pass over most of them without a word.
import type { AnyStateMachine } from "xstate";
import { RULES } from "../../../src/engine/rules.ts";
import { type Data, lineOf, rerun, sourceLines } from "./source.ts";

declare function use(name: "engine/kicks"): typeof import("../../../src/engine/kicks.ts");
declare function use(name: "machine/chart"): { machine: AnyStateMachine };
declare function use(name: "machine/events"): typeof import("../../../src/machine/events.ts");
declare function use(name: "testing/fixture"): typeof import("../../../src/testing/fixture.ts");

export interface Fault {
  readonly message: string;
  readonly line?: number;
}

type Faults = Generator<Fault>;

const TRANSITION_KEYS = ["guard", "target", "actions", "reenter", "description", "meta"];
const STATE_KEYS = `id type initial states on always after entry exit history target context
  invoke onDone output tags description meta options version types schemas`.split(/\s+/);

const valuesOf = (data: unknown): Data[] => Object.values(data ?? {});
const allCode = (): string => [...sourceLines().values()].join("\n");

/** Whether two names differ only in case, or in up to two letters at one place. */
function isSimilar(one: string, other: string): boolean {
  const [a, b] = [[...one.toLowerCase()], [...other.toLowerCase()]];
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((letters) => letters.shift());
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((letters) => letters.pop());
  return Math.max(a.length, b.length) <= 2;
}

function misnamed(kind: string, name: unknown, known: readonly string[], line?: number): Fault {
  const similar = known.find((other) => isSimilar(`${name}`, other));
  const advice = similar ? ` Did you mean "${similar}"?` : "";
  return { message: `No ${kind} has the name ${JSON.stringify(name)}.${advice}`, line };
}

function* keyFaults(kind: string, data: Data, known: readonly string[]): Faults {
  for (const key of Object.keys(data))
    if (!known.includes(key)) yield misnamed(kind, key, known, lineOf(data, [key]));
}

/** Checks the name, or the list of names, under a key. A function or an object needs none. */
function* nameFaults(kind: string, data: Data, key: string, known: readonly string[]): Faults {
  for (const [index, name] of [data[key] ?? []].flat().entries())
    if (Object(name) !== name && !known.includes(name as string))
      yield misnamed(kind, name, known, lineOf(data, [key, index]));
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "boolean") return "true or false";
  if (typeof value === "string") return "text in quotes";
  return value === null ? "null" : typeof value === "number" ? "a number" : "an object";
}

/** A new rule is one that some code reads. An old one keeps its kind: `"false"` would be true. */
function* ruleFaults(): Faults {
  const read = allCode().match(/(?<=rules\.)\w+|\w+(?=[\w, ]*\} = .*rules;)/g) ?? [];
  for (const rules of valuesOf(rerun("engine/rules").at(-1)!.RULES)) {
    yield* keyFaults("rule", rules, [...Object.keys(RULES.modern), ...read]);
    for (const name of Object.keys(RULES.modern)) {
      const kinds = [...new Set(valuesOf(RULES).map((original) => kindOf(original[name])))];
      if (!(name in rules) || kinds.includes(kindOf(rules[name]))) continue;
      const message = `The rule "${name}" must be ${kinds.join(" or ")}, not ${kindOf(rules[name])}.`;
      yield { message, line: lineOf(rules, [name]) };
    }
    yield* nameFaults("turn", rules, "turns", use("engine/kicks").TURNS);
  }
}

const within = (state: Data): Data[] => [state, ...valuesOf(state.states).flatMap(within)];

/** The path to each state inside this one, such as `playing.falling`. */
function pathsIn(state: Data | undefined, prefix = ""): string[] {
  return Object.entries<Data>(Object(state?.states)).flatMap(([key, child]) => [
    prefix + key,
    ...pathsIn(child, `${prefix}${key}.`),
  ]);
}

/** Each place in a state where a transition, or a list of them, is written. */
function slotsOf(state: Data): [owner: Data, key: string][] {
  const keyed = (owner: Data): [Data, string][] => Object.keys(owner).map((key) => [owner, key]);
  return [[state, "always"], ...keyed(Object(state.on)), ...keyed(Object(state.after))];
}

const transitionsOf = (state: Data): Data[] =>
  slotsOf(state)
    .flatMap(([owner, key]) => owner[key] as Data[])
    .filter((transition) => Object(transition) === transition);

function* stateFaults(state: Data, all: readonly Data[]): Faults {
  const parent = all.find(({ states }) => valuesOf(states).includes(state));
  const byId = all.flatMap((each) =>
    each.id ? [`#${each.id}`, ...pathsIn(each, `#${each.id}.`)] : [],
  );
  const targets = [...pathsIn(parent), ...pathsIn(state, "."), ...byId];
  yield* keyFaults("part of a state", state, STATE_KEYS);
  yield* nameFaults("state inside this one", state, "initial", pathsIn(state));
  for (const [owner, key] of slotsOf(state)) yield* nameFaults("state here", owner, key, targets);
  for (const transition of transitionsOf(state)) {
    yield* keyFaults("part of a transition", transition, TRANSITION_KEYS);
    yield* nameFaults("state here", transition, "target", targets);
  }
  // Any other event is the student's own, unless it is nearly one of ours and nothing sends it.
  const ours = [...use("machine/events").ACTIONS, ...use("machine/events").DRIVER_EVENTS];
  const isOwn = (name: string): boolean =>
    !ours.some((other) => isSimilar(name, other)) || allCode().includes(`"${name}"`);
  const on: Data = Object(state.on);
  yield* keyFaults("event that the game sends", on, [...ours, ...Object.keys(on).filter(isOwn)]);
}

function* chartFaults(): Faults {
  const states = within(rerun("machine/chart").findLast((made) => "states" in made)!);
  for (const state of states) yield* stateFaults(state, states);
  // XState makes no machine of a chart with a wrong target, so these come second.
  const { guards, actions } = use("machine/chart").machine.implementations;
  for (const part of [...states, ...states.flatMap(transitionsOf)]) {
    yield* nameFaults("guard", part, "guard", Object.keys(guards));
    for (const key of ["actions", "entry", "exit"])
      yield* nameFaults("action", part, key, Object.keys(actions));
  }
}

function* fixtureFaults(): Faults {
  const lists = ["testing/teaching", "testing/modern"].flatMap((name) =>
    valuesOf(rerun(name).at(-1)),
  );
  for (const fixture of lists.flatMap(valuesOf)) {
    try {
      use("testing/fixture").cleanFixture(fixture, use("machine/chart").machine);
    } catch (error) {
      const { message, field } = error as Error & { field: string };
      yield { message, line: lineOf(fixture, field.match(/\w+/g)!) };
    }
  }
}

/** The first slip in the rules, the chart or the fixtures. A block that doesn't run has none. */
export function proofread(): Fault | undefined {
  try {
    for (const check of [ruleFaults, chartFaults, fixtureFaults])
      for (const fault of check()) return fault;
  } catch {
    // The page's own script meets the same error, and reports it.
  }
}
