// The attributes' values, checked.
import { createGame } from "../../engine/game.ts";
import { type CleanSetup, cleanSetup } from "../../engine/setup.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../../shared/validation.ts";
import { attributeFor, DEFAULTS, PROPERTIES, type Values } from "./attributes.ts";
import { cleanShow } from "./show.ts";

export interface Options {
  /** It leaves out each field that is at its default, so that equal setups have equal JSON. */
  readonly setup: CleanSetup;
  readonly show: string | null;
  readonly previews: number;
  readonly patterns: boolean;
  readonly startPaused: boolean;
  readonly storageKey: string | null;
  readonly allowUndo: boolean;
}

/** Options as the element's properties give them. */
export function valuesOf(options?: Options): Values {
  const { setup, ...rest } = options ?? {};
  return { ...DEFAULTS, ...rest, ...setup };
}

/** A setup in its one written form, without the fields that spell out a default. */
export function shortSetup(given: unknown): CleanSetup {
  const defaults: Readonly<Record<string, unknown>> = DEFAULTS;
  const fields = Object.entries(cleanSetup(given));
  return Object.fromEntries(fields.filter(([field, value]) => value !== defaults[field]));
}

function cleanStorageKey(key: unknown): string | null {
  if (typeof key !== "string") return null;
  if (key.trim()) return key;
  throw new Refusal("storageKey", key, "a name to keep the game under");
}

/** Checks every value. Throws a `Refusal` for the first bad one. */
export function checkOptions(values: Values): Options {
  const { show, previews, patterns, startPaused, storageKey, allowUndo, ...fields } = values;
  return {
    // Creating a game finds the fields that are good alone but not together.
    setup: createGame(shortSetup(fields)).settings.setup,
    show: cleanShow(show),
    previews: parseOrThrow(wholeNumber(0, 5), previews ?? DEFAULTS.previews, "previews"),
    patterns: patterns === true,
    startPaused: startPaused === true,
    storageKey: cleanStorageKey(storageKey),
    allowUndo: allowUndo === true,
  };
}

/** Checks every value. A bad one adds its message to `errors`, and its last good value is used. */
export function repairOptions(values: Values, lastGood: Values, errors: string[]): Options {
  try {
    return checkOptions(values);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const property = PROPERTIES.find((name) => name === error.field.split("[")[0])!;
    // The last good value can fail too: a board may be too tall for new rules.
    const hasFailedTwice = values[property] === lastGood[property];
    if (!hasFailedTwice) errors.push(error.message.replace(property, attributeFor(property)));
    const substitute = hasFailedTwice ? null : lastGood[property];
    return repairOptions({ ...values, [property]: substitute }, lastGood, errors);
  }
}
