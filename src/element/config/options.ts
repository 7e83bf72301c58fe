// The attributes' values, checked.
import { createGame } from "../../engine/game.ts";
import { type CleanSetup, cleanSetup } from "../../engine/setup.ts";
import { Refusal } from "../../shared/validation.ts";
import { attributeFor, OPTIONS, type Property, SETUP_DEFAULTS, type Values } from "./attributes.ts";

type OptionName = keyof typeof OPTIONS;

export type Options = { readonly [Name in OptionName]: ReturnType<(typeof OPTIONS)[Name]> } & {
  /** It leaves out each field that is at its default, so that equal setups have equal JSON. */
  readonly setup: CleanSetup;
};

/** Options as the element's properties give them. */
export function valuesOf(options?: Options): Values {
  const { setup, ...rest } = options ?? {};
  return { ...SETUP_DEFAULTS, ...rest, ...setup };
}

/** A setup in canonical form, without the fields that are at their default. */
export function shortSetup(given: unknown): CleanSetup {
  const defaults: Readonly<Record<string, unknown>> = SETUP_DEFAULTS;
  const fields = Object.entries(cleanSetup(given));
  return Object.fromEntries(fields.filter(([field, value]) => value !== defaults[field]));
}

/** A text for comparing setups. It ignores key repeat, which doesn't make it a different game. */
export function fingerprintOf(setup: CleanSetup): string {
  return JSON.stringify({ ...setup, das: undefined, arr: undefined, sdr: undefined });
}

/** Checks every value. Throws a `Refusal` for the first bad one. */
export function checkOptions(values: Values): Options {
  const fields = Object.entries(values).filter(([name]) => name in SETUP_DEFAULTS);
  // Creating a game finds the fields that are valid alone but not together.
  const { setup } = createGame(shortSetup(Object.fromEntries(fields))).settings;
  const options = Object.entries(OPTIONS).map(([name, clean]) => [
    name,
    clean(values[name as OptionName]),
  ]);
  return { ...Object.fromEntries(options), setup };
}

/** Checks every value. A bad one adds its message to `errors`, and its last good value is used. */
export function repairOptions(values: Values, lastGood: Values, errors: string[]): Options {
  try {
    return checkOptions(values);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const property = error.field.split("[")[0] as Property;
    // The attribute is absent already, so there is nothing to fall back to.
    if (values[property] == null) throw error;
    // The last good value can fail too: a board may be too tall for new rules.
    const hasFailedTwice = values[property] === lastGood[property];
    if (!hasFailedTwice) errors.push(error.message.replace(property, attributeFor(property)));
    const substitute = hasFailedTwice ? null : lastGood[property];
    return repairOptions({ ...values, [property]: substitute }, lastGood, errors);
  }
}
