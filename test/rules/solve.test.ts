import { chances, chancesInSteps, placements, solve } from "falling-blocks/bot";
import { createGame, describe, hold, LETTERS, shift, spawn } from "falling-blocks/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LOST } from "../../src/bot/aim.ts";
import { attempt } from "../../src/bot/attempts.ts";
import { Dealer, lettersToCome } from "../../src/bot/deals.ts";
import { ANY_EFFORT, Memory } from "../../src/bot/memory.ts";
import { buildingOrder } from "../../src/bot/order.ts";
import { easiestWays } from "../../src/bot/placements.ts";
import { aimOf, solving } from "../../src/bot/search.ts";
import { finishNow } from "../../src/bot/work.ts";
import { canBeWon, effortOf, leastEffort } from "../support/plain-search.ts";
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

const OPENING = "XXXXX____X XXXXXX___X XXXXXXX__X XXXXXX___X";
const countOf = (actions, name) => actions.filter((action) => action === name).length;

function effortOfWin(actions) {
  const turns = actions.join(" ").split(/(?<=hardDrop) /);
  return turns.reduce((sum, turn) => sum + effortOf(turn.split(" ")), 0);
}

test.each([
  [{ board: "XXXXXXXXXX XXXXXX....", goal: "clear" }],
  [{ board: "XXXXXXXXXX XXXXXX....", goal: "clear", clears: "1" }],
  [{ board: "XXXXXXXXXX XXXXXX....", goal: "shape", target: "XXXXXXXXXX XXXXXXIIII" }],
])("chances counts the full row of %j as cleared", (setup) => {
  expect(chances({ ...setup, pieces: 1 })).toEqual({ wins: 12, total: 42 });
});

test("a full row counts towards a goal of lines, in chances", () => {
  const setup = { board: "XXXXXX....", pieces: 1, goal: "lines:1" };
  const withFullRow = { board: "XXXXXXXXXX XXXXXX....", pieces: 1, goal: "lines:2" };
  expect(chances(withFullRow)).toEqual(chances(setup));
});

test("an opening's chances are 514 of 840, as solution-finder counts them", () => {
  expect(chances({ board: OPENING, pieces: 3, goal: "clear" })).toEqual({ wins: 514, total: 840 });
});

test.each([
  { board: "XXXXX....X XXXXX....X", goal: "clear", held: "J" },
  { board: "XXXXX....X XXXXX....X", goal: "lines:1", hold: "off", rules: "teaching" },
  { board: "XXX....XXX XXXX.XXXXX", clears: "tss", hold: "off" },
])("the chances of %j are those of trying everything", (puzzle) => {
  const setup = { ...puzzle, pieces: 2, rows: 6 };
  const longer = (queue) =>
    LETTERS.filter((next) => !queue.includes(next)).map((next) => queue + next);
  const queues = LETTERS.flatMap(longer).flatMap(longer);
  const wins = queues.filter((queue) => canBeWon(createGame({ ...setup, queue }), placements));
  expect(wins.length).toBeGreaterThan(0);
  expect(chances(setup)).toEqual({ wins: wins.length, total: 210 });
});

test("chances can be worked out a little at a time", () => {
  const work = chancesInSteps({ board: OPENING, pieces: 3, goal: "clear" });
  let steps = 0;
  let step;
  while (!(step = work.next()).done) steps++;
  expect(steps).toBeGreaterThanOrEqual(840);
  expect(step.value.wins).toBe(514);
});

test.each([
  [{ goal: "clear" }, /^pieces is missing/],
  [{ goal: "clear", pieces: 8 }, /^pieces is 8, .* 1 to 7/],
  [{ goal: "clear", pieces: 2, queue: "IO" }, /^queue is "IO"/],
  [{ pieces: 2 }, /^goal is missing/],
])("chances refuses %j", (setup, message) => {
  expect(() => chances(setup)).toThrow(message);
});

test("with no limit on pieces it finds the short win", () => {
  const setup = { seed: "c0", goal: "clear", board: OPENING };
  const { actions } = solve(createGame(setup));
  expect(resultOf(setup, actions)).toBe("goal");
  expect(countOf(actions, "hardDrop")).toBe(3);
});

