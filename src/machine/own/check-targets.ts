// Targets that lead nowhere. The slip may be in the target, or in the name of the state it means.
import { machine } from "../chart.ts";
import {
  childrenOf,
  field,
  isObject,
  itemsOf,
  nameOf,
  type Part,
  statesIn,
  transitionsOf,
} from "./config.ts";
import { type Fault, pathText } from "./faults.ts";
import { nearestName, suggest } from "./spelling.ts";

/** How far a target leads: the states that it passes, and the name at which it stops, if any. */
interface Route {
  readonly target: Part;
  readonly states: readonly Part[];
  /** The name that was not found, and the states among which it was sought. */
  readonly lost?: { readonly name: string; readonly among: readonly Part[] };
}

const isSamePlace = (a: Part, b: Part): boolean => pathText(a.path) === pathText(b.path);

function follow(target: Part, from: Part, [name, ...rest]: readonly string[]): Route {
  if (!name) return { target, states: [] };
  const among = childrenOf(from);
  const child = among.find((each) => nameOf(each) === name);
  if (!child) return { target, states: [], lost: { name, among } };
  const route = follow(target, child, rest);
  return { ...route, states: [child, ...route.states] };
}

/** Follows a target as XState does: "#id.child", ".child", or the name of a neighbour. */
function routeOf(target: Part, state: Part, parent: Part | undefined, root: Part): Route {
  const names = String(target.value)
    .split(/(?<!\\)\./)
    .map((name) => name.replaceAll("\\.", "."));
  const [first = "", ...rest] = names;
  if (first === "") return follow(target, state, rest);
  if (!first.startsWith("#"))
    return parent ? follow(target, parent, names) : { target, states: [], lost: nowhere(first) };
  const start = statesIn(root).findLast((each) => idOf(each, root) === first.slice(1));
  if (!start) return { target, states: [], lost: nowhere(first) };
  const route = follow(target, start, rest);
  return { ...route, states: [start, ...route.states] };
}

const nowhere = (name: string): Route["lost"] => ({ name, among: [] });

function idOf(state: Part, root: Part): unknown {
  return field(state, "id").value ?? (state === root ? "(machine)" : undefined);
}

function targetsOf(transition: Part): readonly Part[] {
  const target = isObject(transition.value) ? field(transition, "target") : transition;
  return itemsOf(target).filter(({ value }) => typeof value === "string" && value !== "");
}

/** Where each target in this state, and in the states inside it, leads. */
function routesIn(state: Part, parent: Part | undefined, root: Part): readonly Route[] {
  const initial = targetsOf(field(state, "initial"));
  const historyDefault = field(state, "type").value === "history" ? targetsOf(state) : [];
  const targets = [...transitionsOf(state).flatMap(targetsOf), ...historyDefault];
  return [
    ...initial.map((target) => follow(target, state, [String(target.value)])),
    ...targets.map((target) => routeOf(target, state, parent, root)),
    ...childrenOf(state).flatMap((child) => routesIn(child, state, root)),
  ];
}

/** What to try for a name that is like none of the states where it was sought. */
function adviceFor(name: string, among: readonly Part[], root: Part): string {
  const rootId = String(idOf(root, root));
  if (name.startsWith("#")) return `After "#" comes an id. This chart's id is "${rootId}".`;
  const elsewhere = statesIn(root).find((state) => state !== root && nameOf(state) === name);
  const keys = elsewhere?.path.filter((_, index) => index % 2 === 1);
  if (keys)
    return `There is one elsewhere, which a target reaches as "#${rootId}.${keys.join(".")}".`;
  return among.length > 0 ? `The states here are ${among.map(nameOf).join(", ")}.` : "";
}

/** Whether a state's name is likelier to be the slip than the name that the targets use. */
function isStateToBlame(stateName: string, wanted: string, timesWanted: number): boolean {
  const ourNames = statesIn({ value: machine.config, path: [] }).map(nameOf);
  if (ourNames.includes(stateName)) return false;
  // A slip is seldom made twice, and it more often loses a letter than adds one.
  return ourNames.includes(wanted) || timesWanted > 1 || stateName.length <= wanted.length;
}

function faultsOf({ target, lost }: Route, routes: readonly Route[], root: Part): readonly Fault[] {
  if (!lost) return [];
  const { name, among } = lost;
  const missing = `There is no state "${name}" here.`;
  const nearest = nearestName(name, among.map(nameOf));
  const suspect = among.find((state) => nameOf(state) === nearest);
  const isReached = (state: Part): boolean =>
    routes.some(({ states }) => states.some((each) => isSamePlace(each, state)));
  if (!suspect || isReached(suspect)) {
    const advice = suggest(name, among.map(nameOf), adviceFor(name, among, root));
    return [{ path: target.path, message: `${missing} ${advice}`.trim() }];
  }
  // Nothing leads to a state with nearly this name, so either spelling may be the right one.
  const atTarget = { path: target.path, message: `${missing} Spell it and its state alike.` };
  const atState = {
    path: suspect.path,
    message: `Nothing leads to "${nearest}", and "${name}" is asked for but missing. Spell the two alike.`,
  };
  const timesWanted = routes.filter((route) => route.lost?.name === name).length;
  return isStateToBlame(nearest!, name, timesWanted) ? [atState, atTarget] : [atTarget, atState];
}

export function targetFaults(root: Part): readonly Fault[] {
  const routes = routesIn(root, undefined, root);
  const faults = routes.flatMap((route) => faultsOf(route, routes, root));
  // Several targets may blame one state.
  const places = faults.map(({ path }) => pathText(path));
  return faults.filter((_, index) => places.indexOf(places[index]!) === index);
}
