import { expect, test } from "vitest";
import { PUZZLES } from "../../demo/puzzles/catalogue.ts";
import { placements, solve } from "../../src/bot/index.ts";
import { createGame, describe, hold, spawn } from "../../src/engine/index.ts";

/** Every way to win, each as the cells of its pieces in order. */
function solutionsOf(waiting) {
  const { result } = describe(waiting);
  if (result) return result === "goal" ? [""] : [];
  if (solve(waiting).result === "impossible") return [];
  const game = spawn(waiting);
  const choices = hold(game) === game ? [game] : [game, spawn(hold(game))];
  return choices
    .filter((choice) => describe(choice).active)
    .flatMap((choice) => placements(choice))
    .flatMap(({ cells, game }) => solutionsOf(game).map((rest) => `${[...cells].sort()} ${rest}`));
}

test.each(PUZZLES)(
  "$title has the same solutions on its short board as on a full one",
  (puzzle) => {
    const [short, full] = [puzzle.setup.rows, 20].map(
      (rows) => new Set(solutionsOf(createGame({ ...puzzle.setup, rows }))),
    );
    expect(puzzle.setup.rows).toBeLessThanOrEqual(12);
    expect(full.size).toBeGreaterThan(0);
    expect(short).toEqual(full);
  },
);
