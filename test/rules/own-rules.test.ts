// The engine's steps for rules of one's own, and the mini T-spin.
import * as engine from "falling-blocks/engine";
import { describe, expect, test } from "vitest";
import { stackOf, started, times } from "./support.ts";

const { addScore, createGame, hardDrop, lastLock, lock, random, rotate, setBoard } = engine;
const told = engine.describe;

describe("setBoard", () => {
  const game = addScore(hardDrop(started({ queue: "OTI", held: "S" })), 7);

  test("reads a board as a setup does, and keeps all else", () => {
    const changed = told(setBoard(game, "|#_________| / t.........".toUpperCase()));
    expect(stackOf(changed)).toEqual(["X.........", "T........."]);
    expect(changed).toEqual({ ...told(game), board: changed.board, occupancy: 2 });
  });

  test("returns the same game for the same board", () => {
    expect(setBoard(game, told(game).board)).toBe(game);
  });

  test("lifts the piece by as few rows as make it fit, even into a cave", () => {
    const row = (board) => told(setBoard(game, board)).active.row;
    expect(row(["....X....."])).toBe(17);
    expect(row(["XXXXXX....", "..........", "..........", "XXXXXX...."])).toBe(17);
    expect(row(times(22, "....X....."))).toBe(-4);
  });

  test("tops the game out if no lift makes room", () => {
    const over = told(setBoard(game, times(23, "....X.....")));
    expect(over).toMatchObject({ result: "top-out", active: null, occupancy: 23 });
  });

  test("leaves a full row to go at the next lock", () => {
    expect(told(lock(hardDrop(setBoard(game, "XXXXXXXXXX")))).lines).toBe(1);
  });

  test.each([
    [game, "XXX", /^board is "XXX", but must be 10 cells wide/],
    [game, undefined, /^board is missing/],
    [started({ rules: "teaching" }), times(21, "X........."), /at most 20 rows high/],
    [told(game), [], /^game is an object, but must be a game from createGame/],
  ])("refuses bad input by name (%#)", (given, board, message) => {
    expect(() => setBoard(given, board)).toThrow(message);
  });
});

test("addScore takes whole numbers, under either rule set", () => {
  const game = createGame({ rules: "teaching" });
  expect([told(addScore(addScore(game, 50), -20)).score, addScore(game, 0)]).toEqual([30, game]);
  for (const points of [1.5, NaN, "5"]) expect(() => addScore(game, points)).toThrow(/^points is/);
});

test("random depends on the seed and the index alone, and is part of recordings", () => {
  const draws = (game) => times(3, (index) => Math.floor(random(game, index) * 1000));
  expect(draws(hardDrop(started({ seed: 42 })))).toEqual(draws(createGame({ seed: "42" })));
  expect(draws(createGame({ seed: 43 }))).not.toEqual(draws(createGame({ seed: 42 })));
  expect(draws(createGame({ seed: 42 }))).toMatchInlineSnapshot(`
    [
      962,
      578,
      410,
    ]
  `);
});

describe("lastLock", () => {
  const turned = (board, active, turn) =>
    lastLock(lock(rotate(createGame({ board, active }), turn)));

  test("is null at first, and then tells what the lock did", () => {
    const game = started({ queue: "O", board: "XXXX..XXXX" });
    expect(lastLock(game)).toBe(null);
    expect(lastLock(lock(hardDrop(game)))).toEqual({
      count: 1,
      type: "O",
      cells: [
        [18, 4],
        [18, 5],
        [19, 4],
        [19, 5],
      ],
      rows: [19],
      spin: false,
      mini: false,
    });
  });

  test("calls a wall kick with an open corner in front a mini", () => {
    const spin = turned(".XXXXXXXXX", { type: "T", row: 17, column: 0 }, "cw");
    expect(spin).toMatchObject({ rows: [19], spin: true, mini: true });
  });

  test("doesn't if the T points between two blocks", () => {
    const board = ["XX........", "X...XXXXXX", "XX.XXXXXXX"];
    const spin = turned(board, { type: "T", row: 17, column: 1, orientation: 1 }, "cw");
    expect(spin).toMatchObject({ rows: [18, 19], spin: true, mini: false });
  });

  test("nor if its turn took the fifth kick", () => {
    const board = ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X..XXXXXXX"];
    const spin = turned(board, { type: "T", row: 15, column: 1 }, "cw");
    expect(spin).toMatchObject({ rows: [17, 18], spin: true, mini: false });
  });
});
