// The element's attributes, read into one checked value.
import { createGame } from "../engine/game.ts";
import { DEFAULT_DELAYS } from "../engine/rules.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { parseOrThrow, type Refusal, wholeNumber } from "../shared/validation.ts";

export interface Config {
  readonly setup: CleanSetup;
  readonly previews: number;
  readonly patterns: boolean;
  readonly startPaused: boolean;
  readonly storageKey: string | null;
  readonly allowUndo: boolean;
}

/** Each attribute's property, with the value that it has when the attribute is absent. */
export const DEFAULTS = {
  rules: "modern",
  seed: null,
  queue: null,
  held: null,
  board: null,
  level: 1,
  gravity: null,
  ...DEFAULT_DELAYS,
  goal: null,
  pieces: null,
  previews: 3,
  patterns: false,
  startPaused: false,
  storageKey: null,
  allowUndo: false,
} as const;
export type Property = keyof typeof DEFAULTS;
export const PROPERTIES = Object.keys(DEFAULTS) as Property[];

type Values = Partial<Record<Property, unknown>>;

/** An element, or anything else that has attributes to read. */
type Attributed = Pick<Element, "getAttribute">;

export function attributeFor(property: string): string {
  return property.replace(/(?<=[a-z])[A-Z]/, "-$&").toLowerCase();
}

/** A config as its properties give it. */
export function valuesOf(config?: Config): Values {
  return { ...DEFAULTS, ...config, ...config?.setup };
}

/** Sets a property's attribute. Null, undefined and false remove it. */
export function reflect(host: Element, property: Property, value: unknown): void {
  if (value == null || value === false) host.removeAttribute(attributeFor(property));
  else host.setAttribute(attributeFor(property), value === true ? "" : [value].flat().join(" "));
}

/** People and templates spell out a flag that is off. */
export function isFlagOn(text: string | null): boolean {
  return text !== null && !/^\s*(false|off|no|0)\s*$/i.test(text);
}

/** Templates write nothing for a value that is missing. */
function readAttribute(host: Attributed, property: Property): unknown {
  const text = host.getAttribute(attributeFor(property));
  if (DEFAULTS[property] === false) return isFlagOn(text);
  return text?.trim() ? text : null;
}

function check({
  previews,
  patterns,
  startPaused,
  storageKey,
  allowUndo,
  ...given
}: Values): Config {
  // A default that is spelled out is the same setup as one that is left out.
  const fields = Object.entries(createGame(given as CleanSetup).settings.setup);
  const setup = Object.fromEntries(
    fields.filter(([field, value]) => value !== DEFAULTS[field as Property]),
  );
  previews = parseOrThrow(wholeNumber(0, 5), previews ?? DEFAULTS.previews, "previews");
  return { setup, previews, patterns, startPaused, storageKey, allowUndo } as Config;
}

/** Reads the attributes. A bad one keeps its last good value, and adds its message to `errors`. */
export function readConfig(
  host: Attributed,
  previous: Config | undefined,
  errors: string[],
): Config {
  const given: Values = Object.fromEntries(
    PROPERTIES.map((property) => [property, readAttribute(host, property)]),
  );
  const lastGood = valuesOf(previous);
  for (;;) {
    try {
      return check(given);
    } catch (error) {
      const property = (error as Refusal).field.split("[")[0] as Property;
      // A board that was good may be too tall for new rules.
      const failedTwice = given[property] === lastGood[property];
      if (!failedTwice)
        errors.push((error as Refusal).message.replace(property, attributeFor(property)));
      given[property] = failedTwice ? null : lastGood[property];
    }
  }
}

/** What makes two setups the same challenge: all but how held keys repeat, which is the player's own affair. */
export function challengeOf(setup: CleanSetup): string {
  return JSON.stringify({ ...setup, das: undefined, arr: undefined, sdr: undefined });
}
