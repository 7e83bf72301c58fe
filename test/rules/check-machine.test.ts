// Each slip in a chart leads to its own place.
import { chartSetup, checkMachine, machine, MachineError, run } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { and, assign, fromCallback, fromPromise, not, raise, sendTo, spawnChild } from "xstate";

/** The faults of our chart after an edit, whether or not XState can make a machine of it. */
function faultsAfter(edit, names = {}) {
  const config = { ...machine.config, states: structuredClone(machine.config.states) };
  edit(config.states.playing.states, config);
  try {
    return checkMachine(chartSetup.extend(names).createMachine(config));
  } catch (error) {
    expect([error instanceof MachineError, error.config]).toEqual([true, config]);
    return error.faults;
  }
}

/** A path, less the way to the states in `playing`. */
const placeOf = ({ path }) => path.join(".").replace("states.playing.states.", "");
const resting = (state) => (states) => (states.resting = state);
const onLeft = (transition) => (states) => (states.falling.on.left = transition);
const doing = (actions) => onLeft({ actions });
const EVENT = { type: "left" };

function rename(states, from, to) {
  states[to] = states[from];
  delete states[from];
}

test("our chart has no fault, nor has one with every kind of state", () => {
  expect(checkMachine(machine)).toEqual([]);
  const fancy = resting({
    id: "rest",
    type: "parallel",
    tags: ["calm"],
    onDone: "#game.playing.history",
    on: {
      "nap.*": { target: [".a.end", "#rest.b"], guard: and(["canHold", not("hasLanded")]) },
      left: undefined,
    },
    states: {
      a: {
        initial: { target: "start" },
        states: { start: { after: { soon: "end" } }, end: { type: "final" } },
      },
      b: { entry: [{ type: "steer" }, raise(EVENT, { delay: "soon" }), () => Date.now()] },
    },
  });
  expect(faultsAfter(fancy, { delays: { soon: 5 } })).toEqual([]);
});

test.each([
  [resting({ after: 1000, target: "spawning" }), "resting.after", /after: \{ 1000: "spawning" \}/],
  [resting({ afer: { 1000: "spawning" } }), "resting.afer", /Did you mean "after"/],
  [resting({ hardDrop: "spawning" }), "resting.hardDrop", /event goes inside "on"/],
  [resting("spawning"), "resting", /must be an object/],
  [resting({ type: "finished" }), "resting.type", /The types are/],
  [resting({ states: { a: {} } }), "resting.states", /need an "initial"/],
  [resting({ initial: "sleep", states: { nap: {} } }), "resting.initial", /states here are nap/],
  [resting({ after: { slow: "spawning" } }), "resting.after.slow", /no delay named "slow"/],
  [resting({ after: { [NaN]: "spawning" } }), "resting.after.NaN", /number of ms, not NaN/],
  [resting({ on: { wait: "spawning" } }), "resting.on.wait", /another name/],
  [resting({ invoke: { src: fromCallback(() => {}) } }), "resting.invoke", /`invoke`.*`after`/],
  [resting({ invoke: { src: fromPromise(async () => 1) } }), "resting.invoke", /`invoke`.*`emit`/],
  [resting({ entry: ["steer", spawnChild("child")] }), "resting.entry.1", /`spawnChild`/],
  [onLeft({ action: "steer" }), "falling.on.left.action", /Did you mean "actions"/],
  [onLeft({ cond: "canHold" }), "falling.on.left.cond", /It may have target, guard/],
  [onLeft(() => {}), "falling.on.left", /must be a state's name, or an object/],
  [onLeft({ guard: not("isOdd") }), "falling.on.left.guard", /no guard named "isOdd"/],
  [onLeft({ guard: () => Math.random() < 0.5 }), "falling.on.left.guard", /random\(game, index\)/],
  [onLeft("lockng"), "falling.on.left", /Did you mean "locking"/],
  [onLeft({ target: "gameOver" }), "falling.on.left.target", /reaches as "#game.gameOver"/],
  [onLeft("#gameOver"), "falling.on.left", /This chart's id is "game"/],
  [doing("stear"), "falling.on.left.actions", /Did you mean "steer"/],
  [doing(sendTo(({ self }) => self, EVENT, { delay: 5 })), "falling.on.left.actions", /`sendTo`/],
  [doing(raise(EVENT, { delay: "sloow" })), "falling.on.left.actions", /no delay named "sloow"/],
  [doing(raise(EVENT, { delay: NaN })), "falling.on.left.actions", /not NaN/],
  [doing(assign({ at: () => Date.now() })), "falling.on.left.actions", /context\.now/],
  [(_, chart) => (chart.on = { quit: "gameOver" }), "on.quit", /"#game.gameOver"/],
  [(_, chart) => (chart.context = () => ({ lives: 3 })), "context", /initialContext/],
  [(_, chart) => (chart.context = { lives: 3 }), "context", /initialContext/],
])("slip %# is found at %s", (edit, place, message) => {
  const [first] = faultsAfter(edit);
  expect(placeOf(first)).toBe(place);
  expect(first.message).toMatch(message);
});

test("a named action is checked where it is used", () => {
  const [fault] = faultsAfter(doing("ping"), { actions: { ping: sendTo("other", EVENT) } });
  expect(placeOf(fault)).toBe("falling.on.left.actions");
});

const leadTo = (target, name) => (states) => {
  states.clearing.always[1].target = target;
  states[name] = { after: { 1000: "spawning" } };
};

test.each([
  ["restng", leadTo("resting", "restng")],
  ["histroy", (states) => rename(states, "history", "histroy")],
  ["spawnning", (states) => rename(states, "spawning", "spawnning")],
  ["clearing.always.1.target", leadTo("restng", "resting")],
])(
  "where a name and its target differ, %s is blamed first, and no cure is offered",
  (place, edit) => {
    const faults = faultsAfter(edit);
    expect([placeOf(faults[0]), faults.length > 1]).toEqual([place, true]);
    expect(faults.filter(({ message }) => message.includes("Did you mean"))).toEqual([]);
  },
);

test("whatever takes a machine refuses one with a fault, by its place", () => {
  const mine = chartSetup.createMachine({ ...machine.config, afer: {} });
  expect(() => run({ version: 1 }, { machine: mine })).toThrow(
    'machine, at afer: A state has no "afer". Did you mean "after"?',
  );
});

test.each([undefined, null, {}, machine.config])(
  "what is no machine is one fault (%#)",
  (given) => {
    expect(checkMachine(given)).toEqual([{ path: [], message: expect.stringContaining("XState") }]);
  },
);
