import { describe, expect, test } from "vitest";
import { ENGLISH as COACH } from "../../src/coach/strings.ts";
import { ENGLISH as DIAGRAM } from "../../src/diagram/strings.ts";
import { cleanStrings, defaultStringsWith } from "../../src/element/config/strings.ts";
import { FEATURES } from "../../src/element/element.ts";
import "../../src/element/index.ts";
import { ENGLISH as SETTINGS } from "../../src/settings/strings.ts";
import { LOCALES } from "../support/locales.ts";

const DEFAULT_STRINGS = defaultStringsWith(FEATURES.map(({ strings }) => strings));
const ENGLISH = { ...DEFAULT_STRINGS, ...SETTINGS, ...COACH, ...DIAGRAM };

/** Each name with the placeholders of its text, in any order. */
const shapeOf = (strings) =>
  Object.fromEntries(
    Object.entries(strings).map(([name, text]) => [name, (text.match(/\{.*?\}/g) ?? []).sort()]),
  );

describe.each(Object.entries(LOCALES))("%s", (_, strings) => {
  test("has the English names and placeholders, and no others", () => {
    expect(shapeOf(strings)).toEqual(shapeOf(ENGLISH));
    expect(strings.facings.split(",")).toHaveLength(4);
  });

  test("is taken whole by the element", () => {
    expect(cleanStrings(strings, DEFAULT_STRINGS, true)).toEqual(strings);
  });

  test("gives each button a name of its own", () => {
    const buttons = "left right down rotateCw rotateCcw hardDrop hold pause resume reset undo";
    expect(new Set(buttons.split(" ").map((name) => strings[name])).size).toBe(11);
  });
});
