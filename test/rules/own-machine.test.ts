// Machines that a learner might make, each a few edits away from ours.
import { addScore, fall, Refusal, setBoard } from "falling-blocks/engine";
import { actionsOf, ACTIONS, chartSetup, Driver, machine, run } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assign, emit, raise } from "xstate";
import { logicOf } from "../../src/machine/own/logic.ts";
import { cleanRecording } from "../../src/machine/clean-recording.ts";
import { hasMoves } from "../../src/machine/recording.ts";
import { Timeline } from "../../src/machine/timeline.ts";
import { stateOf } from "../../src/machine/state.ts";
import { packRecording } from "../../src/standalone/pack.ts";
import { edited } from "../support/learners-machine.ts";
import { live, script, times, TWO_ROWS } from "./support.ts";

const countdown = edited((chart) => {
  chart.initial = "countdown";
  chart.states.countdown = { after: { 1000: "playing" } };
});

const aiming = edited((_, states) => {
  states.falling.on.hardDrop = "aiming";
  states.aiming = { on: { hardDrop: "falling" } };
});

const sonic = edited((_, { falling }) => (falling.on.sonicDrop = { actions: "hardDrop" }));

/** Each piece is dropped for the player after 700 ms of falling. */
const impatient = edited((_, { falling }) => {
  falling.after = { 700: { target: "clearing", actions: ["hardDrop", "lockPiece"] } };
});

function expectToReplay({ driver, state }, mine) {
  expect(run(driver.recording, { machine: mine })).toMatchObject(state());
}

test.each(["modern-sprint", "modern-timed", "modern-puzzle", "teaching-top-out"])(
  "a copy of our chart plays %s as ours does",
  (name) => {
    const recording = readFileSync(`test/recordings/${name}.json`, "utf8");
    expect(run(recording, { machine: edited(() => {}) })).toEqual(run(recording));
  },
);

test("a guard from provide() takes the place of ours", () => {
  const mine = machine.provide({ guards: { canHold: () => false } });
  expect(run(script({ queue: "TI" }, "hold"), { machine: mine }).activeType).toBe("T");
});

describe("a countdown", () => {
  test("is the status, lets game time pass, and then starts play", () => {
    const game = live({}, { machine: countdown });
    game.clock.tick(999);
    game.input("left");
    expect(game.state()).toMatchObject({ status: "countdown", elapsed: 999, active: null });
    expectToReplay(game, countdown);
    game.clock.tick(1);
    expect(game.state()).toMatchObject({ status: "falling", timers: { gravity: 1000 } });
    expectToReplay(game, countdown);
  });

  test("is played again after an undo of the first piece", () => {
    const game = live({}, { machine: countdown });
    game.clock.tick(1000);
    game.input("hardDrop");
    game.driver.undo();
    expect(game.state()).toMatchObject({ status: "countdown", elapsed: 0, occupancy: 0 });
  });

  test("takes no pause, so a pause does nothing, then or later", () => {
    const game = live({}, { machine: countdown });
    expect(game.driver.input("pause")).toBe(false);
    game.clock.tick(1500);
    expect(game.state()).toMatchObject({ status: "falling", elapsed: 1000 });
    expectToReplay(game, countdown);
  });

  test.each([
    ["out of sight", (driver, is) => driver.input(is ? "hide" : "show")],
    ["covered", (driver, is) => driver.setCovered(is)],
  ])("stands still while it is %s", (_, set) => {
    const game = live({}, { machine: countdown });
    set(game.driver, true);
    expect(game.clock.alarms).toEqual([]);
    game.clock.tick(5000);
    set(game.driver, false);
    game.clock.tick(999);
    expect(game.state().status).toBe("countdown");
    game.clock.tick(1);
    expect(game.state()).toMatchObject({ status: "falling", elapsed: 1000 });
    expectToReplay(game, countdown);
  });
});

