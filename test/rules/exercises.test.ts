import { createGame, hardDrop, lock, rotate, shift, softDrop } from "falling-blocks/engine";
import { describe, expect, test } from "vitest";
import { nextClear } from "../../src/engine/game.ts";
import { cellsToFill } from "../../src/engine/target.ts";
import { play, started, times } from "./support.ts";

const SLOT = "XXXX...... XXX...XXXX XXXX.XXXXX";
/** A T that stands in the slot, one clockwise turn from a T-spin double. */
const IN_SLOT = { board: SLOT, active: { type: "T", row: 17, column: 3, orientation: 1 } };
const STILL = { gravity: "off", clearDelay: 0 };
const resultOf = (setup, ...actions) => play({ ...setup, ...STILL }, actions).result;
const spins = (game) => lock(game).table.lastLock.spin;

describe("a T-spin", () => {
  test("is a turn into three solid corners, and scores as any double does", () => {
    const turned = rotate(createGame(IN_SLOT), "cw");
    expect(lock(turned).table.lastLock).toMatchObject({ spin: true, rows: [18, 19] });
    expect(lock(turned).score).toBe(300);
  });

  test("outlasts moves that change nothing", () => {
    const turned = rotate(createGame(IN_SLOT), "cw");
    expect(spins(hardDrop(softDrop(shift(turned, 1))))).toBe(true);
  });

  test("isn't a drop after a turn, a turn into two corners, or another piece's turn", () => {
    const above = { ...IN_SLOT, active: { type: "T", row: 3, column: 3 } };
    expect(spins(hardDrop(rotate(createGame(above), "cw")))).toBe(false);
    expect(spins(rotate(createGame({ ...IN_SLOT, board: "XXX...XXXX XXXX.XXXXX" }), "cw"))).toBe(
      false,
    );
    const active = { type: "S", row: 17, column: 3, orientation: 1 };
    const game = createGame({
      board: "XXXX.XXXXX XXX...XXXX XXX...XXXX XXXXXXXXX.",
      active: { ...active, row: 16 },
    });
    expect(rotate(game, "cw")).not.toBe(game);
    expect(spins(rotate(game, "cw"))).toBe(false);
  });

  test("counts a wall as two corners", () => {
    const game = createGame({ board: ".XXXXXXXXX", active: { type: "T", row: 17, column: 0 } });
    expect(lock(rotate(game, "cw")).table.lastLock).toMatchObject({ spin: true, rows: [19] });
  });
});

describe("clears", () => {
  const WELL = { board: times(2, "XXX....XXX"), queue: "II" };

  test.each([
    ["tsd", "goal"],
    ["2", "goal"],
    ["tss", "wrong-clear"],
    ["tsd 1", null],
  ])("%s, after a T-spin double, give %s", (clears, result) => {
    expect(resultOf({ ...IN_SLOT, clears }, "rotateCw", "hardDrop")).toBe(result);
  });

  test("a plain clear is no spin, and the game says which was needed", () => {
    const game = lock(hardDrop(started({ ...WELL, clears: "tss 1", pieces: 1 })));
    expect([game.table.result, nextClear(game).name]).toEqual(["wrong-clear", "tss"]);
  });

  test.each([
    [{ clears: "1 1" }, "goal"],
    [{ clears: "1 1", goal: "clear" }, "goal"],
    [{ clears: "1", goal: "clear" }, "wrong-clear"],
    [{ clears: "1 1 1", goal: "clear" }, null],
    [{ clears: "1 1", goal: "lines:3" }, null],
  ])("two singles under %j give %s", (setup, result) => {
    expect(resultOf({ ...WELL, ...setup }, "hardDrop", "hardDrop")).toBe(result);
  });

  test("a time goal isn't won while one is still to be made", () => {
    const timed = { ...WELL, goal: "time:1", clears: "1" };
    expect([resultOf(timed, 1000), resultOf(timed, "hardDrop", 1000)]).toEqual([
      "wrong-clear",
      "goal",
    ]);
  });
});

test("with Hold off, Hold does nothing, and the rules are still modern", () => {
  const state = play({ hold: "off", queue: "IOT", pieces: 2 }, "hold");
  expect(state).toMatchObject({ rules: "modern", held: null, activeType: "I", next: ["O"] });
});

describe("a target", () => {
  const PUZZLE = { board: "XXX....XXX", queue: "IO", pieces: 2, goal: "shape" };
  const outlineOf = (game) =>
    cellsToFill(game)
      .map(({ row, column, block }) => `${block}${row},${column}`)
      .join(" ");

  test.each([
    ["....OO.... ....OO.... XXXIIIIXXX", "goal"],
    ["....OO.... ....OO.... XXXXXXXXXX", "goal"],
    ["....OO.... ....OO....", "goal"],
    ["....OO.... ....OO.... XXXJJJJXXX", "out-of-pieces"],
    ["XXXIIIIXXX ....OO.... ....OO....", "out-of-pieces"],
  ])("of %s, after the I and the O, gives %s", (target, result) => {
    expect(resultOf({ ...PUZZLE, target }, "hardDrop", "hardDrop")).toBe(result);
  });

  test.each([
    ["....OO.... ....OO.... XXXIIIIXXX", "I"],
    ["....OO.... ....OO....", "X"],
  ])("of %s is outlined where the pieces go, before and after the clear", (target, block) => {
    const game = started({ ...PUZZLE, target });
    const row = [3, 4, 5, 6].map((column) => `${block}19,${column}`).join(" ");
    expect(outlineOf(game)).toBe(`O17,4 O17,5 O18,4 O18,5 ${row}`);
    expect(outlineOf(lock(hardDrop(game)))).toBe("O18,4 O18,5 O19,4 O19,5");
  });

  test("that either of two rows could become has no outline in them, rather than a wrong one", () => {
    // The L clears the middle row. Clearing the top one instead would leave the same cells.
    const board = "XXXXXX.X.X XXXXXX...X XXXXXXXX.X";
    const setup = { board, queue: "L", pieces: 1, goal: "shape", target: "XXXXXX.XLX XXXXXXXX.X" };
    expect(outlineOf(createGame(setup))).toBe("");
  });

  test("that is only what a spin leaves has the spin's cells for its outline", () => {
    const game = createGame({ board: SLOT, goal: "shape", target: "XXXX......" });
    expect(outlineOf(game)).toBe("X18,3 X18,4 X18,5 X19,4");
  });

  test("of leftovers isn't outlined while nothing says where they will lie", () => {
    expect(outlineOf(createGame({ goal: "shape", target: "ZZ......LL", pieces: 6 }))).toBe("");
  });
});
