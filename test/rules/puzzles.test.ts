import { expect, test } from "vitest";
import { PUZZLES } from "../../demo/puzzles/catalogue.ts";
import { solve } from "../../src/bot/index.ts";
import { createGame } from "../../src/engine/index.ts";
import { run } from "../../src/machine/index.ts";
import { recordingFor } from "../support/solutions.ts";

const gameOf = (id) => createGame(PUZZLES.find((puzzle) => puzzle.id === id).setup);
const underRules = (game, changes) => ({
  ...game,
  settings: { ...game.settings, rules: { ...game.settings.rules, ...changes } },
});

test.each(PUZZLES)("$title is won by its recording, with its last piece", (puzzle) => {
  const recording = recordingFor(puzzle);
  expect(run(recording)).toMatchObject({ result: "goal", inputCount: recording.inputs.length });
  expect(recording.inputs.filter(([, action]) => action === "hardDrop")).toHaveLength(
    puzzle.setup.pieces,
  );
});

test.each(PUZZLES)("$title is lost by dropping each piece as it comes", ({ setup }) => {
  const inputs = Array.from({ length: setup.pieces }, (_, index) => [250 * index, "hardDrop"]);
  expect(run({ version: 1, setup, inputs, until: 5000 }).result).toBe("out-of-pieces");
});

test.each([
  ["side-door", { kicks: false }],
  ["letterbox", { kicks: false }],
  ["letterbox", { turns: ["cw"] }],
  ["corkscrew", { kicks: false }],
  ["odd-one-out", { hold: false }],
])("%s has a solution, and none with %o", (id, changes) => {
  expect(solve(gameOf(id)).result).toBe("solved");
  expect(solve(underRules(gameOf(id), changes)).result).toBe("impossible");
});