describe("after", () => {
  test("starts afresh after a pause, and is cancelled when its state is left", () => {
    const blocks = (...steps) => run(script({}, steps), { machine: impatient }).occupancy;
    expect([blocks(699), blocks(700), blocks(1400)]).toEqual([0, 4, 8]);
    const pause = [600, "pause", 5000, "resume"];
    expect([blocks(pause, 5699), blocks(pause, 5700)]).toEqual([0, 4]);
    expect([blocks(600, "hardDrop", 1299), blocks(600, "hardDrop", 1300)]).toEqual([4, 8]);
  });

  test("goes on from an undo", () => {
    const game = live({}, { machine: impatient });
    game.clock.tick(1500);
    game.driver.undo();
    expect(game.state()).toMatchObject({ occupancy: 4, elapsed: 700 });
    game.clock.tick(700);
    expect(game.state()).toMatchObject({ occupancy: 8, elapsed: 1400 });
    expectToReplay(game, impatient);
  });

  test("goes on from a bookmark in the middle of its wait", () => {
    const taps = times(230, (index) => [index * 3, index % 2 ? "left" : "right"]);
    const recording = cleanRecording(script({}, taps, 700));
    const timeline = new Timeline(recording, logicOf(impatient));
    timeline.replayTo(() => false);
    const end = timeline.replayTo(({ events }) => events >= 231).snapshot;
    expect(stateOf(end)).toMatchObject({ occupancy: 4, elapsed: 700 });
  });

  test("is dropped if its guard fails, and may have a named delay", () => {
    const mine = edited(
      (_, { falling }) => {
        falling.after = { 10: { guard: "hasLanded", actions: "fall" }, soon: { actions: "fall" } };
      },
      { delays: { soon: ({ context }) => context.game.active.id * 20.5 } },
    );
    const row = (until) => run(script({}, until), { machine: mine }).active.row;
    expect([row(20), row(21), row(1020)]).toEqual([0, 1, 1]);
  });

  test("pauses an unattended game before it would lock a piece", () => {
    const game = live({}, { machine: impatient, pauseBeforeLock: () => true });
    game.clock.tick(5000);
    expect(game.state()).toMatchObject({ status: "paused", occupancy: 0 });
  });
});

describe("a state with no transition for a timer", () => {
  test("keeps the piece, with no wake-up, and the timer comes when it is left", () => {
    const game = live({}, { machine: aiming });
    game.input("hardDrop");
    expect(game.clock.alarms).toEqual([]);
    game.clock.tick(5000);
    game.input("left");
    expect(game.state()).toMatchObject({ status: "aiming", elapsed: 5000, active: { row: 0 } });
    expect(game.state().timers.gravity).toBe(0);
    game.input("hardDrop");
    expect(game.state()).toMatchObject({ active: { row: 1 }, timers: { gravity: 1000 } });
    expectToReplay(game, aiming);
  });

  test("holds back a key's repeat, even at a rate of 0", () => {
    const steps = ["hardDrop", "+left", 500];
    const column = (...more) =>
      run(script({ queue: "T", arr: 0 }, steps, more), { machine: aiming }).active.column;
    expect([column(), column("hardDrop")]).toEqual([3, 0]);
  });

  test("is where a pause comes back to", () => {
    const outcome = run(script({}, "hardDrop", "pause", "resume"), { machine: aiming });
    expect(outcome.status).toBe("aiming");
  });
});

describe("an event of its own", () => {
  test("is an action, which starts a challenge, is recorded and knows its time", () => {
    expect(actionsOf(sonic)).toEqual([...ACTIONS, "sonicDrop"]);
    expect(actionsOf(countdown)).toEqual(ACTIONS);
    const game = live({ queue: "O", pieces: 1 }, { machine: sonic });
    expect(game.driver.input("sonicDrop")).toBe(true);
    expect([game.driver.isReady, hasMoves(game.driver.recording)]).toEqual([false, true]);
    const later = run(script({}, 300, "sonicDrop", 400), { machine: sonic });
    expect(later).toMatchObject({ status: "locking", timers: { lock: 400 } });
  });

  test("is refused by name where the machine lacks it", () => {
    expect(() => run(script({}, "sonicDrop"))).toThrow('inputs[0][1] is "sonicDrop"');
    expect(() => live({}, { machine: sonic }).input("gravity")).toThrow(/close, sonicDrop\.$/);
    expect(() => cleanRecording(script({}, "sonicDrop"), 0)).toThrow("machine is 0");
  });

  test.each(Object.keys(machine.implementations.actions))("can do %s, as can an after", (name) => {
    const mine = edited((_, { falling, clearing }) => {
      // A move that is buffered while a piece falls would be buffered again, for ever.
      for (const state of name === "bufferMove" ? [clearing] : [falling, clearing]) {
        state.on.mine = { actions: name };
        state.after = { 50: { actions: name } };
      }
    });
    const outcome = run(script(TWO_ROWS, "mine", 60, "hardDrop", "mine", 2000), { machine: mine });
    expect(outcome.result ? [0, 60] : [2000]).toContain(outcome.elapsed);
    expect(Object.values(outcome.timers).filter(Number.isNaN)).toEqual([]);
  });
});

