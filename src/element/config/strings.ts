import * as v from "valibot";
import { SPOKEN_STRINGS } from "../speech/strings.ts";
import { SHOWN_STRINGS } from "../view/strings.ts";
import { COMMAND_STRINGS } from "./command-strings.ts";
import { parseOverrides } from "./overrides.ts";

/** Every text that the element shows or says. A name in braces stands for a value. */
export const DEFAULT_STRINGS = {
  ...COMMAND_STRINGS,
  ...SHOWN_STRINGS,
  ...SPOKEN_STRINGS,
};

/** A name with a dot, such as `coach.hint`, is a text of an optional part, which reads it here. */
export type Strings = Readonly<Record<keyof typeof DEFAULT_STRINGS, string>> &
  Readonly<Record<`${string}.${string}`, string>>;

/** The default texts with some replaced. Throws a `Refusal`. */
export function cleanStrings(given: unknown): Strings {
  const text = v.custom<string>((value) => typeof value === "string", "text");
  const dottedNames = Object.keys(Object(given)).filter((name) => name.includes("."));
  const names = [...Object.keys(DEFAULT_STRINGS), ...dottedNames];
  return { ...DEFAULT_STRINGS, ...parseOverrides(names, text, given, "strings") };
}
