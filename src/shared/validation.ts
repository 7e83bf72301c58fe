import * as v from "valibot";

const SHOWN_CHARACTERS = 40;

function shortened(name: string): string {
  return name.length > SHOWN_CHARACTERS ? `${name.slice(0, SHOWN_CHARACTERS)}…` : name;
}

/** A value as a message shows it: short, however long the value is. */
function shown(value: unknown): string {
  if (typeof value === "string") {
    const rest = value.length > SHOWN_CHARACTERS ? `… (${value.length} characters)` : "";
    return JSON.stringify(value.slice(0, SHOWN_CHARACTERS)) + rest;
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return value && typeof value === "object" ? "an object" : String(value);
}

/** Bad data. The message names the field, the value and what is allowed. */
export class Refusal extends Error {
  /** Where the bad value is, such as `level` or `inputs[3][1]`. */
  readonly field: string;

  constructor(field: string, value: unknown, allowed: string) {
    super(`${field} is ${value === undefined ? "missing" : shown(value)}, but must be ${allowed}.`);
    this.field = field;
  }
}

/** Returns the data as the schema cleans it, or throws a `Refusal`. A schema's messages say what it allows. */
export function parseOrThrow<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
  name: string,
): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], input, message }] = result.issues;
  const field = path
    .map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${shortened(String(key))}`))
    .join("");
  throw new Refusal(
    field.replace(/^\./, "") || name,
    path.length > 0 ? path.at(-1)!.value : input,
    message,
  );
}

/** An object with these fields and no others. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries).join(", ");
  return v.pipe(
    v.custom((data) => !Array.isArray(data), `an object with ${names}`),
    v.strictObject(entries, ({ expected, path }) => {
      if (expected === "never") return `left out: the fields are ${names}`;
      return path ? "given" : `an object with ${names}`;
    }),
  );
}

/** Text or a number, cleaned up as people type it, and then held to `test`. */
export function coerced<Output>(
  clean: (text: string) => unknown,
  test: (cleaned: Output) => boolean,
  allowed: string,
): v.GenericSchema<unknown, Output> {
  return v.pipe(
    v.custom((data) => typeof data === "string" || Number.isFinite(data), allowed),
    v.transform((data) => clean(String(data)) as Output),
    v.check(test, allowed),
  );
}

/** A whole number within limits, written as a number or as text. */
export function wholeNumber(least: number, most: number): v.GenericSchema<unknown, number> {
  return coerced(
    (text) => (text.trim() ? Number(text) : NaN),
    (number: number) => Number.isInteger(number) && number >= least && number <= most,
    `a whole number from ${least} to ${most}`,
  );
}