describe.each(["music", "game"])("parallel states, with %s written first", (first) => {
  const { context, ...game } = machine.config;
  const music = { initial: "on", states: { on: { after: { 900: "off" } }, off: {} } };
  const states = first === "music" ? { music, game } : { game, music };
  const mine = chartSetup.createMachine({ id: "both", context, type: "parallel", states });

  test("take their status from the game's part, so that a pause stops time for both", () => {
    const game = live({}, { machine: mine });
    game.input("pause");
    game.clock.tick(5000);
    expect([game.state().status, game.driver.snapshot.value.music]).toEqual(["paused", "on"]);
    game.input("resume");
    game.clock.tick(900);
    expect([game.state().status, game.driver.snapshot.value.music]).toEqual(["falling", "off"]);
    expectToReplay(game, mine);
  });

  test("stay paused through an undo in a hidden tab", () => {
    const game = live({}, { machine: mine });
    game.input("hardDrop", "pause", "hide");
    game.driver.undo();
    game.input("show");
    expect(game.state()).toMatchObject({ status: "paused", occupancy: 0 });
  });
});

describe.each(["*", "gravity"])("a state that takes %s, and only counts it", (event) => {
  const count = assign({ heard: ({ context }) => (context.heard ?? 0) + 1 });
  const mine = edited((_, states) => {
    states.falling.on.freeze = "frozen";
    states.frozen = { on: { [event]: { actions: count } }, after: { 5000: "falling" } };
  });

  test("hears the timer once, which then waits for a state that deals with it", () => {
    const game = live({}, { machine: mine });
    game.input("freeze");
    game.clock.tick(4999);
    expect([game.state().active.row, game.driver.snapshot.context.heard]).toEqual([0, 1]);
    game.clock.tick(1);
    expect(game.state()).toMatchObject({ status: "falling", active: { row: 1 } });
    expectToReplay(game, mine);
  });
});

test("a timer that was ignored comes again once a guard would let it act", () => {
  const mine = edited((_, { falling }) => {
    falling.on.gravity = [
      { guard: ({ context }) => context.isOn, actions: "fall" },
      { actions() {} },
    ];
    falling.on.go = { actions: assign({ isOn: true }) };
  });
  const row = (...steps) => run(script({}, steps), { machine: mine }).active.row;
  expect([row(5000), row(5000, "go"), row(5000, "go", 6000)]).toEqual([0, 1, 2]);
});

test("a gravity action of one's own that moves the piece is sent again each interval", () => {
  const step = assign({ game: ({ context }) => fall(fall(context.game)) });
  const mine = edited((_, { falling }) => (falling.on.gravity = { actions: step }));
  expect(run(script({}, 3000), { machine: mine }).active.row).toBe(6);
});

describe('a "*" on falling, which takes hide and pause', () => {
  const mine = edited((_, { falling }) => (falling.on["*"] = { actions() {} }));

  test("doesn't keep the piece falling out of sight", () => {
    const game = live({}, { machine: mine });
    game.input("hide", "hardDrop");
    expect(game.clock.alarms).toEqual([]);
    game.clock.tick(9000);
    game.input("show");
    game.clock.tick(1000);
    expect(game.state()).toMatchObject({ elapsed: 1000, occupancy: 0, active: { row: 1 } });
  });

  test("doesn't let a timer lock a piece with nobody there", () => {
    const machine = edited((_, { locking }) => (locking.on["*"] = { actions() {} }));
    const causes = [];
    let isAway = true;
    const options = { machine, pauseBeforeLock: () => isAway, onChange: (c) => causes.push(c) };
    const game = live({}, options);
    game.clock.tick(60_000);
    expect([game.state().occupancy, game.driver.isWaiting]).toEqual([0, true]);
    expect([causes.at(-1), game.clock.alarms]).toEqual(["unattended", []]);
    isAway = false;
    game.input("resume");
    game.clock.tick(500);
    expect(game.state().occupancy).toBe(4);
  });
});

test('"cheat.*" takes cheat.down, and no other name', () => {
  const mine = edited((_, { falling }) => (falling.on["cheat.*"] = { actions: "hardDrop" }));
  const game = live({ queue: "O" }, { machine: mine });
  expect(game.driver.input("cheat.down")).toBe(true);
  expectToReplay(game, mine);
  for (const name of ["cheater", "cheat.*"]) expect(() => game.input(name)).toThrow(Refusal);
});

