import { describe, expect, test } from "vitest";
import { EMPTY, LANDED, play, times, TWO_ROWS } from "./support.ts";

describe("modern gravity", () => {
  test.each([
    [1, 1000],
    [2, 793],
    [3, 618],
    [5, 355],
    [8, 135],
    [10, 64],
    [11, 43],
    [12, 30],
    [13, 30],
    [99, 30],
  ])("at level %i takes %i ms a row", (level, ms) => {
    expect(play({ level }, 3 * ms - 1).active.row).toBe(2);
    expect(play({ level }, 3 * ms)).toMatchObject({
      active: { row: 3 },
      score: 0,
      timers: { gravity: ms },
    });
  });

  test("quickens with the level, unless the setup fixes it", () => {
    const setup = { board: times(10, "XXXXXXXXXX"), clearDelay: 0 };
    expect(play(setup, "hardDrop")).toMatchObject({ level: 2, timers: { gravity: 793 } });
    expect(play({ ...setup, gravity: 70 }, "hardDrop")).toMatchObject({
      level: 2,
      timers: { gravity: 70 },
    });
  });

  test("is restarted by Down and by a new piece, but not by shifts and turns", () => {
    expect(play({}, 700, "down")).toMatchObject({
      active: { row: 1 },
      score: 1,
      timers: { gravity: 1000 },
    });
    expect(play({}, 700, "hardDrop").timers.gravity).toBe(1000);
    expect(play({ queue: "T" }, 700, "left", "right", "rotateCw", "rotateCcw").timers.gravity).toBe(
      300,
    );
  });

  test("has taken a piece 3 rows after 3.1 s of left and right every 200 ms", () => {
    expect(
      play(
        {},
        times(15, (index) => [200 * (index + 1), index % 2 ? "left" : "right"]),
        3100,
      ).active.row,
    ).toBe(3);
  });

  test("an I turned the moment it spawns stands upright, and the game goes on", () => {
    expect(play({ queue: "I" }, "rotateCw")).toMatchObject({
      status: "falling",
      active: {
        cells: [
          [0, 5],
          [1, 5],
          [2, 5],
          [3, 5],
        ],
      },
    });
  });
});

describe("teaching gravity", () => {
  const rules = "teaching";

  test("takes 500 ms a row at any level, and Down leaves its timer alone", () => {
    expect(play({ rules, level: 9 }, 1499)).toMatchObject({ active: { row: 2 }, level: 1 });
    expect(play({ rules }, 300, "down")).toMatchObject({
      active: { row: 1 },
      score: 0,
      timers: { gravity: 200 },
    });
  });

  test("locks a piece when its step is blocked, however much the piece has moved", () => {
    expect(play({ rules, ...LANDED }, 400, "left", 499)).toMatchObject({
      status: "falling",
      occupancy: 0,
      timers: { lock: null },
    });
    expect(play({ rules, ...LANDED }, 400, "left", 500)).toMatchObject({
      occupancy: 4,
      activeType: "O",
      timers: { gravity: 500 },
    });
  });

  test("a blocked Down locks, and so does a hard drop", () => {
    expect(play({ rules, ...LANDED }, 100, "down")).toMatchObject({
      occupancy: 4,
      active: { row: 0 },
      timers: { gravity: 500 },
    });
    expect(play({ rules }, "hardDrop")).toMatchObject({ occupancy: 4, score: 0, ghost: null });
  });
});

describe.each(["modern", "teaching"])("with gravity off under %s rules", (rules) => {
  test("nothing falls or locks by itself, but a hard drop locks", () => {
    expect(play({ rules, gravity: "off" }, 1e7)).toMatchObject({
      active: { row: 0 },
      timers: { gravity: null },
    });
    const landed = { rules, gravity: "off", ...LANDED };
    expect(play(landed, times(20, ["left", "right"]), "pause", "resume", 1e7)).toMatchObject({
      occupancy: 0,
      timers: { lock: null },
    });
    expect(play(landed, "hardDrop").occupancy).toBe(4);
  });
});

