import * as v from "valibot";
import { parseOrThrow, fields } from "../shared/validation.ts";

/** Checks an object that replaces some of `defaults`, and returns the fields that it gives. Throws a `Refusal`. */
export function acceptOverrides<Name extends string, Value>(
  defaults: Readonly<Record<Name, unknown>>,
  valueSchema: v.GenericSchema<unknown, Value>,
  given: unknown,
  name: string,
): Partial<Record<Name, Value>> {
  const schema = fields(
    Object.fromEntries(Object.keys(defaults).map((field) => [field, v.nullish(valueSchema)])),
  );
  const entries = Object.entries(parseOrThrow(schema, given, name));
  return Object.fromEntries(entries.filter(([, value]) => value != null)) as Partial<
    Record<Name, Value>
  >;
}
