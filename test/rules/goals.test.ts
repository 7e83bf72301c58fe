import { describe, expect, test } from "vitest";
import { EMPTY, play, times, TWO_ROWS } from "./support.ts";

const PERFECT = { board: "XXXX..XXXX XXXX..XXXX", queue: "O" };

describe.each(["modern", "teaching"])("under %s rules", (rules) => {
  test("lines:N is won at the lock that reaches or passes N, with no pause", () => {
    for (const goal of ["lines:1", "lines:2"]) {
      const outcome = play({ rules, ...TWO_ROWS, goal }, 100, "hardDrop", 5000);
      expect(outcome).toMatchObject({
        status: "gameOver",
        result: "goal",
        elapsed: 100,
        active: null,
        timers: { clear: null },
      });
    }
    expect(play({ rules, ...TWO_ROWS, goal: "lines:3" }, "hardDrop", 300).result).toBeNull();
  });

  test("time:SECONDS is won on the ms, with gravity off too", () => {
    expect(play({ rules, goal: "time:3" }, 2999).result).toBeNull();
    expect(play({ rules, goal: "time:3", gravity: "off" }, 9000)).toMatchObject({
      result: "goal",
      elapsed: 3000,
      frame: 180,
    });
  });

  test("topping out before the time is up is a loss", () => {
    expect(play({ rules, goal: "time:60" }, times(30, "hardDrop"), 90_000)).toMatchObject({
      result: "top-out",
      elapsed: 0,
    });
  });

  test("clear is checked only after a lock, and needs every cell gone", () => {
    expect(play({ rules, goal: "clear" }, 100).result).toBeNull();
    expect(play({ rules, ...TWO_ROWS, goal: "clear" }, "hardDrop", 300).result).toBeNull();
    expect(play({ rules, ...PERFECT, goal: "clear" }, "hardDrop").result).toBe("goal");
  });

  test("`pieces` counts locks, from bags too", () => {
    expect(play({ rules, pieces: 3 }, "hardDrop", "hold", "hardDrop").result).toBeNull();
    expect(play({ rules, pieces: 3 }, times(5, "hardDrop"))).toMatchObject({
      result: "out-of-pieces",
      occupancy: 12,
      inputCount: 3,
    });
  });

  test("a goal met by the last piece is a win", () => {
    expect(play({ rules, ...PERFECT, pieces: 1, goal: "clear" }, "hardDrop").result).toBe("goal");
    expect(play({ rules, ...PERFECT, pieces: 5, goal: "clear" }, "hardDrop").result).toBe("goal");
  });

  test.each([1, 5])(
    "a puzzle of one letter and `pieces` %i ends at its lock, with no pause",
    (pieces) => {
      const outcome = play({ rules, ...PERFECT, pieces, goal: "lines:3" }, 100, "hardDrop", 5000);
      expect(outcome).toMatchObject({ result: "out-of-pieces", lines: 2, elapsed: 100 });
    },
  );
});

test("clear counts the hidden rows too", () => {
  // The O fills two rows, so the block above the board comes down only as far as row -2.
  const board = ["X.........", ...times(21, EMPTY), "XXXX..XXXX", "XXXX..XXXX"];
  const outcome = play({ board, queue: "O", goal: "clear" }, "hardDrop");
  expect(outcome).toMatchObject({ board: times(20, EMPTY), occupancy: 1, result: null });
});

describe.each(["modern", "teaching"])("the goal shape, under %s rules", (rules) => {
  const resultOf = (setup, ...steps) => play({ rules, goal: "shape", ...setup }, ...steps).result;
  const SQUARE = "....OO.... ....OO....";

  test("is met at the lock that makes the target's cells, and by no other cells", () => {
    expect(resultOf({ target: SQUARE, queue: "O" }, "hardDrop")).toBe("goal");
    expect(resultOf({ target: SQUARE, queue: "O" }, "left", "hardDrop")).toBeNull();
    expect(resultOf({ target: SQUARE, queue: "O", board: "X........." }, "hardDrop")).toBeNull();
    expect(resultOf({ target: "....OO.... X...OO....", queue: "O" }, "hardDrop")).toBeNull();
  });

  test("takes any block for an X, and only that piece's for a letter", () => {
    expect(resultOf({ target: "____##____/____xo____", queue: "O" }, "hardDrop")).toBe("goal");
    expect(resultOf({ target: "....OO.... ....OT....", queue: "O" }, "hardDrop")).toBeNull();
    const setup = { target: "....OO.... T...OO....", queue: "O" };
    expect(resultOf({ ...setup, board: "T........." }, "hardDrop")).toBe("goal");
    expect(resultOf({ ...setup, board: "X........." }, "hardDrop")).toBeNull();
  });

  test("is judged after the rows have gone, and never before a lock", () => {
    expect(resultOf({ ...TWO_ROWS, target: "X........." }, "hardDrop")).toBe("goal");
    expect(resultOf({ board: SQUARE, target: SQUARE }, 100)).toBeNull();
  });
});

