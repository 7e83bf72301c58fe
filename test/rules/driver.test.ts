import { Refusal } from "falling-blocks/engine";
import { Driver, run, stateOf } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";
import { describe, expect, test, vi } from "vitest";
import { LANDED, live, script, times } from "./support.ts";

describe("the scheduler", () => {
  test("has one timeout, for the earliest deadline", () => {
    const { clock, input } = live({});
    const alarms = () => clock.alarms.map(({ time }) => time);
    expect(alarms()).toEqual([1000]);
    input("+left");
    expect(alarms()).toEqual([167]);
    input("-left");
    expect(alarms()).toEqual([1000]);
  });

  test.each([
    ["paused", { goal: "time:9" }, ["pause"]],
    ["hidden", { goal: "time:9" }, ["hide"]],
    ["over", { goal: "time:9", pieces: 1 }, ["+left", "hardDrop"]],
    ["gravity is off", { gravity: "off" }, []],
  ])("has none when %s", (_, setup, actions) => {
    const { clock, input } = live(setup);
    input(...actions);
    expect(clock.alarms).toEqual([]);
  });

  test("does nothing more once stopped", () => {
    const { clock, driver, input, state } = live({});
    driver.stop();
    input("hardDrop");
    expect([clock.alarms, state().occupancy]).toEqual([[], 0]);
  });

  test("never spins on a clock with fractions of a ms", () => {
    for (let tenths = 1; tenths < 100; tenths++) {
      const clock = manualClock();
      // Adding 1000 to such a reading and taking it off again can leave a hair less than 1000.
      clock.tick(100 + tenths / 10);
      let wakes = 0;
      new Driver({ version: 1 }, { clock, onChange: () => expect(++wakes).toBeLessThan(40) });
      clock.tick(18_000);
    }
  });

  test("runs on real timers by default", () => {
    vi.useFakeTimers();
    const onChange = vi.fn();
    const driver = new Driver({ version: 1 }, { onChange });
    vi.advanceTimersByTime(3000);
    vi.useRealTimers();
    expect(stateOf(driver.snapshot).active.row).toBe(3);
    expect(onChange).toHaveBeenCalledTimes(3);
  });

  test("gives the same 10 s at 60 and at 144 Hz", () => {
    const after = (hertz) => {
      const { clock, input, state } = live({ level: 9 });
      input("+left", "+down");
      for (let frame = 1; frame <= 10 * hertz; frame++) {
        clock.stall((1000 * frame) / hertz - clock.now());
        clock.tick(0);
      }
      input("pause");
      return state();
    };
    expect(after(60)).toEqual(after(144));
    expect(run(script({ level: 9 }, "+left", "+down", 10_000, "pause"))).toMatchObject(after(60));
  });
});

describe.each([[{}], [{ goal: "lines:40" }]])("waking late, with %j", (goal) => {
  const wake = (gravity, ms) => {
    const game = live({ gravity, ...goal });
    game.input("resume");
    game.clock.stall(ms);
    game.clock.tick(0);
    return game;
  };

  test("by up to 250 ms runs every due timer at its own deadline", () => {
    const { clock, state } = wake(100, 350);
    expect(state()).toMatchObject({ active: { row: 3 }, elapsed: 300 });
    clock.tick(50);
    expect(state().active.row).toBe(4);
  });

  test.each([
    [100, 351],
    [100, 3_600_000],
    [1000, 3_600_000],
  ])("by more runs the first and drops the rest (%i, %i)", (gravity, ms) => {
    const { clock, state } = wake(gravity, ms);
    expect(state()).toMatchObject({ active: { row: 1 }, elapsed: gravity });
    clock.tick(gravity - 1);
    expect(state().active.row).toBe(1);
    clock.tick(1);
    expect(state().active.row).toBe(2);
  });

  test("an input that ends a stall comes after the first timer", () => {
    const { clock, driver, input } = live(goal);
    input("resume");
    clock.stall(60_000);
    input("left");
    expect(driver.tape.recording.inputs).toEqual([[1000, "left"]]);
  });
});

