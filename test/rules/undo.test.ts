import { describe, expect, test } from "vitest";
import { LANDED, live, times, TWO_ROWS } from "./support.ts";

describe("undo", () => {
  test("goes back to when the last locked piece spawned, as often as wanted", () => {
    const { clock, driver, input, state } = live({ seed: "undo" });
    const spawns = times(4, () => {
      const spawned = state();
      clock.tick(1300);
      input("left", "rotateCw", "hardDrop");
      return spawned;
    });
    input("right");
    for (const spawned of spawns.reverse()) {
      driver.undo();
      expect(state()).toEqual(spawned);
    }
    expect(driver.tape.recording.inputs).toEqual([]);
  });

  test("does nothing before the first lock", () => {
    const { driver, input, state } = live({ queue: "O" });
    input("left");
    driver.undo();
    expect(state().active.column).toBe(3);
  });

  test.each([[["hold", "hardDrop"]], [["hold"]], [["hardDrop", "hold", "hardDrop"]]])(
    "takes back the Hold of a turn too: %j",
    (actions) => {
      const { driver, input, state } = live({ queue: "TIOS", pieces: 3, gravity: "off" });
      const start = state();
      input(...actions);
      while (driver.undo()) expect(state()).toMatchObject({ held: null, holdUsed: false });
      expect(state()).toEqual(start);
    },
  );

  test("cuts by input, not by time", () => {
    const { driver, input } = live({});
    input("left", "hardDrop", "right", "hardDrop");
    driver.undo();
    expect(driver.tape.recording.inputs).toEqual([
      [0, "left"],
      [0, "hardDrop"],
    ]);
  });

  test("brings back cleared rows and the score, from the clearing pause and from game over", () => {
    for (const setup of [TWO_ROWS, { ...TWO_ROWS, goal: "lines:2" }]) {
      const { clock, driver, input, state } = live(setup);
      const start = state();
      input("hardDrop");
      clock.tick(100);
      driver.undo();
      expect(state()).toEqual(start);
      input("resume");
      clock.tick(1000);
      expect(state().active.row).toBe(1);
    }
  });

  test("takes back a lock that a timer made", () => {
    const { clock, driver, state } = live(LANDED);
    clock.tick(700);
    driver.undo();
    expect(state()).toMatchObject({ occupancy: 0, active: { type: "T" }, elapsed: 0 });
  });

  test("leaves no key held", () => {
    const { clock, driver, input, state } = live({ queue: "OO" });
    input("+left", "hardDrop", "-left", "hardDrop");
    driver.undo();
    clock.tick(900);
    expect(state().active.column).toBe(4);
  });

  test.each([
    [["pause"], "paused"],
    [["hide"], "falling"],
    [["pause", "hide"], "paused"],
  ])("after %j, show leaves it %s", (actions, status) => {
    const { driver, input, state } = live({});
    input("hardDrop", ...actions);
    driver.undo();
    expect(state()).toMatchObject({
      occupancy: 0,
      status: actions.includes("hide") ? "hidden" : "paused",
    });
    input("show");
    expect(state().status).toBe(status);
  });

  test("works all the way back through a long game", () => {
    const { driver, input, state } = live({ queue: "O".repeat(200), clearDelay: 0 });
    const spawns = times(150, (index) => {
      const spawned = state();
      input(
        ...times(12, "left"),
        ...times(2 * (index % 5), "right"),
        "pause",
        "resume",
        "hardDrop",
      );
      return spawned;
    });
    expect(state().lines).toBe(60);
    for (const spawned of spawns.reverse()) {
      driver.undo();
      expect(state()).toEqual(spawned);
    }
  });
});
