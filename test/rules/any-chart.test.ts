// Any chart either plays, replays, seeks and undoes exactly, or is refused with the place and why.
import { ACTIONS, MachineError, stateOf } from "falling-blocks/machine";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { logicOf } from "../../src/machine/own/logic.ts";
import { cleanRecording } from "../../src/machine/clean-recording.ts";
import { EVENTS_PER_BOOKMARK, Timeline } from "../../src/machine/timeline.ts";
import { chartConfigs, machineOf, OWN_EVENTS } from "../support/charts.ts";
import { live, times } from "./support.ts";

/** `CHART_RUNS=5000 CHART_SEED=1` searches further than the usual quick run. */
const RUNS = {
  seed: Number(process.env.CHART_SEED ?? 33),
  numRuns: Number(process.env.CHART_RUNS ?? 80),
};

const setups = fc.record(
  {
    rules: fc.constantFrom("modern", "modern", "teaching"),
    board: fc.constant(times(6, "XXXX..XXXX")),
    queue: fc.constant("OOTO"),
    gravity: fc.constantFrom("off", 30, 30, 400),
    arr: fc.constant(0),
    goal: fc.constant("time:9"),
  },
  { requiredKeys: ["board", "queue"] },
);

/** What a player does: an action, an undo, enough keys to pass a bookmark, or a wait in ms. */
const steps = fc.array(
  fc.oneof(
    fc.constantFrom(...ACTIONS.filter((action) => action !== "close")),
    fc.constantFrom(...OWN_EVENTS, "hardDrop", "resume", "show", "undo", "rattle"),
    fc.constantFrom(1, 40, 250, 1000, 2500),
  ),
  { minLength: 15, maxLength: 50 },
);

/** All that a snapshot says of a game. */
function momentOf(snapshot) {
  const { count, figures, banner, delayed } = snapshot.context;
  const waiting = delayed.map(({ timer }) => [timer.type, timer.at]);
  return JSON.stringify([stateOf(snapshot), snapshot.value, count, figures, banner, waiting]);
}

function expectRefusal(error) {
  expect(error).toBeInstanceOf(MachineError);
  expect(error.faults[0].path).not.toBe(undefined);
  expect(error.message).toMatch(/loops|can't be replayed|read.only|must be a number of ms/);
}

/** Plays the steps live, and checks that time stands still whenever the game is out of sight. */
function playLive(machine, setup, list) {
  const heard = [];
  const onEmit = (event) => heard.push(event);
  const game = live(setup, { machine, onEmit, onError: expectRefusal });
  // A clock on show must make no difference.
  game.driver.tickEvery(170);
  let isOutOfSight = false;
  for (const step of list) {
    if (typeof step === "number") game.clock.tick(step);
    else if (step === "undo") game.driver.undo();
    else if (step === "rattle") game.input(...times(40, ["left", "right"]).flat());
    else if (logicOf(machine).hasAction(step)) game.input(step);
    if (step === "hide" || step === "show") isOutOfSight = step === "hide";
    expect(game.clock.alarms.length).toBeLessThanOrEqual(isOutOfSight ? 0 : 1);
  }
  game.driver.stop();
  expect(game.clock.alarms).toEqual([]);
  return { driver: game.driver, heard };
}

/** Checks that going back to a moment, by way of a bookmark, finds what was there the first time. */
function expectToSeek(recording, logic) {
  const timeline = new Timeline(recording, logic);
  const snapshots = [timeline.head.snapshot];
  while (timeline.step(timeline.head)) snapshots.push(timeline.head.snapshot);
  for (const index of [snapshots.length - 1, snapshots.length >> 1]) {
    const found = timeline.replayTo(({ events }) => events >= index);
    expect(momentOf(found.snapshot)).toBe(momentOf(snapshots[index]));
  }
  return snapshots.length;
}

test("any chart plays, replays, seeks and undoes exactly, or is refused", () => {
  const realTimeout = vi.spyOn(globalThis, "setTimeout");
  const seen = { refused: 0, failed: 0, played: 0, bookmarked: 0 };
  const promise = fc.property(chartConfigs, setups, steps, (config, setup, list) => {
    const machine = machineOf(config);
    try {
      logicOf(machine);
    } catch (error) {
      seen.refused++;
      return expectRefusal(error);
    }
    const { driver, heard } = playLive(machine, setup, list);
    if (driver.error) return void seen.failed++;
    const recording = cleanRecording(JSON.stringify(driver.recording), machine);
    const { head } = new Timeline(recording, logicOf(machine)).playToEnd();
    expect([head.error, momentOf(head.snapshot)]).toEqual([null, momentOf(driver.snapshot)]);
    if (!list.includes("undo")) expect(heard).toEqual(head.emitted);
    seen.played++;
    if (expectToSeek(recording, logicOf(machine)) > EVENTS_PER_BOOKMARK) seen.bookmarked++;
  });
  fc.assert(promise, RUNS);
  expect(realTimeout).not.toHaveBeenCalled();
  // Each way out must have been met, or the charts are too tame or too wild to prove much.
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(0);
  expect(seen.played).toBeGreaterThan(RUNS.numRuns / 2);
});