test.each([
  { clears: "tsd", queue: "ILJSZOT", pieces: 7 },
  { clears: "4", seed: "well" },
])("it builds up to the clears of %j from an empty board", (setup) => {
  expect(verdictOf(setup)).toBe("solved");
});

test.each([
  { clears: "tst", pieces: 14, seed: "h1" },
  { clears: "tsd tsd", pieces: 14, seed: "h0" },
])("it soon builds the slots for %j, as a coach must to deal it", (setup) => {
  const { turns } = finishNow(solving(createGame(setup), 100_000, { anyWin: true }));
  expect(
    resultOf(
      setup,
      turns.flatMap(({ actions }) => actions),
    ),
  ).toBe("goal");
});

test.each(["a", "b", "c"])("it finds a ten-piece perfect clear for the seed %s", (seed) => {
  expect(verdictOf({ seed, goal: "clear", pieces: 10 })).toBe("solved");
});

test("it soon builds a shape whose pieces the cleared rows have cut", () => {
  const setup = { seed: "shape 14", pieces: 14, goal: "shape", target: "T..ZZ..SSI" };
  expect(verdictOf(setup, { limit: 120_000 })).toBe("solved");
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
    hold: fc.constantFrom("on", "on", "off"),
    rows: fc.constant(6),
    pieces: fc.constant(2),
  },
  { requiredKeys: ["rules", "board", "queue", "pieces"] },
);

/** Boards that one or two pieces might clear. One has a block in mid-air, and one a full row. */
const clearable = fc.constantFrom(
  "XXXXXX.... XXXXXX....",
  "XXXXXX.... XXXXXXXX.. XXXXXXXX..",
  "XXXXXXX... XXXXXXXXX.",
  "XXXXXXXX.. XXXXXXXX.. ..........",
  "XXXXXXXXXX XXXXXX....",
);
const evenPuzzles = fc.tuple(puzzles, clearable).map(([puzzle, board]) => ({ ...puzzle, board }));

/** Slots that a T can spin into, can only drop into, or can't reach, with and without a roof. */
const slots = fc.constantFrom(
  "XXXX...... XXX...XXXX XXXX.XXXXX",
  "XXX...XXXX XXXX.XXXXX",
  "XXXX.X.... XXX...XXXX XXXX.XXXXX",
  "XXXX...... XXX...XX.. XXXX.XXX..",
  "XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX",
  "XX.....XXX .XXXXXXXXX",
);
const spinPuzzles = fc
  .tuple(puzzles, slots, fc.stringMatching(/^[IOSJL]?T[OTL]?$/))
  .map(([puzzle, board, queue]) => ({ ...puzzle, board, queue, rows: 8 }));

test.each([
  [{ goal: "clear" }, evenPuzzles],
  [{ goal: "lines:2" }, puzzles],
  [{ goal: "lines:3" }, puzzles],
  [{ clears: "1 1" }, puzzles],
  [{ goal: "clear", clears: "2" }, evenPuzzles],
  [{ clears: "tss" }, spinPuzzles],
  [{ clears: "tsd" }, spinPuzzles],
  [{ clears: "tst" }, spinPuzzles],
  [{ goal: "shape", target: "XXXX......", clears: "tsd" }, spinPuzzles],
])("for %j its win is as short and as easy as trying everything finds", (goal, arbitrary) => {
  const verdicts = fc.sample(arbitrary, { seed: 15, numRuns: 50 }).map((puzzle) => {
    const setup = { ...puzzle, ...goal };
    const game = createGame(setup);
    const least = leastEffort(game, easiestWays);
    const { result, actions } = solve(game);
    const name = JSON.stringify(setup);
    expect(result, name).toBe(least < Infinity ? "solved" : "impossible");
    if (result === "solved") {
      expect(resultOf(setup, actions), name).toBe("goal");
      expect(effortOfWin(actions), name).toBe(least);
    }
    return result;
  });
  expect(new Set(verdicts).size).toBe(2);
});

