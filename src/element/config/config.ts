import { type GameMachine, machineSchema } from "../../machine/game-time.ts";
import { isEqual } from "../../shared/text.ts";
import { parseOrThrow } from "../../shared/validation.ts";
import { type Attributed, readAttributes } from "./attributes.ts";
import { cleanKeys, defaultKeysFor, type Keys } from "./keys.ts";
import { type Options, repairOptions, valuesOf } from "./options.ts";
import { applySettings, type Choices } from "./settings.ts";
import { cleanStrings, DEFAULT_STRINGS, type Strings } from "./strings.ts";

/** All that the page and the player have asked for, checked. A change makes a new one. */
export interface Config extends Choices {
  /** The options without the player's settings. They name the save. */
  readonly page: Options;
  readonly pageKeys: Keys;
  readonly strings: Strings;
  /** A learner's machine, or null for ours. */
  readonly machine: GameMachine | null;
  /** A message for each value that was refused. */
  readonly errors: readonly string[];
}

/** The properties that have no attribute, as they were set. */
export interface Overrides {
  readonly keys?: unknown;
  readonly strings?: unknown;
  readonly settings?: unknown;
  readonly machine?: unknown;
}

const MISPLACED_FUMEN =
  "fumen belongs on a <falling-blocks-coach> for an exercise, or a <falling-blocks-diagram> for a picture.";

/**
 * Reads attributes and properties. It never throws: a bad value leaves a good one in force.
 * A framework sets equal values again and again. They stay one object, so that nothing is redrawn.
 */
export function readConfig(element: Attributed, overrides: Overrides, previous?: Config): Config {
  const errors = element.getAttribute("fumen") === null ? [] : [MISPLACED_FUMEN];

  function read<Value>(
    name: keyof Overrides,
    clean: (given: unknown) => Value,
    absent: Value,
    lastGood = absent,
  ): Value {
    try {
      return overrides[name] ? clean(overrides[name]) : absent;
    } catch (error) {
      const { message } = error as Error;
      errors.push(message.startsWith(name) ? message : `${name}: ${message}`);
      return lastGood;
    }
  }

  const cleanMachine = (given: unknown): GameMachine | null =>
    parseOrThrow(machineSchema, given, "machine");
  const machine = read("machine", cleanMachine, null, previous?.machine);
  const page = repairOptions(readAttributes(element), valuesOf(previous?.page), errors);
  const defaultKeys = defaultKeysFor(machine);
  const pageKeys = read(
    "keys",
    (keys) => cleanKeys(keys, defaultKeys),
    defaultKeys,
    previous?.pageKeys,
  );
  const texts = read("strings", cleanStrings, DEFAULT_STRINGS, previous?.strings);
  const strings = isEqual(texts, previous?.strings) ? previous!.strings : texts;
  const noChoices: Choices = { ...page, keys: pageKeys, colours: "own" };
  const choices = read("settings", (given) => applySettings(page, pageKeys, given), noChoices);

  const config = { ...choices, page, pageKeys, strings, machine, errors };
  const isSame =
    machine === previous?.machine &&
    isEqual({ ...config, machine: null }, { ...previous, machine: null });
  return isSame ? previous : config;
}
