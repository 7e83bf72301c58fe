import { type Attributed, readAttributes } from "./attributes.ts";
import { cleanKeys, DEFAULT_KEYS, type Keys } from "./keys.ts";
import { type Options, repairOptions, valuesOf } from "./options.ts";
import { applySettings } from "./settings.ts";
import { cleanStrings, DEFAULT_STRINGS, type Strings } from "./strings.ts";

/** All that the page and the player have asked for, checked. A change makes a new one. */
export interface Config extends Options {
  /** The options without the player's settings. They name the save. */
  readonly page: Options;
  readonly pageKeys: Keys;
  readonly keys: Keys;
  readonly strings: Strings;
  readonly colours: "own" | "guides";
  /** A message for each value that was refused. */
  readonly errors: readonly string[];
}

/** The properties that have no attribute, as they were set. */
export interface Overrides {
  readonly keys?: unknown;
  readonly strings?: unknown;
  readonly settings?: unknown;
}

/** Reads attributes and properties. It never throws: a bad value leaves a good one in force. */
export function readConfig(element: Attributed, overrides: Overrides, previous?: Config): Config {
  const errors: string[] = [];

  function read<Value>(
    name: keyof Overrides,
    clean: (given: unknown) => Value,
    absent: Value,
    lastGood = absent,
  ): Value {
    try {
      return overrides[name] ? clean(overrides[name]) : absent;
    } catch (error) {
      errors.push(`${name}: ${(error as Error).message}`);
      return lastGood;
    }
  }

  const page = repairOptions(readAttributes(element), valuesOf(previous?.page), errors);
  const pageKeys = read("keys", cleanKeys, DEFAULT_KEYS, previous?.pageKeys);
  const texts = read("strings", cleanStrings, DEFAULT_STRINGS, previous?.strings);
  // A framework sets equal texts again and again. They stay one object, so that nothing is redrawn.
  const isSameTexts = previous && JSON.stringify(texts) === JSON.stringify(previous.strings);
  const strings = isSameTexts ? previous.strings : texts;

  function withSettings(settings: unknown): Options & Pick<Config, "keys"> {
    const { options, keys } = applySettings(page, settings);
    return { ...options, keys: keys ? cleanKeys(keys, pageKeys) : pageKeys };
  }

  const inForce = read("settings", withSettings, { ...page, keys: pageKeys });
  return { ...inForce, page, pageKeys, strings, colours: "own", errors };
}