test("of an opening's wins it gives the one with the fewest tucks, then the fewest Holds", () => {
  /** Only what stays within the opening's four rows can win, which keeps trying everything quick. */
  const lowWays = (game) =>
    easiestWays(game).filter(({ cells }) => cells[0][0] >= 16 + game.table.lines);
  const queues = fc.sample(fc.shuffledSubarray([...LETTERS], { minLength: 4, maxLength: 4 }), {
    seed: 15,
    numRuns: 60,
  });
  const efforts = queues.map((queue) => {
    const game = createGame({ board: OPENING, queue, pieces: 3, goal: "clear" });
    const { result, actions } = solve(game);
    const effort = result === "solved" ? effortOfWin(actions) : Infinity;
    expect(effort, `${queue}`).toBe(leastEffort(game, lowWays));
    return effort;
  });
  expect(new Set(efforts).size).toBeGreaterThan(5);
});

test("a T that could spin is dropped plainly, unless the clears need the spin", () => {
  const setup = { queue: "T", board: ".XXXXXXXXX", pieces: 1 };
  const plain = ["rotateCw", ...times(4, "left"), "hardDrop"];
  expect(solve(createGame({ ...setup, goal: "lines:1" })).actions).toEqual(plain);
  const winning = (game) => easiestWays(game).find((way) => way.game.table.result === "goal");
  expect(winning(started({ ...setup, goal: "lines:1" })).actions).toEqual(plain);
  expect(winning(started({ ...setup, clears: "tss" })).spin).toBe(true);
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
  ["a full row that leaves half a piece", { target: "XXXXXXXXXX XXXX......", pieces: 50 }],
])("a target with %s is impossible", (_, setup) => {
  expect(verdictOf({ goal: "shape", pieces: 2, ...setup })).toBe("impossible");
});

test("it orders a coloured picture, with a piece that a cleared row cuts in two", () => {
  const board = "XXXX....XX XXXX...XXX XXXX..XXXX XXXX...XXX";
  const target = "XXXXIIIIXX XXXXJJJXXX XXXXOOXXXX XXXXOOJXXX";
  const locks = buildingOrder(createGame({ board, goal: "shape", target }));
  const queue = locks.map(({ piece }) => piece.type).join("");
  expect(queue).toBe("OJI");
  expect(verdictOf({ board, goal: "shape", target, queue, pieces: 3 })).toBe("solved");
});

test("of a picture's orders it takes one in which the T spins", () => {
  const board = "XXX...XXXX XXXX.XXXXX";
  const target = "..OO...... ..OO...... XXXTTTXXXX XXXXTXXXXX";
  const game = createGame({ board, goal: "shape", target });
  expect(buildingOrder(game).at(-1)).toMatchObject({ spin: true, rows: [18, 19] });
});

test("a picture that isn't made of whole pieces has no order", () => {
  expect(buildingOrder(createGame({ goal: "shape", target: "OO........" }))).toBeNull();
  expect(buildingOrder(createGame({ goal: "shape", target: "OOOO......" }))).toBeNull();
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

test("a search stops when its memory is full, whatever its limit", () => {
  const game = spawn(createGame({ goal: "lines:1", pieces: 20 }));
  // Nothing wins and nothing is ruled out, so there are millions of positions to meet.
  const rate = ({ pieces }) => (pieces > 0 ? 0 : LOST);
  const memory = new Memory(game, { ...aimOf(game), rate });
  const deal = new Dealer(game).firstDeal(lettersToCome(game, 20), 20);
  expect(finishNow(attempt(memory, deal, 20, ANY_EFFORT, 1e9))).toBe("unknown");
  expect(memory.positions.bytes + memory.failures.bytes).toBeLessThan(40_000_000);
});

test.each([
  { goal: "lines:300000", pieces: 1_000_000 },
  { goal: "lines:999999999", clears: "1" },
])("the win of %j is too long to look for", (setup) => {
  expect(verdictOf(setup)).toBe("unknown");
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
