// Reading a machine's config, which may hold anything, and knowing where each part of it is.
import type { Path } from "./faults.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** A part of a config, and its place. */
export interface Part<Value = unknown> {
  readonly value: Value;
  readonly path: Path;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isObjectPart(part: Part): part is Part<Fields> {
  return isObject(part.value);
}

export function field({ value, path }: Part, key: string): Part {
  return { value: isObject(value) ? value[key] : undefined, path: [...path, key] };
}

/** Each field of an object. Anything else has none. */
export function fieldsOf(part: Part): readonly Part[] {
  return isObject(part.value) ? Object.keys(part.value).map((key) => field(part, key)) : [];
}

/** XState takes either one item or a list of them. */
export function itemsOf({ value, path }: Part): readonly Part[] {
  if (!Array.isArray(value)) return value === undefined ? [] : [{ value, path }];
  return value.map((item, index) => ({ value: item, path: [...path, index] }));
}

export function nameOf({ path }: Part): string {
  return String(path.at(-1));
}

export function childrenOf(state: Part): readonly Part[] {
  return fieldsOf(field(state, "states"));
}

/** A state and all the states inside it. */
export function statesIn(state: Part): readonly Part[] {
  return [state, ...childrenOf(state).flatMap(statesIn)];
}

/** A state's transitions. Each is an object, or just the text of its target. */
export function transitionsOf(state: Part): readonly Part[] {
  const lists = [
    ...fieldsOf(field(state, "on")),
    ...fieldsOf(field(state, "after")),
    field(state, "always"),
    field(state, "onDone"),
  ];
  return lists.flatMap(itemsOf);
}
