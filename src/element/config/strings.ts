import * as v from "valibot";
import { SPOKEN_STRINGS } from "../speech/strings.ts";
import { SHOWN_STRINGS } from "../view/strings.ts";
import { COMMAND_STRINGS } from "./command-strings.ts";
import { parseOverrides } from "./overrides.ts";

/** Every text that the core shows or says. A name in braces stands for a value. */
const CORE_STRINGS = {
  ...COMMAND_STRINGS,
  ...SHOWN_STRINGS,
  ...SPOKEN_STRINGS,
};

/** The features' texts. The `falling-blocks` entry adds their names to this interface. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface FeatureStrings {}

/** A name with a dot, such as `coach.hint`, is a text of another element, which reads it here. */
export type Strings = Readonly<Record<keyof typeof CORE_STRINGS | keyof FeatureStrings, string>> &
  Readonly<Record<`${string}.${string}`, string>>;

/** The English texts of the core and of these features. */
export function defaultStringsWith(featureStrings: readonly (object | undefined)[]): Strings {
  return Object.assign({}, CORE_STRINGS, ...featureStrings);
}

/**
 * The defaults with some texts replaced. Throws a `Refusal`. Without the features, an unknown name
 * is accepted: a language pack has their texts too.
 */
export function cleanStrings(given: unknown, defaults: Strings, hasFeatures: boolean): Strings {
  const text = v.custom<string>((value) => typeof value === "string", "text");
  const extra = Object.keys(Object(given)).filter((name) => name.includes(".") || !hasFeatures);
  const names = [...Object.keys(defaults), ...extra];
  return { ...defaults, ...parseOverrides(names, text, given, "strings") };
}
