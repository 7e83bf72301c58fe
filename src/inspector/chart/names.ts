// What a chart calls the parts of a machine: states, events, guards and actions.
import type { AnyStateNode, StateValue } from "xstate";
import type { Transition } from "./graph.ts";

/** XState's own events as a chart spells them: "after 1000", "done", "error" and "snapshot". */
export function eventName(type: string): string {
  return type
    .replace(/^xstate\.after\.(\d+\.\d+(?=\.)|[^.]+).*/s, "after $1")
    .replace(/^xstate\.(done|error|snapshot)\..*/s, "$1");
}

/** The names that JavaScript gives a function from the key that it is written under. */
const ANONYMOUS = ["", "guard", "actions", "entry", "exit"];

/** Guards and actions are names, objects with a `type`, or functions. */
export function nameOf(part: unknown): string {
  if (typeof part === "string") return part;
  const { type, name = "" } = part as { type?: string; name?: string };
  return type?.replace(/^xstate\./, "") ?? (ANONYMOUS.includes(name) ? "inline" : name);
}

/** A state value as paths: `{ a: "b", c: "d" }` is "a.b" and "c.d". */
function pathsIn(value: StateValue): string[] {
  if (typeof value === "string") return [value];
  return Object.entries(value).flatMap(([key, inner = {}]) => {
    const paths = pathsIn(inner);
    return paths.length > 0 ? paths.map((path) => `${key}.${path}`) : key;
  });
}

/** What XState's `and`, `or`, `not` and `stateIn` return. */
interface BuiltInGuard {
  readonly name?: string;
  readonly guards?: readonly unknown[];
  readonly stateValue?: StateValue;
}

/** A guard in words, with any that it is made of: "canRetry and not isOffline". */
export function guardName(guard: unknown): string {
  const { guards, stateValue } = guard as BuiltInGuard;
  if (stateValue) return `in ${pathsIn(stateValue).join(", ")}`;
  if (!guards) return nameOf(guard);
  const parts = guards.map((part) => {
    const isList = ((part as BuiltInGuard).guards?.length ?? 0) > 1;
    return isList ? `(${guardName(part)})` : guardName(part);
  });
  const operator = nameOf(guard);
  return parts.length === 1 && operator === "not" ? `not ${parts[0]}` : parts.join(` ${operator} `);
}

export const eventOf = ({ eventType }: Transition): string => eventName(eventType) || "always";
export const guardOf = ({ guard }: Transition): string => (guard ? `[${guardName(guard)}]` : "");

/** A transition in full: event [guard] / actions. */
export function transitionText(transition: Transition): string {
  const actions = transition.actions.map(nameOf).join(", ");
  const parts = [eventOf(transition), guardOf(transition), actions && `/ ${actions}`];
  return parts.filter(Boolean).join(" ");
}

/** The actors that a state runs. XState gives an inline one a `src` of its own making. */
export function invokedBy(state: AnyStateNode): string[] {
  return state.invoke.map(({ src }, index) => {
    const isNamed = typeof src === "string" && !src.startsWith("xstate.invoke.");
    const written = [state.config.invoke].flat()[index];
    return `invoke ${isNamed ? src : (written?.id ?? "inline")}`;
  });
}

/** A state's entry and exit actions as they were written, without those that XState adds for `after`. */
export function actionsOf({ config }: AnyStateNode): string[] {
  return (["entry", "exit"] as const).flatMap((moment) => {
    const names = [config[moment] ?? []].flat().map(nameOf);
    return names.length > 0 ? `${moment} / ${names.join(", ")}` : [];
  });
}

/** The name that is written on a state. */
export function titleOf({ key, history }: AnyStateNode): string {
  return history === "deep" ? `${key} (deep)` : key;
}
