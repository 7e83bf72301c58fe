import type { GameLogic, GameMachine } from "../../machine/game-time.ts";
import { isEqual } from "../../shared/text.ts";
import { type Attributed, attributeFor, FEATURE_ATTRIBUTES, readAttributes } from "./attributes.ts";
import { cleanKeys, defaultKeysFor, type Keys } from "./keys.ts";
import { type Options, repairOptions, valuesOf } from "./options.ts";
import { applySettings, type PlayerOptions } from "./settings.ts";
import { cleanStrings, defaultStringsWith, type Strings } from "./strings.ts";

/** Everything that the page and the player have asked for, validated. It is never changed in place. */
export interface Config extends PlayerOptions {
  /** The options without the player's settings. Saved games are stored under these. */
  readonly page: Options;
  readonly pageKeys: Keys;
  readonly strings: Strings;
  /** A machine of one's own, or null for ours. */
  readonly machine: GameMachine | null;
  /** That machine, checked and ready for a driver. */
  readonly logic: GameLogic | null;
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

/** What a feature adds to the config. */
export interface FeatureConfig {
  /** Its texts, in English. */
  readonly strings?: Readonly<Record<string, string>>;
  /** Prepares the `machine` property for a driver. Throws for a machine that can't run a game. */
  logicOf?(machine: GameMachine): GameLogic;
}

/** The message for an attribute, property or method that `falling-blocks/core` doesn't have. */
export function needsFullEntry(name: string): string {
  return `${name} needs the full element: use "falling-blocks" or dist/falling-blocks.js, not the core.`;
}

const MISPLACED_FUMEN =
  "fumen belongs on a <falling-blocks-coach> for an exercise, or a <falling-blocks-diagram> for a picture.";

/**
 * Reads attributes and properties. It never throws: for a bad value it keeps the last good one, and
 * adds a message to `errors`.
 *
 * If nothing has changed, it returns `previous` itself, so that nothing is redrawn. That is common,
 * because frameworks set the same values at every render.
 */
export function readConfig(
  element: Attributed,
  overrides: Overrides,
  features: readonly FeatureConfig[],
  previous?: Config,
): Config {
  const errors = element.getAttribute("fumen") === null ? [] : [MISPLACED_FUMEN];

  /** Validates one of the properties that have no attribute. */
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

  const logicOf = features.find((feature) => feature.logicOf)?.logicOf;
  function cleanMachine(given: unknown): GameMachine | null {
    if (!logicOf) throw new Error(needsFullEntry("machine"));
    logicOf(given as GameMachine);
    return given as GameMachine;
  }

  const attributes = readAttributes(element);
  for (const name of FEATURE_ATTRIBUTES) {
    if (features.length > 0 || attributes[name] === null) continue;
    errors.push(needsFullEntry(attributeFor(name)));
    attributes[name] = null;
  }

  const machine = read("machine", cleanMachine, null, previous?.machine);
  const page = repairOptions(attributes, valuesOf(previous?.page), errors);
  const logic = machine && logicOf!(machine);
  const defaultKeys = defaultKeysFor(logic, overrides.keys);
  const pageKeys = read(
    "keys",
    (keys) => cleanKeys(keys, defaultKeys),
    defaultKeys,
    previous?.pageKeys,
  );
  const english = defaultStringsWith(features.map(({ strings }) => strings));
  const cleanTexts = (given: unknown): Strings => cleanStrings(given, english, features.length > 0);
  const texts = read("strings", cleanTexts, english, previous?.strings);
  const strings = isEqual(texts, previous?.strings) ? previous!.strings : texts;
  const withoutSettings: PlayerOptions = { ...page, keys: pageKeys, colours: "own" };
  const playerOptions = read(
    "settings",
    (given) => applySettings(page, pageKeys, given),
    withoutSettings,
  );

  const config = { ...playerOptions, page, pageKeys, strings, machine, logic, errors };
  // A machine can't be compared field by field, so it is compared by identity.
  const noMachine = { machine: null, logic: null };
  const isSame =
    machine === previous?.machine &&
    isEqual({ ...config, ...noMachine }, { ...previous, ...noMachine });
  return isSame ? previous : config;
}
