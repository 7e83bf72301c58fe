// Charts whose mistake shows only in play.
import { addScore } from "falling-blocks/engine";
import { chartSetup, Driver, machine, run } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";
import { describe, expect, test, vi } from "vitest";
import { assign, enqueueActions, fromCallback, raise } from "xstate";
import { edited } from "../support/learners-machine.ts";
import { live, script } from "./support.ts";

const fail = () => {
  throw new Error("Mine");
};

const roll = () => Math.random();
const onLeft = (actions) => (_, states) => (states.falling.on.left.actions = actions);

describe.each([
  ["throws at the start", (_, { spawning }) => (spawning.entry = fail), /Mine/, 0],
  ["throws on an input", (_, { falling }) => (falling.on.left.actions = assign(fail)), /Mine/, 0],
  ["throws in a guard", (_, { falling }) => (falling.on.gravity[1].guard = fail), /Mine/, 0],
  [
    "throws on a timer",
    (_, { falling }) => (falling.after = { 1500: { actions: fail } }),
    /Mine/,
    1,
  ],
  ["loops at the start", (_, { falling }) => (falling.always = "spawning"), /loops/, 0],
  [
    "raises for ever",
    (_, { falling }) => (falling.on.left.actions = raise({ type: "left" })),
    /loops.*"left"/,
    0,
  ],
  ["sends to itself", onLeft(({ self }) => self.send({ type: "left" })), /self\.send/, 0],
  [
    "queues a sendTo",
    onLeft(enqueueActions(({ enqueue, self }) => enqueue.sendTo(self, { type: "left" }))),
    /sendTo.*`raise`/,
    0,
  ],
  [
    "spawns an actor",
    onLeft(assign({ child: ({ spawn }) => spawn(fromCallback(fail)) })),
    /spawned actor/,
    0,
  ],
  [
    "raises itself twice, with delays",
    onLeft([1, 2].map((delay) => raise({ type: "left" }, { delay }))),
    /loops: over 1000 delayed events/,
    0,
  ],
  ["works out a delay of NaN", onLeft(raise({ type: "x" }, { delay: () => NaN })), /is NaN/, 0],
  ["asks a helper for chance", onLeft(assign({ gap: () => roll() })), /Math\.random/, 0],
  ["writes to its context", onLeft(({ context }) => context.game.score++), /read.only/, 0],
  ["returns an assign", onLeft(() => assign({ banner: "Hi" })), /assign\(\) does nothing/, 0],
  [
    "returns a game",
    onLeft(({ context }) => addScore(context.game, 1)),
    /unless it is assigned/,
    0,
  ],
  ["assigns a game as the context", onLeft(assign(({ context }) => context.game)), /key "game"/, 0],
  ["turns the clock back", onLeft(assign({ now: -1 })), /context\.now is -1/, 0],
  ["loses the game", onLeft(assign({ game: {} })), /game is an object/, 0],
  ["sets a deadline of NaN", onLeft(assign({ gravityAt: NaN })), /gravityAt is NaN/, 0],
  ["shows a list", onLeft(assign({ figures: { Lives: [3] } })), /figures\.Lives is a list/, 0],
  [
    "has a number for a banner",
    onLeft(assign({ banner: 3 })),
    /banner is 3, but must be a text/,
    0,
  ],
  ["buffers each buffered move twice", onLeft(["bufferMove", "bufferMove"]), /loops/, 0],
  [
    "waits 0 ms for ever",
    (_, { falling }) => (falling.after = { 0: { target: "falling", reenter: true } }),
    /loops.*after/,
    0,
  ],
])("a chart that %s", (_, edit, message, row) => {
  const mine = edited(edit);

  test("stops its driver at the last good moment, and is reported once", () => {
    const onError = vi.fn();
    const { clock, driver, input, state } = live({}, { machine: mine, onError });
    input("left");
    clock.tick(9000);
    input("down");
    expect(onError.mock.calls).toEqual([[driver.error]]);
    expect(driver.error.message).toMatch(message);
    const isAtStart = driver.error.message.includes("at the start");
    if (!isAtStart) expect(driver.error.faults[0].path.at(-1)).toBe("falling");
    expect([state().active.row, clock.alarms, driver.isRunning]).toEqual([row, [], false]);
  });

  test("throws from run, and from a driver with no onError", () => {
    const recording = script({}, "left", 9000);
    expect(() => run(recording, { machine: mine })).toThrow(message);
    expect(() => new Driver(recording, { machine: mine, clock: manualClock() })).toThrow(message);
  });
});

test.each([
  ["throws in a guard", { a: { on: { left: { guard: fail } } } }, "a"],
  [
    "spoils the context",
    { a: { on: { left: { target: "b", actions: assign({ banner: 3 }) } } }, b: {} },
    "a",
  ],
  [
    "spoils it on entry",
    { a: { after: { 5: "b" } }, b: { entry: assign({ banner: 3 }), always: "a" } },
    "b",
  ],
  ["loops", { a: { on: { left: "b" } }, b: { always: { actions: assign({ n: 1 }) } } }, "b.always"],
])("a region that %s is blamed, and not the game beside it", (_, states, blamed) => {
  const mine = chartSetup.createMachine({
    context: machine.config.context,
    type: "parallel",
    states: { game: machine.config, mine: { initial: "a", states } },
  });
  expect(() => run(script({}, "left", 9), { machine: mine })).toThrow(
    `at states.mine.states.${blamed}:`,
  );
});
