// The element's attributes: their defaults, and how their text is read and written.
import { DEFAULT_DELAYS } from "../../engine/rules.ts";
import { cleanSetup, type Setup } from "../../engine/setup.ts";
import { isFlagOn } from "../../shared/flags.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../../shared/validation.ts";
import { cleanShow } from "./show.ts";

/** The attributes that are a setup's fields, each with its value when absent. The engine checks them. */
export const SETUP_DEFAULTS = {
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
  rows: 20,
  target: null,
  clears: null,
  hold: null,
} satisfies Record<Exclude<keyof Setup, "active">, unknown>;

const flag = (given: unknown): boolean => given === true;

/** The other attributes, each with the function that checks it. It gets null for an absent one. */
export const OPTIONS = {
  show: cleanShow,
  previews: (given: unknown): number => parseOrThrow(wholeNumber(0, 5), given ?? 3, "previews"),
  patterns: flag,
  startPaused: flag,
  storageKey(given: unknown): string | null {
    if (typeof given !== "string") return null;
    if (given.trim()) return given;
    throw new Refusal("storageKey", given, "a name to keep the game under");
  },
  allowUndo: flag,
  share(given: unknown): string | null {
    if (given !== "") return given as string | null;
    throw new Refusal("share", given, "the address of falling-blocks.html");
  },
};

/** The attributes that only a feature acts on. `falling-blocks/core` refuses them. */
export const FEATURE_ATTRIBUTES = ["storageKey", "share"] as const;

export type Property = keyof typeof SETUP_DEFAULTS | keyof typeof OPTIONS;
export const PROPERTIES = Object.keys({ ...SETUP_DEFAULTS, ...OPTIONS }) as readonly Property[];

/** A value for some of the properties, not yet checked. */
export type Values = Partial<Record<Property, unknown>>;

/** An element, or anything else that has attributes to read. */
export type Attributed = Pick<Element, "getAttribute">;

/** `clearDelay` is `clear-delay`. */
export function attributeFor(property: string): string {
  return property.replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase();
}

const isFlag = (property: Property): boolean => (OPTIONS as Values)[property] === flag;

/** A list as an attribute's text. The engine cleans it first, as a board's row may be a list itself. */
function listText(property: Property, list: readonly unknown[]): string {
  if (property in OPTIONS) return list.join(" ");
  try {
    return [(cleanSetup({ [property]: list }) as Values)[property]].flat().join(" ");
  } catch {
    // Reading this attribute will fail too, and that reports the error to the page.
    return JSON.stringify(list);
  }
}

/** Sets a property's attribute. Null, undefined and false remove it. */
export function reflect(element: Element, property: Property, value: unknown): void {
  const name = attributeFor(property);
  // Empty text turns a flag on, as it does in markup. For any other property it means absent.
  const isAbsent = value == null || value === false || (value === "" && !isFlag(property));
  if (isAbsent || name !== property) element.removeAttribute(property);
  if (Array.isArray(value)) element.setAttribute(name, listText(property, value));
  else if (!isAbsent) element.setAttribute(name, value === true ? "" : `${value}`);
}

/** The quotes that a word processor puts in place of straight ones. HTML keeps them in the value. */
const CURLY_QUOTES = /^[“”„‘’]|[“”‘’]$/g;

function readAttribute(element: Attributed, property: Property): unknown {
  // Markup may use the property's name too, as in `storageKey="mine"`.
  const text = element.getAttribute(attributeFor(property)) ?? element.getAttribute(property);
  if (text === null) return null;
  // These two may be any text. They aren't trimmed, because saved games are stored under them.
  if (property === "storageKey") return text;
  if (property === "seed") return text.trim() ? text : null;
  const bare = text.trim().replace(CURLY_QUOTES, "");
  // A bare `share` looks like a flag, but it needs an address. It is kept, to be refused.
  if (property === "share") return bare;
  return isFlag(property) ? isFlagOn(bare) : bare || null;
}

/** Every attribute's text, or for a flag whether it is on. An empty value counts as absent. */
export function readAttributes(element: Attributed): Values {
  return Object.fromEntries(PROPERTIES.map((name) => [name, readAttribute(element, name)]));
}