describe("the lock delay", () => {
  const wiggle = (count) =>
    times(count, (index) => [100 * (index + 1), index % 2 ? "right" : "left"]);
  /** An O on a ledge one row high, which ends under its right half. */
  const LEDGE = { board: "XXXXX.....", active: { type: "O", row: 17, column: 3 }, queue: "T" };

  test("starts at touch-down, stops gravity, and locks 500 ms later", () => {
    const setup = { active: { type: "T", row: 17 } };
    expect(play(setup, 1000)).toMatchObject({
      status: "locking",
      timers: { gravity: null, lock: 500 },
    });
    expect(play(setup, 1499).occupancy).toBe(0);
    expect(play(setup, 1500)).toMatchObject({
      status: "falling",
      occupancy: 4,
      timers: { gravity: 1000, lock: null },
    });
  });

  test("starts at a spawn on the stack", () => {
    expect(play({ queue: "O", board: times(18, "....X.....") })).toMatchObject({
      status: "locking",
      timers: { lock: 500 },
    });
  });

  test("is restarted by a shift or turn that succeeds, and by nothing else", () => {
    expect(play(LANDED, 300, "left").timers.lock).toBe(500);
    expect(play(LANDED, 300, "rotateCw").timers.lock).toBe(500);
    const cornered = { active: { type: "O", row: 18, column: 0 } };
    expect(play(cornered, 300, "left", "rotateCw", "down")).toMatchObject({
      occupancy: 0,
      score: 0,
      timers: { lock: 200 },
    });
    expect(play(cornered, times(20, "left"), 300, "right").timers.lock).toBe(500);
  });

  test("restarts 15 times, so left and right every 100 ms lock at 2 s", () => {
    expect(play(LANDED, wiggle(15)).timers.lock).toBe(500);
    expect(play(LANDED, wiggle(16))).toMatchObject({
      active: { column: 3 },
      timers: { lock: 400 },
    });
    expect(play(LANDED, wiggle(19), 1999).occupancy).toBe(0);
    expect(play(LANDED, wiggle(19), 2000).occupancy).toBe(4);
  });

  test("is cancelled by leaving the ground, which starts a full gravity interval", () => {
    expect(play(LEDGE, 400, "right", "right")).toMatchObject({
      status: "falling",
      timers: { gravity: 1000, lock: null },
    });
  });

  test("with no restarts left, a new touch-down locks at once", () => {
    expect(play(LEDGE, times(6, ["left", "right"]), "right", "right", "left")).toMatchObject({
      occupancy: 5,
      timers: { lock: 500 },
    });
    expect(play(LEDGE, wiggle(14), "right", "right", "left")).toMatchObject({
      occupancy: 9,
      activeType: "T",
    });
  });

  test("gets its 15 restarts back on a new lowest row", () => {
    const lower = [wiggle(14), "right", "right", "down"];
    expect(play(LEDGE, lower, times(7, ["right", "left"]), 1500, "right").timers.lock).toBe(500);
    expect(play(LEDGE, lower, times(7, ["right", "left"]), "right", 1500, "left").timers.lock).toBe(
      400,
    );
  });

  test("gets them back when a turn takes one cell lower", () => {
    const setup = { board: [EMPTY, "XXXX.XXXXX"], active: { type: "T", row: 17, column: 3 } };
    expect(play(setup, wiggle(16), 1700, "rotateCw")).toMatchObject({
      active: { orientation: 1, row: 17 },
      timers: { lock: 500 },
    });
  });

  test("gets them back with a new piece", () => {
    const setup = { queue: "OO", board: times(18, "XXXXXXXXX.") };
    expect(play(setup, wiggle(16), "hold", 1700, "left").timers.lock).toBe(500);
  });

  test("can't be put off for ever by turning on the floor", () => {
    expect(
      play(
        LANDED,
        times(40, (index) => [100 * index, "rotateCw"]),
      ).occupancy,
    ).toBe(4);
  });
});

describe("the clearing pause", () => {
  test("follows a clear for 200 ms, with the rows already gone and scored", () => {
    expect(play(TWO_ROWS, "hardDrop", 199)).toMatchObject({
      status: "clearing",
      active: null,
      lines: 2,
      occupancy: 1,
      score: 336,
      timers: { clear: 1, gravity: null, lock: null },
    });
    expect(play(TWO_ROWS, "hardDrop", 200)).toMatchObject({
      status: "falling",
      activeType: "T",
      timers: { clear: null, gravity: 1000 },
    });
  });

  test("lasts as long as the setup says", () => {
    expect(play({ ...TWO_ROWS, clearDelay: 900 }, "hardDrop").timers.clear).toBe(900);
    expect(play({ ...TWO_ROWS, clearDelay: 0 }, "hardDrop").activeType).toBe("T");
  });

  test("doesn't follow a lock that clears nothing, or any lock under teaching rules", () => {
    expect(play({ queue: "OT" }, "hardDrop").activeType).toBe("T");
    expect(play({ ...TWO_ROWS, rules: "teaching", clearDelay: 900 }, "hardDrop")).toMatchObject({
      lines: 2,
      activeType: "T",
    });
  });

  test("passes shifts, turns and hold on to the next piece, in order", () => {
    const after = (...moves) => play(TWO_ROWS, "hardDrop", 50, moves, 200);
    expect(after("left", "left", "right", "rotateCcw").active).toMatchObject({
      type: "T",
      column: 2,
      orientation: 3,
    });
    expect(after("left", "hold", "rotateCw")).toMatchObject({
      held: "T",
      active: { type: "I", column: 3, orientation: 1 },
    });
    expect(after("+right", "-right").active.column).toBe(4);
    expect(play(TWO_ROWS, "hardDrop", "left", 200, "hardDrop").active.column).toBe(3);
  });

  test("ignores hard drop and Down", () => {
    expect(play(TWO_ROWS, "hardDrop", 50, "hardDrop", "down", 200)).toEqual({
      ...play(TWO_ROWS, "hardDrop", 200),
      inputCount: 3,
    });
  });
});
