import { type Config, readConfig } from "./config.ts";
import { cleanKeys, DEFAULT_KEYS, type Keys } from "./keys.ts";
import { cleanStrings, DEFAULT_STRINGS, type Strings } from "./strings.ts";

/** All that the page has asked of the element, checked. A change makes a new one. */
export interface Preferences {
  readonly config: Config;
  readonly keys: Keys;
  readonly strings: Strings;
  /** A message for each value that was refused. */
  readonly errors: readonly string[];
}

/** The two properties that have no attribute, as the page set them. */
export interface Overrides {
  keys?: unknown;
  strings?: unknown;
}

/** Reads attributes and properties. It never throws: a bad value leaves the last good one in force. */
export function readPreferences(
  host: Element,
  overrides: Overrides,
  previous: Preferences | undefined,
): Preferences {
  const errors: string[] = [];
  function read<Value>(
    name: keyof Overrides,
    clean: (given: unknown) => Value,
    defaults: Value,
  ): Value {
    try {
      return overrides[name] ? clean(overrides[name]) : defaults;
    } catch (error) {
      errors.push(`${name}: ${(error as Error).message}`);
      return (previous?.[name] as Value) ?? defaults;
    }
  }
  return {
    config: readConfig(host, previous?.config, errors),
    keys: read("keys", cleanKeys, DEFAULT_KEYS),
    strings: read("strings", cleanStrings, DEFAULT_STRINGS),
    errors,
  };
}
