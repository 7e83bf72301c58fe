// What the coach advises and deals. Its buttons and messages are in test/browser/coach.test.ts.
import { describe, expect, test, vi } from "vitest";
import { placements, solve } from "../../src/bot/index.ts";
import { finishNow } from "../../src/bot/work.ts";
import { Adviser, sameFrom } from "../../src/coach/advice.ts";
import { winnableSeed } from "../../src/coach/deals.ts";
import { shuffled } from "../../src/coach/shuffle.ts";
import { ENGLISH } from "../../src/coach/strings.ts";
import { placeText } from "../../src/coach/words.ts";
import { createGame, hold, shift, spawn } from "../../src/engine/index.ts";
import { exerciseOf } from "../../src/fumen/exercise.ts";
import { toFumen } from "../../src/fumen/index.ts";
import { run } from "../../src/machine/index.ts";
import { clearsBy, playByHints } from "../support/hints.ts";

const OPENER = "v115@vhHRQJKpBTtBUmBvsBGhBFqBAAA";
const PERFECT_CLEAR = {
  board: "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X",
  goal: "clear",
  gravity: "off",
};
const cellsOf = (steps) => steps.map(({ cells }) => cells);
const actionsOf = (hints) => hints.flatMap(({ actions }) => actions);

describe("an author's exercise", () => {
  test.each([false, true])("is hinted in the author's order (mirror: %s)", (mirror) => {
    const { setup, rows, steps } = exerciseOf(OPENER, { mirror });
    const { hints, finding } = playByHints({ ...setup, rows }, new Adviser(steps));
    expect(cellsOf(hints)).toEqual(cellsOf(steps));
    expect([finding, clearsBy(hints)]).toEqual(["won", "T:spin2"]);
  });

  // Four O pieces fill these rows in any order, and the author's is neither left to right nor back.
  const setup = { board: "XX......../XX........", queue: "OOOO", pieces: 4, goal: "clear" };
  const start = spawn(createGame(setup));
  const oAt = (column) => placements(start).find(({ cells }) => `${cells[0]}` === `18,${column}`);
  const steps = [6, 2, 8, 4].map(oAt);

  test("keeps to that order where a search has another", () => {
    expect(cellsOf(playByHints(setup).hints)).not.toEqual(cellsOf(steps));
    expect(cellsOf(playByHints(setup, new Adviser(steps)).hints)).toEqual(cellsOf(steps));
  });

  test("keeps to it after a needless Hold", () => {
    const { hints } = playByHints(setup, new Adviser(steps), hold(start));
    expect(cellsOf(hints)).toEqual(cellsOf(steps));
  });

  test("is still won by hints when the player has gone another way", () => {
    const { hints, finding } = playByHints(setup, new Adviser(steps), oAt(4).game);
    expect([hints.length, finding]).toEqual([3, "won"]);
  });

  test("has the author's solution, wherever the player has gone", () => {
    const adviser = new Adviser(steps);
    playByHints(setup, adviser, oAt(4).game);
    const { inputs } = finishNow(adviser.solution(oAt(4).game));
    expect(inputs.map(([, action]) => action)).toEqual(actionsOf(steps));
  });
});

test.each(["c0", "c1", "c2", "c3"])("the solution makes the hints' moves (seed %s)", (seed) => {
  const setup = { board: "XXXX....../XXXX......", goal: "lines:2", pieces: 5, seed };
  const solution = finishNow(new Adviser().solution(createGame(setup)));
  expect(solution.inputs.map(([, action]) => action)).toEqual(actionsOf(playByHints(setup).hints));
  expect(run(solution).result).toBe("goal");
});

test("a solution leaves time to see each piece, and each turn and step aside", () => {
  const { inputs } = finishNow(new Adviser().solution(createGame(exerciseOf(OPENER).setup)));
  for (const [index, [time, action]] of inputs.entries()) {
    const [before, previous] = inputs[index - 1] ?? [0, "hardDrop"];
    if (previous === "hardDrop") expect(time - before).toBeGreaterThan(700);
    else if (action !== "down") expect(time - before).toBeGreaterThan(300);
  }
});

