import { describe, expect, test } from "vitest";
import { LANDED, play, times, TWO_ROWS } from "./support.ts";

/** An O with eight columns of room to its right. */
const WIDE = { active: { type: "O", row: 0, column: 0 }, queue: "OO", gravity: "off" };
const columnsAt = (moments, setup, ...steps) =>
  moments.map((moment) => play(setup, steps, moment).active.column);

describe("a held key", () => {
  test("moves at once, again after 167 ms, then every 33 ms", () => {
    expect(columnsAt([0, 166, 167, 199, 200, 233], WIDE, "+right")).toEqual([1, 1, 2, 2, 3, 4]);
    expect(play(WIDE, "+right", 100).timers).toMatchObject({ left: null, right: 67, down: null });
  });

  test("follows the setup's das and arr", () => {
    expect(columnsAt([49, 50, 59, 60], { ...WIDE, das: 50, arr: 10 }, "+right")).toEqual([
      1, 2, 2, 3,
    ]);
    expect(columnsAt([0, 33], { ...WIDE, das: 0 }, "+right")).toEqual([2, 3]);
  });

  test("stops at its release, and a tap never repeats", () => {
    expect(play(WIDE, "+right", 210, "-right", 5000)).toMatchObject({
      active: { column: 3 },
      timers: { right: null },
    });
    expect(play(WIDE, "right", 5000).active.column).toBe(1);
  });

  test("a release with no press does nothing", () => {
    expect(play(WIDE, "+right", 100, "-left", "-down", 167).active.column).toBe(2);
  });

  test("Down repeats every 33 ms from the press, for a point a row, and never locks", () => {
    expect([0, 32, 33, 66].map((moment) => play(WIDE, "+down", moment).active.row)).toEqual([
      1, 1, 2, 3,
    ]);
    expect(play(WIDE, "+down", 9000)).toMatchObject({
      active: { row: 18 },
      score: 18,
      occupancy: 0,
    });
  });

  test("at a rate of 0 goes as far as it can", () => {
    expect(columnsAt([166, 167], { ...WIDE, arr: 0 }, "+right")).toEqual([1, 8]);
    expect(play({ ...WIDE, sdr: 0 }, "+down")).toMatchObject({
      active: { row: 18 },
      score: 18,
      status: "locking",
    });
    expect(
      play({ ...WIDE, das: 0, arr: 0, sdr: 0 }, "+right", "+down", "hardDrop").active,
    ).toMatchObject({ column: 8, row: 16 });
  });

  test("spends a restart of the lock delay with each repeat", () => {
    expect(play(LANDED, "+right", 200).timers.lock).toBe(500);
  });

  test("acts once under teaching rules, whatever the setup says", () => {
    const outcome = play(
      { ...WIDE, rules: "teaching", das: 0, arr: 0, sdr: 0 },
      "+right",
      "+down",
      5000,
    );
    expect(outcome).toMatchObject({
      active: { row: 1, column: 1 },
      timers: { right: null, down: null },
    });
  });
});

describe("with left and right both held", () => {
  const both = ["+right", 300, "+left"];

  test("the later one wins", () => {
    expect(columnsAt([300, 466, 467, 500], WIDE, both)).toEqual([5, 5, 4, 3]);
    expect(play(WIDE, both, 5000).active.column).toBe(0);
  });

  test("on its release the other repeats after das", () => {
    expect(columnsAt([400, 566, 567, 600], WIDE, both, 400, "-left")).toEqual([5, 5, 6, 7]);
  });

  test("releasing the earlier one changes nothing", () => {
    expect(columnsAt([466, 467], WIDE, both, 400, "-right")).toEqual([5, 4]);
  });
});

describe("a charged key", () => {
  test("keeps its charge through a lock and a hold", () => {
    expect(columnsAt([210, 233], WIDE, "+right", 210, "hardDrop")).toEqual([4, 5]);
    expect(columnsAt([210, 233], WIDE, "+right", 210, "hold")).toEqual([4, 5]);
  });

  test("keeps it through a clear, and doesn't pile up repeats there", () => {
    const setup = {
      ...TWO_ROWS,
      active: { type: "O", row: 18, column: 4 },
      queue: "T",
      clearDelay: 1000,
    };
    expect(columnsAt([1300, 1333], setup, "+right", 300, "hardDrop")).toEqual([4, 5]);
  });

  test("sleeps while blocked, and wakes when the piece spawns", () => {
    expect(play(WIDE, "+left", 1000).timers.left).toBeNull();
    expect(columnsAt([1000, 1033], WIDE, "+left", 1000, "hardDrop")).toEqual([3, 2]);
  });

  test("wakes when the piece falls past what blocked it", () => {
    const setup = {
      board: ["..X.......", ...times(19, "..........")],
      active: { type: "O", row: 0, column: 0 },
    };
    expect(columnsAt([999, 1000, 1033], setup, "+right")).toEqual([0, 1, 2]);
  });

  test("wakes when the piece turns", () => {
    expect(
      columnsAt([500], { active: { type: "T", row: 5, column: 0 } }, "+left", 500, "rotateCw"),
    ).toEqual([-1]);
  });
});

describe("at one moment", () => {
  test("the time goal comes before the clearing pause, gravity, a lock and inputs", () => {
    expect(play({ ...TWO_ROWS, goal: "time:1" }, 800, "hardDrop", 1000).nextType).toBe("T");
    expect(
      play({ ...LANDED, goal: "time:1" }, 499, "left", 500, "left", 1000, "hardDrop"),
    ).toMatchObject({ occupancy: 0, inputCount: 2 });
  });

  test("the clearing pause ends before a repeat and before inputs", () => {
    expect(play({ ...TWO_ROWS, sdr: 200 }, "hardDrop", "+down", 200).active.row).toBe(1);
    expect(play(TWO_ROWS, "hardDrop", 200, "hardDrop").occupancy).toBe(5);
  });

  /** After one step right, an O can either go right onto a block or down beside it, but not both. */
  const fork = { board: "...X......", active: { type: "O", row: 17, column: 0 }, das: 100 };

  test("left or right comes before down", () => {
    const setup = { ...fork, active: { type: "O", row: 16, column: 0 }, sdr: 100 };
    expect(play(setup, "+down", "+right", 100).active).toMatchObject({ row: 17, column: 2 });
  });

  test("left or right comes before gravity, and gravity before inputs", () => {
    expect(play({ ...fork, gravity: 100 }, "+right", 100).active).toMatchObject({
      row: 17,
      column: 2,
    });
    expect(play({ ...fork, gravity: 100 }, "right", 100, "right").active).toMatchObject({
      row: 18,
      column: 1,
    });
  });

  test("down comes before gravity, which it restarts", () => {
    expect(play({ gravity: 100, sdr: 100 }, "+down", 100)).toMatchObject({
      active: { row: 2 },
      score: 2,
    });
  });

  test("a repeat comes before a lock, and a lock before inputs", () => {
    expect(play({ ...LANDED, das: 500 }, "+left", 500)).toMatchObject({
      occupancy: 0,
      timers: { lock: 500 },
    });
    expect(play(LANDED, 500, "left")).toMatchObject({
      occupancy: 4,
      active: { type: "O", column: 3 },
    });
  });
});