describe("a chart of two states", () => {
  const tiny = chartSetup.createMachine({
    context: machine.config.context,
    initial: "spawning",
    states: {
      spawning: { entry: "spawnPiece", always: "falling" },
      falling: {
        on: {
          left: { actions: "steer" },
          hardDrop: { target: "spawning", actions: ["hardDrop", "lockPiece"] },
        },
      },
    },
  });

  test("takes a pressed key as one tap, and sets no timer", () => {
    const game = live({ queue: "O" }, { machine: tiny });
    game.input("+left");
    expect([game.state().active.column, game.clock.alarms]).toEqual([3, []]);
  });

  test("is over when it tops out, though it has no state for that", () => {
    const outcome = run(script({}, times(30, "hardDrop")), { machine: tiny });
    expect(outcome).toMatchObject({ status: "gameOver", result: "top-out" });
    expect(outcome.closeReason).toBe("game-over");
  });
});

test("a result from the chart's own action leads into gameOver, whose entry runs", () => {
  const bury = assign({ game: ({ context }) => setBoard(context.game, times(24, "XXXXXXXXX.")) });
  const mine = edited((chart, { falling }) => {
    falling.on.bury = { actions: bury };
    chart.states.gameOver.entry = ["cancelTimers", assign({ banner: "Buried" })];
  });
  const game = live({}, { machine: mine });
  game.input("bury");
  expect(game.state()).toMatchObject({ status: "gameOver", result: "top-out" });
  expect(game.driver.snapshot.context.banner).toBe("Buried");
});

test("input() says that an action changed the game if it changed only a figure", () => {
  const mine = edited((_, { falling }) => {
    falling.on.tally = { actions: assign({ figures: { Tally: 1 } }) };
    falling.on.earn = { actions: assign({ game: ({ context }) => addScore(context.game, 0) }) };
  });
  const { driver } = live({}, { machine: mine });
  expect([driver.input("tally"), driver.input("earn")]).toEqual([true, false]);
});

test("emitted events are heard in live play, and not in a load, an undo or a trial", () => {
  const mine = edited((_, { spawning }) => {
    spawning.entry = [
      "spawnPiece",
      emit(({ context }) => ({ type: "new", id: context.game.active.id })),
    ];
  });
  const heard = [];
  const options = {
    machine: mine,
    onEmit: ({ id }) => heard.push(id),
    pauseBeforeLock: () => true,
  };
  const game = live({}, options);
  game.input("hardDrop", "hardDrop");
  game.driver.undo();
  game.clock.tick(60_000);
  new Driver(game.driver.recording, { ...options, clock: manualClock() });
  expect(heard).toEqual([1, 2, 3]);
});

describe("a recording of a machine of one's own", () => {
  const { recording } = live({}, { machine: countdown }).driver;

  test("names it, as one of ours doesn't", () => {
    expect([recording.machine, "machine" in live({}).driver.recording]).toEqual(["game", false]);
  });

  test("is refused without a machine, and on one with another id", async () => {
    const why = /machine is "game".*played on a machine of one's own/;
    expect(() => run(recording)).toThrow(why);
    expect(() => new Driver(recording)).toThrow(why);
    await expect(packRecording(recording)).rejects.toThrow(why);
    expect(() => run({ ...recording, machine: "other" }, { machine: sonic })).toThrow(/be "game"/);
  });
});

test("a chart that ticks for ever doesn't keep run() busy for ever", () => {
  const ticking = chartSetup.createMachine({
    context: machine.config.context,
    after: { 1: { actions: raise({ type: "tick" }) } },
    on: { tick: { actions: raise({ type: "tick" }, { delay: 1 }) } },
  });
  expect(() => run(script({}, 2 ** 50), { machine: ticking })).toThrow(/no input between/);
});

test("a final state ends the game", () => {
  const mine = edited((chart, { falling }) => {
    chart.states.quit = { type: "final" };
    falling.on.hold = "#game.quit";
  });
  expect(run(script({}, 5, "hold", 9, "left"), { machine: mine })).toMatchObject({
    status: "quit",
    elapsed: 5,
    closeReason: "game-over",
  });
});

test("thousands of buffered moves are no loop", () => {
  const taps = [times(1500, ["left", "right"]), "left"];
  const outcome = run(script(TWO_ROWS, "hardDrop", taps, 200), { machine: sonic });
  expect(outcome.active).toMatchObject({ type: "T", column: 2 });
});

test.each([
  [{ mashine: machine }, "mashine"],
  [{ machine: chartSetup.createMachine({}) }, "initialContext"],
  [{ machine: machine.config }, "machine is an object, but must be an XState machine"],
])("a bad option is refused by name (%#)", (options, words) => {
  for (const attempt of [() => run({ version: 1 }, options), () => live({}, options)]) {
    expect(attempt).toThrow(Refusal);
    expect(attempt).toThrow(words);
  }
});