test("a display's tick moves time on, and a stall before it can't use up a timed game", () => {
  const { clock, driver, input, state } = live({ goal: "time:120", gravity: "off" });
  input("left");
  expect(clock.alarms.map(({ time }) => time)).toEqual([120_000]);
  clock.tick(1000);
  driver.passTimeTo(1000);
  expect(state().elapsed).toBe(1000);
  clock.stall(3_600_000);
  driver.passTimeTo(2000);
  clock.tick(0);
  expect(state()).toMatchObject({ elapsed: 2000, result: null });
});

describe.each([[{ goal: "time:30" }], [{ pieces: 1 }], [{ goal: "lines:1", rules: "teaching" }]])(
  "a challenge with %j",
  (setup) => {
    test.each(["left", "+right", "resume"])(
      "waits, through hiding too, until %s starts its time",
      (action) => {
        const { clock, driver, input, state } = live({ ...setup, gravity: 1000 });
        clock.tick(60_000);
        input("hide", "show", "-left");
        clock.tick(60_000);
        expect(state()).toMatchObject({ status: "falling", elapsed: 0, active: { row: 0 } });
        expect([driver.isReady, clock.alarms]).toEqual([true, []]);
        input(action);
        clock.tick(1000);
        expect(state()).toMatchObject({ elapsed: 1000, active: { row: 1 } });
        expect(run(driver.tape.recording)).toMatchObject(state());
      },
    );
  },
);

test("a player's pause and resume leave a challenge Ready, when it is opened again too", () => {
  const { clock, driver } = live({ goal: "time:120" });
  for (const action of ["pause", "resume"]) expect(driver.playerInput(action)).toBe(true);
  expect([driver.isReady, clock.alarms]).toEqual([true, []]);
  const reopened = new Driver(script({ goal: "time:120" }, "pause", "resume"), { clock });
  expect(reopened.isReady).toBe(true);
});

test("stops and starts that come before any time has passed are left out of the recording", () => {
  const { driver, input } = live({}, { opening: ["pause", "hide"] });
  input("resume");
  expect(driver.recording.inputs).toHaveLength(3);
  input("show", "left", "pause", "resume");
  expect(driver.recording).toEqual(script({ seed: "0" }, "left", "pause", "resume"));
  expect(driver.outcome("script-end")).toEqual(run(driver.recording));
});

describe("a hard drop after the lock timer's lock", () => {
  test.each([
    ["playerInput", 20, 4],
    ["playerInput", 100, 4],
    ["playerInput", 101, 8],
    ["input", 20, 8],
  ])("by %s, %i ms late, leaves %i blocks", (method, ms, occupancy) => {
    const { clock, driver, state } = live(LANDED);
    // The timer hasn't even been delivered when the key comes.
    clock.stall(500 + ms);
    driver[method]("hardDrop");
    expect(state().occupancy).toBe(occupancy);
    expect(run(driver.tape.recording)).toMatchObject(state());
  });
});

describe("at the limits of a recording", () => {
  test("a game at the latest time writes one that opens", () => {
    const clock = manualClock();
    const driver = new Driver(
      { version: 1, setup: { gravity: "off" }, until: Number.MAX_SAFE_INTEGER },
      { clock },
    );
    driver.input("+left");
    clock.tick(5000);
    driver.input("hardDrop");
    expect(run(driver.tape.recording).occupancy).toBe(4);
  });
});

