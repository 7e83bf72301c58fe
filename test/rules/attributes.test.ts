// Attributes as people and templates really write them.
import { expect, test } from "vitest";
import { attributeFor } from "../../src/element/config/attributes.ts";
import { readConfig } from "../../src/element/config/config.ts";
import { savedGames } from "../../src/features/saved-games/feature.ts";

/** As in HTML, the case of an attribute's name doesn't matter. */
const configOf = (attributes, overrides = {}) =>
  readConfig({ getAttribute: (name) => attributes[name.toLowerCase()] ?? null }, overrides, [
    savedGames,
  ]);

test.each([
  [{ "start-paused": "null" }, {}],
  [{ patterns: "undefined" }, {}],
  [{ "allow-undo": "“false”" }, {}],
  [{ "allow-undo": "“”" }, { "allow-undo": "" }],
  [{ goal: "“lines:40”" }, { goal: "lines:40" }],
  [{ storagekey: "k" }, { "storage-key": "k" }],
  [
    { cleardelay: "0", allowundo: "" },
    { "clear-delay": "0", "allow-undo": "" },
  ],
  [{ show: " Next,SCORE " }, { show: "next score" }],
])("%j is %j", (written, clean) => {
  expect(configOf(written)).toEqual({ ...configOf(clean), errors: [] });
});

test.each([
  [{ share: "" }, 'share is "", but must be the address of falling-blocks.html.'],
  [{ "storage-key": "" }, 'storage-key is "", but must be a name to keep the game under.'],
  [{ show: "board scores" }, 'show is "scores", but must be board, or some of status, goal'],
  [{ goal: "shape" }, 'goal is "shape", but must be given with a target.'],
  [{ rows: "6", board: "X......... ".repeat(7) }, "but must be at most 6 rows high."],
])("%j gets a message", (attributes, message) => {
  expect(configOf(attributes).errors).toEqual([expect.stringContaining(message)]);
});

test("bad settings get a message, and leave the page's own in force", () => {
  const config = configOf({ das: "100" }, { settings: { das: 50, level: 9 } });
  expect([config.setup, config.errors]).toEqual([{ das: 100 }, [expect.stringContaining("level")]]);
});

test("the texts of optional parts pass through, but a misspelt one of the game's doesn't", () => {
  expect(configOf({}, { strings: { "coach.hint": "Tipp" } }).strings["coach.hint"]).toBe("Tipp");
  expect(configOf({}, { strings: { pasued: "Pause" } }).errors).toHaveLength(1);
});

test("each capital of a property's name starts a word of its attribute", () => {
  expect(["level", "clearDelay", "maxLockDelay"].map(attributeFor)).toEqual([
    "level",
    "clear-delay",
    "max-lock-delay",
  ]);
});
