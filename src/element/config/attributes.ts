// The element's attributes: their names, and their text as people and templates write it.
import { DEFAULT_DELAYS } from "../../engine/rules.ts";
import { isFlagOn } from "../../shared/flags.ts";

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
  rows: 20,
  target: null,
  show: null,
  previews: 3,
  patterns: false,
  startPaused: false,
  storageKey: null,
  allowUndo: false,
} as const;

export type Property = keyof typeof DEFAULTS;
export const PROPERTIES = Object.keys(DEFAULTS) as readonly Property[];

/** A value for some of the properties, not yet checked. */
export type Values = Partial<Record<Property, unknown>>;

/** An element, or anything else that has attributes to read. */
export type Attributed = Pick<Element, "getAttribute">;

/** `clearDelay` is `clear-delay`. */
export function attributeFor(property: string): string {
  return property.replace(/(?<=[a-z])[A-Z]/, "-$&").toLowerCase();
}

const isFlag = (property: Property): boolean => DEFAULTS[property] === false;

/** Sets a property's attribute. Null, undefined and false remove it. */
export function reflect(element: Element, property: Property, value: unknown): void {
  const name = attributeFor(property);
  if (name !== property) element.removeAttribute(property);
  // Empty text turns a flag on, as it does in markup. To any other property it is no value.
  const isEmpty = value === "" && !isFlag(property);
  if (value == null || value === false || isEmpty) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : [value].flat().join(" "));
}

/** The quotes that a word processor puts in place of straight ones. HTML takes them for text. */
const CURLY_QUOTES = /^[“”„‘’]|[“”‘’]$/g;

function readAttribute(element: Attributed, property: Property): unknown {
  // Markup may use the property's name too, as in `storageKey="mine"`.
  const text = element.getAttribute(attributeFor(property)) ?? element.getAttribute(property);
  if (text === null) return isFlag(property) ? false : null;
  // These two are any text at all, and saves are found by their exact spelling.
  if (property === "storageKey") return text;
  if (property === "seed") return text.trim() ? text : null;
  const bare = text.trim().replace(CURLY_QUOTES, "");
  return isFlag(property) ? isFlagOn(bare) : bare || null;
}

/** Every attribute's text, or for a flag whether it is on. An empty value counts as absent. */
export function readAttributes(element: Attributed): Values {
  return Object.fromEntries(PROPERTIES.map((name) => [name, readAttribute(element, name)]));
}
