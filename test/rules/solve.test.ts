import { placements, solve } from "falling-blocks/bot";
import { createGame, describe, hold, LETTERS, shift, spawn } from "falling-blocks/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canBeWon } from "../support/plain-search.ts";
import { play, started, times } from "./support.ts";

const resultOf = (setup, ...actions) =>
  play({ ...setup, gravity: "off", clearDelay: 0 }, actions).result;

/** The solver's verdict. A solution is played through the machine first, and must win. */
function verdictOf(setup, options) {
  const { result, actions } = solve(createGame(setup), options);
  if (result === "solved") expect(resultOf(setup, actions)).toBe("goal");
  else expect(actions).toEqual([]);
  return result;
}

test("it wins 514 of this opening's 840 queues, as solution-finder does", () => {
  const board = "XXXXX____X XXXXXX___X XXXXXXX__X XXXXXX___X";
  const longer = (queue) =>
    LETTERS.filter((next) => !queue.includes(next)).map((next) => queue + next);
  const queues = LETTERS.flatMap(longer).flatMap(longer).flatMap(longer);
  const verdicts = queues.map((queue) => verdictOf({ board, queue, pieces: 3, goal: "clear" }));
  expect(verdicts.filter((verdict) => verdict === "solved")).toHaveLength(514);
  expect(verdicts.filter((verdict) => verdict === "impossible")).toHaveLength(840 - 514);
});

test.each(["a", "b", "c"])("it finds a ten-piece perfect clear for the seed %s", (seed) => {
  expect(verdictOf({ seed, goal: "clear", pieces: 10 })).toBe("solved");
});

test("it plays a long game of lines", () => {
  expect(verdictOf({ goal: "lines:40", pieces: 120 })).toBe("solved");
});

const row = fc.constantFrom(
  ...["XXXXXX....", "XXXXXXXX..", "XXXXXX..XX", "XXXXXXX..X", "XXXXXXX...", "XXXXXXXXX."],
  ...["XXXXXXXX.X", "..XXXXXX..", "XXXXXXXXXX", "..........", "..XXXXXXXX"],
);
const puzzles = fc.record(
  {
    rules: fc.constantFrom("modern", "modern", "teaching"),
    board: fc.array(row, { minLength: 1, maxLength: 4 }),
    queue: fc.stringMatching(/^[IOOTSJL]{2,3}$/),
    held: fc.constantFrom(...LETTERS),
    rows: fc.constant(6),
    pieces: fc.constant(2),
  },
  { requiredKeys: ["rules", "board", "queue", "pieces"] },
);

test.each(["clear", "lines:2", "lines:3"])("for %s it agrees with trying everything", (goal) => {
  const verdicts = fc.sample(puzzles, { seed: 15, numRuns: 150 }).map((puzzle) => {
    const setup = { ...puzzle, goal };
    const expected = canBeWon(createGame(setup), placements) ? "solved" : "impossible";
    expect(verdictOf(setup), JSON.stringify(setup)).toBe(expected);
    return expected;
  });
  expect(new Set(verdicts).size).toBe(2);
});

test("it builds any board that play has built, cleared rows and all", () => {
  const picks = fc.array(fc.nat(), { minLength: 2, maxLength: 2 });
  const property = fc.property(puzzles, picks, fc.boolean(), (puzzle, picks, hasLetters) => {
    let game = started(puzzle);
    for (const pick of picks) {
      const start = pick % 3 ? game : spawn(hold(game));
      fc.pre(start.active !== null);
      game = spawn(placements(start).at(pick % placements(start).length).game);
    }
    const target = describe(game).board.map((row) => (hasLetters ? row : row.replace(/\w/g, "X")));
    fc.pre(target.slice(0, 20 - (puzzle.rows ?? 20)).every((row) => !/\w/.test(row)));
    expect(verdictOf({ ...puzzle, goal: "shape", target })).toBe("solved");
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});

test.each([
  ["a letter that no piece has", { queue: "OO", target: "TT........ TT........" }],
  ["a block in mid-air", { queue: "OO", target: "XX........ XX........ .........." }],
  ["a full row", { target: "XXXXXXXXXX XX........", pieces: 50 }],
])("a target with %s is impossible", (_, setup) => {
  expect(verdictOf({ goal: "shape", pieces: 2, ...setup })).toBe("impossible");
});

test("it joins two gaps by clearing the row between them", () => {
  // The gaps hold 6 cells and 2, which whole pieces can fill only once the full row has gone.
  const board = "XXXXXX.... XXXXXXXX.. XXXXXXXXXX XXXXXXXX..";
  expect(verdictOf({ board, queue: "IO", pieces: 2, goal: "clear" })).toBe("solved");
});

test("an odd number of cells can never be cleared, however many pieces there are", () => {
  expect(verdictOf({ board: "X.........", goal: "clear", pieces: 1000 })).toBe("impossible");
});

test("it starts from where the piece is, and knows that Hold is spent", () => {
  const setup = { board: "XXXXXX....", queue: "IO", pieces: 1, goal: "clear" };
  expect(solve(shift(started(setup), 1)).actions).toEqual(["right", "right", "hardDrop"]);
  expect(solve(spawn(hold(started(setup)))).result).toBe("impossible");
  expect(solve(createGame({ ...setup, queue: "OI" })).actions[0]).toBe("hold");
});

test("a game that is over is solved or impossible, by its result", () => {
  const game = started({ board: "XXXXXX....", queue: "I", pieces: 1, goal: "clear" });
  const verdicts = placements(game).map((placement) => solve(placement.game).result);
  expect(verdicts.sort()).toEqual([...times(16, "impossible"), "solved"]);
});

test("its limit counts positions, so it gives up at the same place every time", () => {
  const setup = { seed: "a", goal: "clear", pieces: 10 };
  const verdicts = () => [1, 9, 50_000].map((limit) => verdictOf(setup, { limit }));
  expect(times(2, verdicts)).toEqual(times(2, ["unknown", "unknown", "solved"]));
  expect(solve(createGame(setup))).toEqual(solve(createGame(setup)));
});

test.each([
  [{ goal: "lines:4" }, {}, /^pieces is missing/],
  [{ pieces: 3 }, {}, /^goal is missing/],
  [{ pieces: 3, goal: "time:9" }, {}, /^goal is "time:9"/],
  [{ pieces: 3, goal: "clear" }, { limit: 0 }, /^limit is 0/],
  [{ pieces: 3, goal: "clear" }, { timeout: 5 }, /^timeout is 5/],
])("it refuses %j with %j", (setup, options, message) => {
  expect(() => solve(createGame(setup), options)).toThrow(message);
});