test("shape counts the hidden rows too", () => {
  const setup = { goal: "shape", queue: "O", board: ["X.........", ...times(23, EMPTY)] };
  const square = times(2, "....OO....");
  expect(play({ ...setup, target: square }, "hardDrop").result).toBeNull();
  const target = [...setup.board.slice(0, -2), ...square];
  expect(play({ ...setup, target }, "hardDrop").result).toBe("goal");
});

describe.each(["modern", "teaching"])("a short board, under %s rules", (rules) => {
  test("spawns pieces on its top row, and keeps the state's 20 rows", () => {
    const outcome = play({ rules, rows: 6, queue: "T" });
    expect(outcome.active).toMatchObject({ row: 14, column: 3 });
    expect(outcome.board).toHaveLength(20);
    expect(play({ rules, rows: 6, queue: "TI" }, "hardDrop").active.row).toBe(14);
    expect(play({ rules, rows: 8, active: { type: "T" } }).active.row).toBe(12);
  });

  test("tops out there", () => {
    const setup = { rules, rows: 6, queue: "OOOO" };
    expect(play(setup, times(2, "hardDrop")).result).toBeNull();
    expect(play(setup, times(3, "hardDrop"))).toMatchObject({ result: "top-out", occupancy: 12 });
  });

  test("takes a state's 20 rows, if the blocks fit", () => {
    const { board } = play({ rules, board: times(6, "X.........") });
    expect(play({ rules, rows: 6, board }).board).toEqual(board);
  });
});

test("on a short board a piece comes back from Hold on the top row", () => {
  expect(play({ rows: 6, queue: "T", held: "I" }, "down", "hold").active).toMatchObject({
    type: "I",
    row: 14,
  });
});

describe("a puzzle", () => {
  test("has no bags, and previews fewer pieces as it runs out", () => {
    const nextAfter = (locks) =>
      play({ queue: "IOT", pieces: 3 }, times(locks, "hardDrop")).next.join("");
    expect([0, 1, 2, 3].map(nextAfter)).toEqual(["OT", "T", "", ""]);
    expect(play({ queue: "I", pieces: 1 }).nextType).toBeNull();
  });

  test("previews only the pieces that it can use", () => {
    expect(play({ queue: "IOTSZ", pieces: 2, rules: "teaching" }).next).toEqual(["O"]);
    expect(play({ queue: "IOTSZ", pieces: 2, held: "L" }).next).toEqual(["O"]);
    // An empty hold box brings one more within reach.
    expect(play({ queue: "IOTSZ", pieces: 2 }).next).toEqual(["O", "T"]);
    expect(play({ queue: "IOTSZ", pieces: 2 }, "hold", "hardDrop").activeType).toBe("T");
  });

  test("plays its held piece last", () => {
    expect(play({ queue: "IO", pieces: 2 }, "hold", "hardDrop")).toMatchObject({
      activeType: "I",
      held: null,
      next: [],
    });
    expect(
      play({ ...TWO_ROWS, queue: "O", held: "L", pieces: 2 }, "hardDrop", 200).activeType,
    ).toBe("L");
  });

  test("refuses Hold with nothing to swap in", () => {
    expect(play({ queue: "I", pieces: 1 }, "hold")).toMatchObject({
      activeType: "I",
      held: null,
      holdUsed: false,
    });
    expect(play({ queue: "I", held: "T", pieces: 1 }, "hold")).toMatchObject({
      activeType: "T",
      held: "I",
    });
  });
});
