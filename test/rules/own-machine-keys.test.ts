// A held key on a chart that has no transition for `press`: in live play, and in a stored recording.
import { run } from "falling-blocks/machine";
import { describe, expect, test } from "vitest";
import STORED from "../stored/own-machine-0.3.0.json";
import { edited } from "../support/learners-machine.ts";
import { live } from "./support.ts";

const CHARTS = {
  "no press": edited((chart) => delete chart.states.playing.on.press),
  "a wildcard on falling": edited((_, { falling }) => (falling.on["*"] = { actions() {} })),
  "a state beside playing": edited(({ states }) => {
    states.playing.on.freeze = { target: "frozen", actions: "stopTime" };
    states.frozen = {
      after: { 1500: { target: "playing.history", actions: "startTime" } },
      on: { left: { actions: "steer" }, right: { actions: "steer" } },
    };
  }),
};

describe.each(Object.entries(CHARTS))("a chart with %s", (name, machine) => {
  test("gets a held key as one tap, which is recorded as one", () => {
    const game = live({ queue: "T" }, { machine });
    if (machine.events.includes("freeze")) game.input("freeze");
    game.input("+left");
    game.clock.tick(500);
    expect(game.state().active.column).toBe(2);
    expect(game.driver.recording.inputs.at(-1)).toEqual([0, "left"]);
    expect(run(game.driver.recording, { machine })).toMatchObject(game.state());
  });

  test("plays a recording of 0.3.0 to the same outcome", () => {
    const { recording, outcome } = STORED[name];
    expect(run(recording, { machine })).toMatchObject(outcome);
  });
});

test("a guard on press is asked at the key's own game time", () => {
  const guard = ({ context }) => context.now >= 200 && context.now < 400;
  const machine = edited((chart) => (chart.states.playing.on.press.guard = guard));
  const game = live({ queue: "T" }, { machine });
  game.input("pause");
  game.clock.tick(5000);
  game.input("resume");
  game.clock.tick(300);
  game.input("+left");
  game.clock.tick(500);
  expect(game.state().active.column).toBe(0);
});
