import { expect, test } from "vitest";
import { readConfig } from "../../src/element/config/config.ts";
import { decide } from "../../src/element/decision.ts";

const configOf = ({ settings, ...attributes }) =>
  readConfig({ getAttribute: (name) => attributes[name] ?? null }, { settings });

const A = { "storage-key": "a" };
const FRESH = { isBegun: false, hasUnsavedMove: false };
const SAVED = { ...FRESH, isBegun: true };
const UNSAVED = { ...SAVED, hasUnsavedMove: true };

test.each([
  ["there is no game yet", A, undefined, "restart", "restore"],
  ["nothing has changed", A, SAVED, "keep", "restore"],
  ["a move is waiting to be saved", A, UNSAVED, "keep", "keep"],
  ["the look changes", { ...A, previews: "1", show: "board" }, FRESH, "keep", "restore"],
  ["a default is spelled out", { ...A, level: "01", rows: "20" }, UNSAVED, "keep", "keep"],
  ["the setup changes", { ...A, level: "2" }, UNSAVED, "restart", "restore"],
  ["the key changes", { "storage-key": "b" }, UNSAVED, "restart", "restore"],
  ["the key goes", {}, UNSAVED, "restart", "restore"],
  ["held keys change before a move", { ...A, das: "50" }, FRESH, "restart", "restore"],
  ["held keys change after one", { ...A, das: "50" }, UNSAVED, "keep", "keep"],
  [
    "the player's gravity changes before a move",
    { ...A, settings: { gravity: 9 } },
    FRESH,
    "restart",
    "restore",
  ],
  [
    "the player's gravity changes after one",
    { ...A, settings: { gravity: 9 } },
    UNSAVED,
    "keep",
    "keep",
  ],
])("when %s", (_, now, game, alone, withStoredGame) => {
  const situation = { before: game && configOf(A), now: configOf(now), game };
  expect(decide({ ...situation, hasStoredGame: false })).toBe(alone);
  expect(decide({ ...situation, hasStoredGame: true })).toBe(withStoredGame);
});
