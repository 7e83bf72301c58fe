import {
  createGame,
  describe as describeGame,
  fall,
  hardDrop,
  hold,
  lock,
  softDrop,
  spawn,
} from "falling-blocks/engine";
import { describe, expect, test } from "vitest";
import { EMPTY, LANDED, play, stackOf, started, times } from "./support.ts";

/** An upright I in a well, beside this many rows that it completes. */
const well = (rows, setup) =>
  createGame({
    board: times(rows, "XXXXXXXXX."),
    active: { type: "I", orientation: 1, row: 16, column: 7 },
    ...setup,
  });

describe("a lock", () => {
  test("fixes the piece with its letter, once", () => {
    const locked = lock(hardDrop(started({ queue: "S" })));
    expect(describeGame(locked)).toMatchObject({ active: null, ghost: null, occupancy: 4 });
    expect(stackOf(describeGame(locked))).toEqual(["....SS....", "...SS....."]);
    expect(lock(locked)).toBe(locked);
  });

  test("keeps the letters and the order of the rows that stay", () => {
    const game = lock(well(0, { board: "IOTSZJLX.. XXXXXXXXX. .LJZSTOIX. XXXXXXXXX." }));
    expect(stackOf(describeGame(game))).toEqual(["IOTSZJLX.I", ".LJZSTOIXI"]);
  });

  test.each([
    [0, 0],
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])("of %i rows scores %i times the level", (lines, points) => {
    expect(describeGame(lock(well(lines)))).toMatchObject({
      lines,
      score: points,
      occupancy: 4 - lines,
    });
    expect(describeGame(lock(well(lines, { level: 7 }))).score).toBe(7 * points);
    expect(describeGame(lock(well(lines, { rules: "teaching", level: 7 })))).toMatchObject({
      lines,
      score: 0,
      level: 1,
    });
  });

  test("takes rows that began full; more than four score as four, at the level before the clear", () => {
    const game = started({ board: times(12, "XXXXXXXXXX"), queue: "O", level: 2 });
    expect(describeGame(game).occupancy).toBe(120);
    expect(describeGame(lock(game))).toMatchObject({
      lines: 12,
      occupancy: 4,
      score: 1600,
      level: 3,
    });
  });

  test.each([
    [9, 5],
    [10, 6],
    [18, 6],
  ])("after %i lines from level 5 leaves level %i", (lines, level) => {
    expect(describeGame(lock(started({ board: times(lines, "XXXXXXXXXX"), level: 5 }))).level).toBe(
      level,
    );
  });
});

describe("the rows above the board", () => {
  test("are four under modern rules and none under teaching rules", () => {
    expect(play({}).above).toEqual(times(4, EMPTY));
    expect(play({ rules: "teaching" }).above).toEqual([]);
  });

  test("keep what locks there, and the game goes on", () => {
    const outcome = play(
      { board: times(20, "X........."), active: { type: "O", row: -2, column: 0 } },
      "hardDrop",
    );
    expect(outcome).toMatchObject({
      above: [EMPTY, EMPTY, "OO........", "OO........"],
      occupancy: 24,
      status: "falling",
    });
  });

  test("come down when rows go", () => {
    const board = [...times(19, "X........."), "XXXXXXXXXX"];
    const { above, board: after } = play(
      { board, active: { type: "O", row: -2, column: 0 } },
      "hardDrop",
    );
    expect([above.at(-2), above.at(-1), after[0]]).toEqual([EMPTY, "OO........", "OO........"]);
  });
});

test("a fall scores nothing, a soft drop 1 and a hard drop 2 a row; teaching scores none", () => {
  const scores = (rules) =>
    [fall, softDrop, hardDrop].map(
      (step) => describeGame(step(started({ rules, queue: "O" }))).score,
    );
  expect(scores("modern")).toEqual([0, 1, 36]);
  expect(scores("teaching")).toEqual([0, 0, 0]);
});

describe("hold", () => {
  test("leaves no piece, and a spawn brings the other", () => {
    const held = hold(started({ queue: "TO", held: "I" }));
    expect(describeGame(held)).toMatchObject({ active: null, held: "T", holdUsed: true });
    expect(describeGame(spawn(held))).toMatchObject({ active: { type: "I" }, held: "T" });
    expect(describeGame(spawn(held)).next[0]).toBe("O");
  });

  test("brings a piece back in its spawn pose, with a new identity", () => {
    const { active } = play(
      { queue: "TOI" },
      "rotateCw",
      "left",
      "down",
      "hold",
      "hardDrop",
      "hold",
    );
    expect(active).toMatchObject({ type: "T", orientation: 0, row: 0, column: 3 });
    expect(active.id).not.toBe(play({ queue: "TOI" }).active.id);
  });

  test("of a landed piece cancels its lock and starts a full gravity interval", () => {
    expect(play(LANDED, 400, "hold", 600)).toMatchObject({
      held: "T",
      occupancy: 0,
      timers: { lock: null, gravity: 800 },
    });
  });

  test("tops out when the other piece has no room", () => {
    const outcome = play({ queue: "IO", board: ["....X.....", ...times(19, EMPTY)] }, "hold");
    expect(outcome).toMatchObject({ result: "top-out", occupancy: 1 });
  });

  test("doesn't exist under teaching rules", () => {
    expect(play({ rules: "teaching", queue: "TO", held: "I" }, "hold")).toMatchObject({
      activeType: "T",
      held: null,
      holdUsed: false,
    });
  });
});
