import { expect, test } from "vitest";
import { readConfig } from "../../src/element/config/config.ts";
import { asksForAnother, restartsForTiming } from "../../src/element/decision.ts";
import { savedGames } from "../../src/features/saved-games/feature.ts";

const configOf = ({ settings, ...attributes }) =>
  readConfig({ getAttribute: (name) => attributes[name] ?? null }, { settings }, [savedGames]);

const A = { "storage-key": "a" };

test.each([
  ["nothing has changed", A, false, false],
  ["the look changes", { ...A, previews: "1", show: "board" }, false, false],
  ["a default is spelled out", { ...A, level: "01", rows: "20" }, false, false],
  ["the setup changes", { ...A, level: "2" }, true, true],
  ["the key changes", { "storage-key": "b" }, true, true],
  ["the key goes", {}, true, true],
  ["held keys change", { ...A, das: "50" }, true, false],
  ["the player's gravity changes", { ...A, settings: { gravity: 9 } }, true, false],
])("when %s", (_, attributes, replacesNewGame, replacesBegunGame) => {
  const [before, now] = [configOf(A), configOf(attributes)];
  const replaces = (isBegun) =>
    asksForAnother(before, now) || restartsForTiming(before, now, isBegun);
  expect([replaces(false), replaces(true)]).toEqual([replacesNewGame, replacesBegunGame]);
});
