import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inRoot } from "../../build/paths.ts";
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

describe("a translator", () => {
  const files = readdirSync(inRoot("src"), { recursive: true })
    .filter((file) => file.endsWith("strings.ts"))
    .map((file) => `src/${file.replaceAll("\\", "/")}`);

  /** Each text that has a comment on the line above it. */
  const commented = files.flatMap((file) => {
    const source = readFileSync(inRoot(file), "utf8");
    const matches = source.matchAll(/^ {2}\/\*\* (.+) \*\/\n {2}"?([\w.]+)"?:\s+"/gm);
    return [...matches].map(([, context, name]) => ({ file, context, name }));
  });
  const contextOf = (wanted) => commented.find(({ name }) => name === wanted)?.context;

  test("has a line of context for each English text", () => {
    expect(Object.keys(ENGLISH).filter((name) => !contextOf(name))).toEqual([]);
  });

  test("is told there what each placeholder stands for", () => {
    const unexplained = Object.entries(shapeOf(ENGLISH)).flatMap(([name, placeholders]) =>
      placeholders
        .filter((placeholder) => !contextOf(name)?.includes(placeholder))
        .map((placeholder) => `${placeholder} in ${name}`),
    );
    expect(unexplained).toEqual([]);
  });

  test("finds those lines from the docs", () => {
    const page = readFileSync(inRoot("docs/translating.md"), "utf8");
    expect(commented.filter(({ file }) => !page.includes(file))).toEqual([]);
  });
});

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

  test("has different words for playing a game and for watching one", () => {
    const names = ["play", "playAgain", "watch", "watchAgain", "diagram.play"];
    expect(new Set(names.map((name) => strings[name])).size).toBe(names.length);
  });
});
