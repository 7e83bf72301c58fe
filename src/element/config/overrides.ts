import * as v from "valibot";
import { fields, parseOrThrow } from "../../shared/validation.ts";

/** Checks an object that may have any of these fields, and returns those with a value. */
export function parseOverrides<Value>(
  names: readonly string[],
  valueSchema: v.GenericSchema<unknown, Value>,
  given: unknown,
  label: string,
): Record<string, Value> {
  const schema = fields(Object.fromEntries(names.map((name) => [name, v.nullish(valueSchema)])));
  const entries = Object.entries(parseOrThrow(schema, given, label));
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] != null));
}