test("a T that needn't spin is hinted as a plain drop, each time and after a move", () => {
  const game = spawn(createGame({ board: ".XXXXXXXXX", queue: "T", pieces: 1, goal: "lines:1" }));
  const adviser = new Adviser();
  const [first, again] = [1, 2].map(() => finishNow(adviser.hint(game)));
  for (const { actions } of [first, again, sameFrom(shift(game, -1), first)])
    expect(actions).not.toContain("down");
});

test("a hint never uses a Hold that the puzzle forbids", () => {
  const setup = { board: "XXXXXX....", queue: "OI", pieces: 1, goal: "clear" };
  expect(actionsOf(playByHints(setup).hints)).toContain("hold");
  expect(playByHints({ ...setup, hold: "off" })).toEqual({ hints: [], finding: "noSolution" });
});

test.each([
  [{ ...PERFECT_CLEAR, seed: "c0" }, 3],
  [{ board: "XXXX..XXXX/XXX...XXXX", seed: "c", goal: "lines:2" }, 2],
  [{ board: "XXXX....../XXX...XXXX/XXXX.XXXXX", queue: "T", clears: "tsd" }, 1],
])("with no limit on pieces, hints take the short win of %o", (setup, pieces) => {
  const { hints, finding } = playByHints(setup);
  expect([hints.length, finding]).toEqual([pieces, "won"]);
});

test.each([
  ["modern", 0, "against the left wall"],
  ["modern", 1, "one column away from the left wall"],
  ["modern", 4, "4 columns away from the left wall"],
  ["modern", 5, "3 columns away from the right wall"],
  ["modern", 7, "one column away from the right wall"],
  ["modern", 8, "against the right wall"],
  ["teaching", 8, "in columns 8 to 9"],
])("a hint names only numbers that the %s board shows (column %i)", (rules, column, words) => {
  const places = placements(spawn(createGame({ rules, queue: "O" })));
  const hint = places.find(({ cells }) => cells[0][1] === column);
  expect(placeText(hint, ENGLISH)).toBe(`Aim for the dots: the O goes ${words}.`);
});

describe("a shuffled exercise", () => {
  const painted = (board) => exerciseOf(toFumen({ board }));

  test.each([
    ["an opener", exerciseOf(OPENER), undefined],
    ["a shape with one piece twice", painted("OO.....T.. OOIIIITTT. IIIIXXXXX."), "I"],
  ])("of %s is won on a random deal", (_, exercise, held) => {
    const { setup } = shuffled(exercise);
    const seed = finishNow(winnableSeed(setup, "0"));
    expect([setup.queue, setup.held]).toEqual([undefined, held]);
    expect(playByHints({ ...setup, seed }).finding).toBe("won");
  });

  test("is refused if no bag has its pieces", () => {
    expect(() => shuffled(painted("OO.OO.OO.. OO.OO.OO.."))).toThrow(/never deal the pieces OOO/);
  });
});

describe("a deal", () => {
  const setup = createGame({ ...PERFECT_CLEAR, pieces: 3 }).settings.setup;
  const isWinnable = (seed) => solve(createGame({ ...setup, seed })).result === "solved";
  const seeds = Array.from({ length: 20 }, (_, index) => `deal ${index}`);

  test("stays if it can be won, and else gives way to one that can", () => {
    expect(new Set(seeds.map(isWinnable)).size).toBe(2);
    for (const first of seeds) {
      const seed = finishNow(winnableSeed(setup, first));
      expect([isWinnable(seed), seed === first]).toEqual([true, isWinnable(first)]);
    }
  });

  test("is soon given up where each is too hard to settle", () => {
    // On this clock, each step of the search takes 100 ms.
    let time = 0;
    const now = vi.spyOn(performance, "now").mockImplementation(() => (time += 100));
    const steps = [...winnableSeed({ clears: "tst tst", pieces: 20 }, "0")];
    now.mockRestore();
    expect(steps).toHaveLength(15);
  });

  test("is given up where none can be won", () => {
    expect(finishNow(winnableSeed({ ...setup, pieces: 2 }, "0"))).toBeNull();
  });
});