describe("a live game", () => {
  test("records itself in whole ms, names its seed, and leaves out time spent paused", () => {
    const { clock, driver, input } = live({ queue: "t" });
    clock.tick(100.7);
    input("left", "pause", "right");
    clock.tick(5000);
    input("resume");
    clock.tick(50);
    input("close");
    expect(driver.tape.recording).toEqual(
      script({ seed: "0", queue: "T" }, 100, "left", "pause", "resume", 150, "pause"),
    );
  });

  test("goes on from the end of a recording", () => {
    const clock = manualClock();
    clock.tick(777);
    const driver = new Driver(script({}, 1400), { clock });
    clock.tick(600);
    expect(stateOf(driver.snapshot)).toMatchObject({ active: { row: 2 }, elapsed: 2000 });
  });

  test("refuses an unknown action and stays as it was", () => {
    const { driver, input, state } = live({});
    const before = state();
    expect(() => input("jump")).toThrow(Refusal);
    expect([state(), driver.tape.recording.inputs]).toEqual([before, []]);
  });

  test("takes an observer's input after the event that it is watching", async () => {
    const { driver, input, state } = live({ queue: "O" });
    const watching = driver.actor.subscribe(() => {
      watching.unsubscribe();
      input("down");
    });
    input("left");
    await Promise.resolve();
    expect(state().active).toMatchObject({ row: 1, column: 3 });
    expect(run(driver.tape.recording)).toMatchObject(state());
  });

  test.each(["modern", "teaching"])(
    "can pause rather than let a timer lock a piece, under %s rules",
    (rules) => {
      const onChange = vi.fn();
      const { clock, state } = live(
        { rules, queue: "O" },
        { pauseBeforeLock: () => true, onChange },
      );
      clock.tick(600_000);
      expect(onChange.mock.calls.slice(-2)).toEqual([["timer"], ["unattended"]]);
      expect(state()).toMatchObject({ status: "paused", occupancy: 0, active: { row: 18 } });
    },
  );

  test("says whether an input changed the game", () => {
    const { driver } = live({ queue: "O" });
    const changes = ["left", "rotateCw", "resume", "pause", "left", "resume"].map((action) =>
      driver.input(action),
    );
    expect(changes).toEqual([true, false, false, true, false, true]);
  });

  test("lets a piece with no restarts left fall until it would touch down", () => {
    const board = times(10, "...XX.....");
    const { clock, input, state } = live(
      { board, active: { type: "O", row: 8, column: 3 } },
      { pauseBeforeLock: () => true },
    );
    input(...times(7, ["right", "left"]).flat(), "right", "right");
    clock.tick(600_000);
    // Falling gave the restarts back, so it waits on the floor, and not ten rows up.
    expect(state()).toMatchObject({ status: "paused", active: { row: 18 } });
  });

  test("pauses too before a time goal would end the game", () => {
    const { clock, input, state } = live(
      { goal: "time:30", gravity: "off" },
      { pauseBeforeLock: () => true },
    );
    input("left");
    clock.tick(600_000);
    expect(state()).toMatchObject({ status: "paused", result: null });
  });

  test("pauses too before a touch-down that would lock at once", () => {
    const { clock, input, state } = live(LANDED, { pauseBeforeLock: () => true });
    input(...times(7, ["left", "right"]).flat(), "rotateCw", "rotateCcw");
    expect(state().status).toBe("falling");
    clock.tick(600_000);
    expect(state()).toMatchObject({ status: "paused", occupancy: 0 });
  });
});

test("tickEvery moves a clock on show between events, on one timeout and only while it runs", () => {
  const seen = [];
  const game = live({}, { onChange: (cause) => seen.push([cause, game.state().elapsed]) });
  game.driver.tickEvery(400);
  game.clock.tick(1250);
  expect(game.clock.alarms).toHaveLength(1);
  game.input("pause");
  expect(game.clock.alarms).toEqual([]);
  game.input("resume");
  game.clock.tick(350);
  game.driver.tickEvery(null);
  game.clock.tick(600);
  expect(seen.join(" ")).toBe(
    "time,400 time,800 timer,1000 time,1200 pause,1250 resume,1250 time,1600",
  );
});
