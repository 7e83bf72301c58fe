// The inspector's history must agree with a plain replay at every moment, however it got there.
import { logicOf } from "../../src/machine/own/logic.ts";
import { Playthrough } from "../../src/machine/playthrough.ts";
import { cleanRecording, Driver, machine, run, stateOf } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";
import { expect, test } from "vitest";
import { History } from "../../src/inspector/history.ts";
import { isTick, pathOf, trace } from "../../src/inspector/trace.ts";
import { LEARNERS } from "../support/learners-machine.ts";
import { botRecording } from "../support/bot.ts";
import { live, script, times } from "./support.ts";

const GAME = cleanRecording(botRecording(240_000, { seed: "history", gravity: 100 }));

function historyOf(logic, read, earlier = undefined) {
  const history = new History(
    logic,
    () => cleanRecording(read(), logic === machine ? null : logic),
    earlier,
  );
  while (history.isReading) history.keepUp();
  return history;
}

function statesOf({ setup, inputs, until }, own = undefined) {
  const replay = new Playthrough(setup, undefined, logicOf(own) ?? undefined);
  const states = [stateOf(replay.snapshot)];
  while (replay.step(inputs, until)) states.push(stateOf(replay.snapshot));
  return states;
}

function expectToMatch(history, recording, own = undefined) {
  const states = statesOf(recording, own);
  expect(history.length).toBe(states.length - 1);
  const clears = states.flatMap(({ lines }, index) =>
    lines > states[index - 1]?.lines ? index : [],
  );
  const locks = states.flatMap(({ occupancy }, index) =>
    index > 0 && occupancy !== states[index - 1].occupancy ? index : [],
  );
  expect(history.locks).toEqual(
    locks.map((index) => ({ index, hasCleared: clears.includes(index) })),
  );
  const scattered = times(40, (count) => (count * 7919) % states.length);
  for (const index of [0, 1, 199, 200, 201, history.length, ...scattered].filter(
    (each) => each <= history.length,
  )) {
    expect(stateOf(history.stepAt(index).after), `event ${index}`).toEqual(states[index]);
  }
}

/** The machine, with a count of the pieces that it has spawned. */
function counting() {
  const count = { spawns: 0 };
  const { hasNoPiece } = machine.implementations.guards;
  return {
    count,
    logic: machine.provide({
      guards: { hasNoPiece: (...given) => (count.spawns++, hasNoPiece(...given)) },
    }),
  };
}

test("a recording's moments can be visited in any order", () => {
  const history = historyOf(machine, () => GAME);
  expect(history.length).toBeGreaterThan(2000);
  expectToMatch(history, GAME);
});

test("a seek replays with the given logic, and only a little", () => {
  const { count, logic } = counting();
  const history = historyOf(logic, () => GAME);
  const whole = count.spawns;
  history.stepAt(history.length - 300);
  expect(count.spawns - whole).toBeGreaterThan(0);
  expect(count.spawns - whole).toBeLessThan(whole / 8);
});

test("a live game is followed past what is remembered, and stale timers don't shift its numbers", () => {
  const { clock, driver, input } = live({ gravity: 60_000, goal: "time:600" });
  const { actor } = driver;
  const history = historyOf(machine, () => driver.recording);
  trace(actor, (step) => history.add(step));
  actor.send({ type: "lock", at: 0, gameId: -1 });
  for (let round = 0; round < 800; round++) {
    input("left", "rotateCw", "right");
    clock.tick(70);
    history.keepUp();
  }
  expectToMatch(history, driver.recording);
  expect(
    history.entriesTo(1, 9, () => true).map(({ index, step }) => [index, step.event?.type]),
  ).toEqual([
    [1, "left"],
    [0, "lock"],
    [0, undefined],
  ]);
});

test("a cut recording ends at that moment, even among inputs that share a time", () => {
  const recording = cleanRecording(
    script({ queue: "TI" }, 1500, "left", "left", "pause", 9000, "resume", 10_500, "hardDrop"),
  );
  const history = historyOf(machine, () => recording);
  statesOf(recording).forEach((state, index) =>
    expect(run(history.recordingTo(index))).toMatchObject(state),
  );
});

test("an earlier history's checkpoints serve only as far as the games agree", () => {
  const { count, logic } = counting();
  const earlier = historyOf(logic, () => GAME);
  const whole = count.spawns;
  const cut = earlier.recordingTo(1500);
  const branch = { ...cut, inputs: [...cut.inputs, [cut.until, "hardDrop"]], until: GAME.until };
  const later = historyOf(logic, () => branch, earlier);
  expect(count.spawns - whole).toBeLessThan(whole / 3);
  expectToMatch(later, branch);
  for (const other of [cut, { ...GAME, setup: { ...GAME.setup, seed: "other" } }])
    expectToMatch(
      historyOf(logic, () => other, earlier),
      other,
    );
});

test("the log's entries are the latest wanted ones", () => {
  const history = historyOf(machine, () => GAME);
  const entries = history.entriesTo(1000, 50, (step) => !isTick(step));
  const wanted = times(1001, (count) => 1000 - count).filter(
    (index) => !isTick(history.stepAt(index)),
  );
  expect(entries.map(({ index }) => index)).toEqual(wanted.slice(0, 50));
});

test("a long game is read a little at a time, while it is played on", () => {
  const { count, logic } = counting();
  const driver = new Driver(GAME, { clock: manualClock() });
  const history = new History(logic, () => cleanRecording(driver.recording, logic));
  trace(driver.actor, (step) => history.add(step));
  history.keepUp();
  const first = count.spawns;
  expect([history.isReading, history.entriesTo(9, 9, () => true)]).toEqual([true, []]);
  while (history.isReading) {
    driver.input("rotateCw");
    history.keepUp();
  }
  expect(first).toBeLessThan(count.spawns / 4);
  expectToMatch(history, driver.recording);
});

test("a learner's states, events and `after` are numbered as they are replayed", () => {
  const clock = manualClock();
  const driver = new Driver({ version: 1 }, { clock, machine: LEARNERS });
  const history = historyOf(LEARNERS, () => driver.recording);
  trace(driver.actor, (step) => history.add(step));
  for (let round = 0; round < 6; round++) {
    for (const action of [...times(41, "rotateCw"), "sonicDrop", "hardDrop", "pause", "resume"]) {
      clock.tick(20);
      driver.input(action);
    }
    clock.tick(400);
  }
  expect(history.length).toBeGreaterThan(250);
  expectToMatch(history, driver.recording, LEARNERS);
  const replayed = historyOf(LEARNERS, () => driver.recording);
  expectToMatch(replayed, driver.recording, LEARNERS);
  expect(pathOf(replayed.stepAt(replayed.length))).toEqual(["resting", "spawning", "falling"]);
});
