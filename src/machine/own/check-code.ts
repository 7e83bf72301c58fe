// Faults in a state's actions, guards and delays: unknown names, and code that can't be replayed.
import { machine } from "../chart.ts";
import {
  field,
  type Fields,
  fieldsOf,
  isObject,
  itemsOf,
  nameOf,
  type Part,
  transitionsOf,
} from "./config.ts";
import { ACTOR_ACTIONS, type Fault, NO_CHANCE } from "./faults.ts";
import { suggest } from "./spelling.ts";

type Kind = "actions" | "guards" | "delays";

/** What a machine's names stand for: XState's `implementations`. */
export type Names = Readonly<Record<Kind, Fields>>;

/** XState's own actions and guards are functions that carry their arguments as properties. */
interface BuiltIn {
  readonly type?: string;
  readonly delay?: unknown;
  readonly event?: unknown;
  readonly assignment?: unknown;
  readonly collect?: unknown;
  readonly guards?: readonly unknown[];
}

const NO_CLOCK = "Real time would differ in a replay. Use context.now, which is game time in ms.";

function unknownName(kind: Kind, name: string, names: Names): string {
  if (Object.hasOwn(machine.implementations[kind], name))
    return `"${name}" is one of our ${kind}. To have them, use chartSetup.createMachine().`;
  const advice = `Add it with chartSetup.extend({ ${kind}: { … } }).`;
  const hint = suggest(name, Object.keys(names[kind]), advice);
  return `There is no ${kind.slice(0, -1)} named "${name}". ${hint}`;
}

/** Reads the source of a function that decides something, for the usual ways to be impure. */
function impurities(code: unknown): readonly string[] {
  if (isObject(code)) return Object.values(code).flatMap(functionImpurities);
  return functionImpurities(code);
}

function functionImpurities(code: unknown): readonly string[] {
  if (typeof code !== "function") return [];
  const source = String(code).replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  if (/\bMath\.random\(/.test(source)) return [NO_CHANCE];
  return /\b(Date\.now|performance\.now|new Date)\(\)/.test(source) ? [NO_CLOCK] : [];
}

/** The name by which an action or guard is used: "steer", or { type: "steer" }. */
function usedName(used: unknown): string | undefined {
  const name = isObject(used) ? used.type : used;
  return typeof name === "string" ? name : undefined;
}

function delayProblems(delay: unknown, names: Names): readonly string[] {
  if (typeof delay === "function") return impurities(delay);
  if (typeof delay !== "string")
    return Number.isFinite(delay) ? [] : [`A delay must be a number of ms, not ${String(delay)}.`];
  if (!Object.hasOwn(names.delays, delay)) return [unknownName("delays", delay, names)];
  const named = names.delays[delay];
  return delayProblems(typeof named === "string" ? NaN : named, names);
}

function guardProblems(guard: unknown, names: Names): readonly string[] {
  const name = usedName(guard);
  if (name !== undefined && !Object.hasOwn(names.guards, name))
    return [unknownName("guards", name, names)];
  const code = name === undefined ? guard : names.guards[name];
  if (name === undefined && typeof code !== "function")
    return ["A guard must be a name or a function. To combine several, use XState's `and`."];
  // `and`, `or` and `not` hold other guards. A guard that holds itself is left to fail in play.
  const held = ((code as BuiltIn | undefined)?.guards ?? []).filter((each) => each !== guard);
  return [...impurities(code), ...held.flatMap((each) => guardProblems(each, names))];
}

function actionProblems(action: unknown, names: Names): readonly string[] {
  const name = usedName(action);
  if (name !== undefined && !Object.hasOwn(names.actions, name))
    return [unknownName("actions", name, names)];
  const code = name === undefined ? action : names.actions[name];
  if (typeof code !== "function") return ["An action must be a name or a function."];
  const { type = "", delay, event, assignment, collect } = code as BuiltIn;
  if (Object.hasOwn(ACTOR_ACTIONS, type)) return [ACTOR_ACTIONS[type]!];
  if (type !== "xstate.raise") return [assignment, collect].flatMap(impurities);
  return [...impurities(event), ...(delay === undefined ? [] : delayProblems(delay, names))];
}

/** A key of `after` is a number of ms, or else the name of a delay. */
function afterProblems(key: string, names: Names): readonly string[] {
  return delayProblems(key === "NaN" || !Number.isNaN(Number(key)) ? Number(key) : key, names);
}

export function codeFaults(state: Part, names: Names): readonly Fault[] {
  const at = ({ path }: Part, problems: readonly string[]): readonly Fault[] =>
    problems.map((message) => ({ path, message }));
  const transitions = [field(state, "initial"), ...transitionsOf(state)];
  const actions = [
    field(state, "entry"),
    field(state, "exit"),
    ...transitions.map((transition) => field(transition, "actions")),
  ].flatMap(itemsOf);
  const guards = transitions.map((each) => field(each, "guard")).filter(({ value }) => value);
  const delays = fieldsOf(field(state, "after"));
  return [
    ...delays.flatMap((delay) => at(delay, afterProblems(nameOf(delay), names))),
    ...guards.flatMap((guard) => at(guard, guardProblems(guard.value, names))),
    ...actions.flatMap((action) => at(action, actionProblems(action.value, names))),
    ...at(field(state, "context"), functionImpurities(field(state, "context").value)),
  ];
}
