// Checking what people give us, and saying what is wrong with it.
import * as v from "valibot";

type Schema<Output> = v.GenericSchema<unknown, Output>;

const SHOWN_CHARACTERS = 40;

/** Longer text is refused unread, because tidying it up could take seconds. */
const LONGEST_TEXT = 1000;

function shortened(text: string): string {
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

/** A value as a message shows it: short, however long the value is. */
function shown(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") {
    const rest = value.length > SHOWN_CHARACTERS ? `… (${value.length} characters)` : "";
    return JSON.stringify(value.slice(0, SHOWN_CHARACTERS)) + rest;
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return value && typeof value === "object" ? "an object" : shortened(String(value));
}

/** Spells out control and invisible characters, as `\u001b`, because a terminal would obey them. */
export function printable(text: string, unwanted: RegExp = /[\p{C}\u2028\u2029]/gu): string {
  return text.replace(
    unwanted,
    (character) => `\\u${character.codePointAt(0)!.toString(16).padStart(4, "0")}`,
  );
}

/** Bad data. The message names the field, the value and what is allowed. */
export class Refusal extends Error {
  /** Where the bad value is, such as `level` or `inputs[3][1]`. */
  readonly field: string;

  constructor(field: string, value: unknown, allowed: string) {
    super(printable(`${field} is ${shown(value)}, but must be ${allowed}.`));
    this.field = printable(field);
  }
}

/**
 * Returns the data as the schema cleans it, or throws a `Refusal`.
 * A schema's messages say what it allows.
 */
export function parseOrThrow<Output>(schema: Schema<Output>, data: unknown, name: string): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const field = path
    .map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${shortened(String(key))}`))
    .join("")
    .replace(/^\./, "");
  const value = path.length > 0 ? path.at(-1)!.value : data;
  throw new Refusal(field || name, value, message);
}

/** An object with these fields and no others. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries).join(", ");
  return v.pipe(
    v.custom((data) => !Array.isArray(data), `an object with ${names}`),
    v.strictObject(entries, ({ expected, path }) => {
      if (expected === "never") return `left out: the fields are ${names}`;
      return path ? "given" : `an object with ${names}`;
    }),
  );
}

/** Text as people type it, or a number. `read` returns its clean form, or null if it has none. */
export function coerced<Output>(
  read: (text: string) => Output | null,
  allowed: string,
  longest: number = LONGEST_TEXT,
): Schema<Output> {
  const isReadable = (data: unknown): boolean =>
    typeof data === "string" ? data.length <= longest : Number.isFinite(data);
  return v.pipe(
    v.custom(isReadable, allowed),
    v.transform((data) => read(String(data))),
    v.custom<Output>((clean) => clean !== null, allowed),
  );
}

/** As `coerced`, for text with a number in it. "1.000" is refused: it is 1 or 1000, by country. */
export function numeric<Output>(
  read: (text: string) => Output | null,
  allowed: string,
): Schema<Output> {
  const isAmbiguous = (data: unknown): boolean =>
    typeof data === "string" && /\d[.,]\d{3}\b/.test(data.slice(0, LONGEST_TEXT));
  return v.pipe(
    v.custom(
      (data) => !isAmbiguous(data),
      'written without "." or ",", which could mark either decimals or thousands',
    ),
    coerced(read, allowed),
  );
}

/** The whole number that a text stands for, or null if it is none or is out of range. */
export function readWholeNumber(text: string, least: number, most: number): number | null {
  const number = text.trim() ? Number(text) : NaN;
  return Number.isInteger(number) && number >= least && number <= most ? number : null;
}

/** A whole number within limits, written as a number or as text. */
export function wholeNumber(least: number, most: number): Schema<number> {
  return numeric(
    (text) => readWholeNumber(text, least, most),
    `a whole number from ${least} to ${most}`,
  );
}
