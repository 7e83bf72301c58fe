import { MOVES } from "../../src/machine/events.ts";
import { describe, expect, test } from "vitest";
import { LANDED, play, times, TWO_ROWS } from "./support.ts";

describe.each([
  ["paused", "pause", "resume"],
  ["hidden", "hide", "show"],
])("while %s", (status, leave, back) => {
  test("game time stands still and moves are ignored", () => {
    const outcome = play({ queue: "T" }, 700, leave, 90_000, MOVES, "+left", "+down", 100_000);
    expect(outcome).toEqual({ ...play({ queue: "T" }, 700, leave), inputCount: 10 });
    expect(outcome).toMatchObject({ status, elapsed: 700, timers: { gravity: null } });
  });

  test("nothing is caught up, and coming back starts a full gravity interval", () => {
    expect(play({}, 700, leave, 90_000, back, 90_999)).toMatchObject({
      status: "falling",
      active: { row: 0 },
      elapsed: 1699,
    });
    expect(play({}, 700, leave, 90_000, back, 91_000).active.row).toBe(1);
  });

  test("what is left of a lock delay is kept, and so are the restarts spent", () => {
    expect(play(LANDED, 300, leave, 9000).timers.lock).toBe(200);
    expect(play(LANDED, 300, leave, 9000, back)).toMatchObject({
      status: "locking",
      timers: { lock: 200, gravity: null },
    });
    expect(play(LANDED, 300, leave, 9000, back, 9200).occupancy).toBe(4);
    expect(play(LANDED, times(8, ["left", "right"]), 300, leave, back, "left").timers.lock).toBe(
      200,
    );
  });

  test("what is left of a clearing pause is kept, with the moves pressed in it", () => {
    const steps = ["hardDrop", 50, "left", leave, "left", 9000, back];
    expect(play(TWO_ROWS, steps)).toMatchObject({
      status: "clearing",
      timers: { clear: 150, gravity: null },
    });
    expect(play(TWO_ROWS, steps, 9150).active).toMatchObject({ type: "T", column: 2 });
  });

  test("held keys are released", () => {
    const outcome = play({ queue: "O" }, "+left", "+down", leave, back, 900);
    expect(outcome).toMatchObject({
      active: { row: 1, column: 3 },
      timers: { left: null, down: null },
    });
  });

  test("a time goal waits", () => {
    expect(play({ goal: "time:2" }, 500, leave, 60_000, back, 61_499).result).toBeNull();
    expect(play({ goal: "time:2" }, 500, leave, 60_000, back, 61_500)).toMatchObject({
      result: "goal",
      elapsed: 2000,
    });
  });

  test("the time spent makes no difference, so a recorder may leave it out", () => {
    expect(play({}, 300, leave, 7300, back, 7400, "+left", 9000)).toEqual(
      play({}, 300, leave, back, 400, "+left", 2000),
    );
  });
});

test.each([
  ["pause hide", "hidden"],
  ["hide pause", "hidden"],
  ["hide resume", "hidden"],
  ["pause hide resume", "hidden"],
  ["pause show", "paused"],
  ["pause hide show", "paused"],
  ["hide pause show", "paused"],
  ["pause hide hide show", "paused"],
  ["pause hide resume show", "falling"],
  ["pause pause resume", "falling"],
  ["pause hide show resume hide show", "falling"],
])("%s leaves the game %s", (actions, status) => {
  expect(play({}, actions.split(" ")).status).toBe(status);
});

test("resume and show do nothing to a running game", () => {
  expect(play({}, 700, "resume", "show").timers.gravity).toBe(300);
});

test("a game that is over ignores everything, and has no timer", () => {
  const over = play({}, "+down", 1e6);
  expect(over).toMatchObject({ status: "gameOver", result: "top-out", closeReason: "game-over" });
  expect(Object.values(over.timers)).toEqual(times(6, null));
  expect(play({}, "+down", 1e6, "pause", "hide", "show", "resume", MOVES, 2e6)).toEqual(over);
});
