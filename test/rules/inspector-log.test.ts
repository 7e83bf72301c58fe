// What the inspector's log says of each event.
import { logicOf } from "../../src/machine/own/logic.ts";
import { Playthrough } from "../../src/machine/playthrough.ts";
import { chartSetup, machine } from "falling-blocks/machine";
import { describe, expect, test } from "vitest";
import { not } from "xstate";
import { changesOf } from "../../src/inspector/changes.ts";
import { factsOf } from "../../src/inspector/facts.ts";
import { reasonsFor } from "../../src/inspector/reasons.ts";
import { isTick, openingOf, pathOf, trace } from "../../src/inspector/trace.ts";
import { eventText, timeText } from "../../src/inspector/words.ts";
import { LEARNERS } from "../support/learners-machine.ts";
import { LANDED, script, times, TWO_ROWS } from "./support.ts";

function traced({ own, ...setup }, ...actions) {
  const { inputs, until } = script(setup, ...actions);
  const replay = new Playthrough(setup, undefined, logicOf(own) ?? undefined);
  const steps = [];
  trace(replay.actor, (step) => steps.push(step));
  while (replay.step(inputs, until));
  return { steps, actor: replay.actor };
}

const lastStep = (setup, ...actions) => traced(setup, ...actions).steps.at(-1);
const TEACHING = { rules: "teaching" };
const UPRIGHT_AT_WALL = { active: { type: "T", row: 5, column: -1, orientation: 1 } };
const ROUND = ["falling", "locking", "clearing", "spawning", "falling"];

describe("the path", () => {
  test("of the opening starts in spawning", () => {
    expect(pathOf(openingOf(machine, {}))).toEqual(["spawning", "falling"]);
    expect(changesOf(openingOf(machine, { queue: "T" }))).toEqual([
      "T #1 spawned at (0,3)",
      "gravity timer 1000 ms",
    ]);
  });

  test("has the states that teaching rules pass through at once", () => {
    expect(pathOf(lastStep({ ...TEACHING, ...LANDED }, 500))).toEqual(ROUND);
    expect(pathOf(lastStep({ ...TEACHING, ...TWO_ROWS }, "hardDrop"))).toEqual(
      ROUND.toSpliced(1, 1),
    );
  });

  test("says hidden for both of its substates, and the change tells them apart", () => {
    expect(pathOf(lastStep({}, "pause", "hide"))).toEqual(["paused", "hidden"]);
    const step = lastStep({}, "hide", "pause");
    expect([pathOf(step), changesOf(step)]).toEqual([["hidden"], ["willPlay → willPause"]]);
    expect(reasonsFor(lastStep({}, "hide", "left"))).toEqual([
      "Ignored: hidden takes no transition on left.",
    ]);
  });

  test("follows history back to where the game was", () => {
    expect(pathOf(lastStep(LANDED, "pause", "resume"))).toEqual(["paused", "locking"]);
  });

  test("decides what counts as a mere tick", () => {
    expect(isTick(lastStep({}, 1000))).toBe(true);
    expect(isTick(lastStep({ ...TEACHING, ...LANDED }, 500))).toBe(false);
    expect(isTick(lastStep({}, "down"))).toBe(false);
  });
});

test.each([
  ["a free move", {}, ["left", "rotateCw"], []],
  [
    "the left wall",
    { queue: "O" },
    times(5, "left"),
    ["Refused: cell (0,-1) would hit the left wall."],
  ],
  [
    "the right wall, by a pressed key",
    { queue: "O" },
    [times(4, "right"), "+right"],
    ["Refused: cell (0,10) would hit the right wall."],
  ],
  [
    "a held key at the wall",
    { queue: "O" },
    ["+left", 400],
    ["The key sleeps: cell (0,-1) would hit the left wall."],
  ],
  [
    "a block",
    { ...LANDED, board: "..X......." },
    ["left"],
    ["Refused: cell (19,2) would hit a fixed block."],
  ],
  ["the floor", LANDED, ["down"], ["Refused: cell (20,3) would hit the floor."]],
  [
    "the floor, under teaching rules",
    { ...TEACHING, ...LANDED },
    ["down"],
    ["Blocked: cell (20,3) would hit the floor."],
  ],
  [
    "a kick",
    UPRIGHT_AT_WALL,
    ["rotateCw"],
    ["Kick 1 of 4 (1 right) made it fit: in place, cell (6,-1) would hit the left wall."],
  ],
  [
    "a floor kick",
    LANDED,
    ["rotateCw"],
    ["Kick 2 of 4 (1 left, 1 up) made it fit: in place, cell (20,4) would hit the floor."],
  ],
  [
    "no kicks to try",
    { ...TEACHING, ...UPRIGHT_AT_WALL },
    ["rotateCw"],
    ["Refused: cell (6,-1) would hit the left wall."],
  ],
  [
    "no kick that fits",
    { active: { type: "I", row: 16, column: -2, orientation: 1 }, board: times(8, ".XXXXXXXX.") },
    ["rotateCw"],
    ["Refused: cell (18,-2) would hit the left wall, and none of the 4 kicks fits."],
  ],
  ["turning O", { queue: "O" }, ["rotateCw"], ["Refused: O doesn't turn."]],
  [
    "turning back under teaching rules",
    TEACHING,
    ["rotateCcw"],
    ["Refused: these rules don't turn that way."],
  ],
  ["a first hold", {}, ["hold"], []],
  ["a second hold", {}, ["hold", "hold"], ["Refused: hold is spent until the next lock."]],
  ["hold under teaching rules", TEACHING, ["hold"], ["Refused: this game has no hold."]],
  [
    "hold on a puzzle's last piece",
    { queue: "T", pieces: 1 },
    ["hold"],
    ["Refused: there is no piece to swap in."],
  ],
  ["a move while paused", {}, ["pause", "left"], ["Ignored: paused takes no transition on left."]],
  [
    "a drop while clearing",
    TWO_ROWS,
    ["hardDrop", "hardDrop"],
    ["Ignored: clearing takes no transition on hardDrop."],
  ],
])("the reason for %s", (_, setup, actions, reasons) => {
  expect(reasonsFor(lastStep(setup, actions))).toEqual(reasons);
});

test.each([
  ["in the air", {}, "hardDrop"],
  ["on the ground", { ...TEACHING, queue: "OO" }, ["hardDrop", times(16, "down")]],
])("a stale timer shows as ignored %s, and is no mere tick", (_, setup, actions) => {
  const { steps, actor } = traced(setup, actions);
  const { gameId } = actor.getSnapshot().context;
  actor.send({ type: "gravity", at: 0, gameId, pieceId: 1 });
  actor.send({ type: "gravity", at: 0, gameId: gameId - 1, pieceId: 2 });
  expect(
    steps.slice(-2).map((step) => [...reasonsFor(step), ...changesOf(step), isTick(step)]),
  ).toEqual([
    ["Ignored: a stale timer, set for piece #1.", false],
    ["Ignored: a stale timer, set for another game.", false],
  ]);
});

test.each([
  ["a shift, while gravity runs on", { queue: "T" }, [300, "left"], ["T #1 (0,3) → (0,2)"]],
  ["a turn", { queue: "T" }, ["rotateCw"], ["T #1 orientation 0 → 1"]],
  ["a tick", { queue: "T" }, [1000], ["T #1 (0,3) → (1,3)", "gravity timer 1000 ms"]],
  [
    "a hold",
    { queue: "TI" },
    [10, "hold"],
    ["I #2 spawned at (0,3)", "held none → T", "gravity timer 1000 ms"],
  ],
  ["a pause", {}, ["pause"], ["gravity timer stopped"]],
  ["a move in the clearing pause", TWO_ROWS, ["hardDrop", "left"], ["kept for the next piece"]],
  [
    "a clear",
    TWO_ROWS,
    ["hardDrop"],
    [
      "O #1 locked at (18,4) (18,5) (19,4) (19,5)",
      "rows 18, 19 cleared",
      "score 0 → 336",
      "lines 0 → 2",
      "gravity timer stopped",
      "clear timer 200 ms",
    ],
  ],
  [
    "the last lock",
    { ...LANDED, pieces: 1 },
    [500],
    ["T #1 locked at (18,4) (19,3) (19,4) (19,5)", "game over: out-of-pieces"],
  ],
])("what changed in %s", (_, setup, actions, changes) => {
  expect(changesOf(lastStep(setup, actions))).toEqual(changes);
});

test("the context in words", () => {
  expect(factsOf(lastStep({ queue: "TIOSZJL", seed: "s" }, "hold", 100, "+left").after, 7)).toEqual(
    {
      Game: "#7, modern, seed s",
      Piece: "I #2 at (0,2), orientation 0",
      Timers: "gravity in 900 ms, left in 167 ms",
      Queue: "O S Z J L",
      Hold: "T, spent until the next lock",
      Restarts: "15 of 15 left",
      Keys: "left held",
      Progress: "score 0, lines 0, level 1",
    },
  );
});

describe("with a learner's machine", () => {
  const OWN = { own: LEARNERS, queue: "TO" };

  test("an `after` is a timer like ours, and then an event", () => {
    const drop = lastStep(OWN, "hardDrop");
    expect(pathOf(drop)).toEqual(["falling", "clearing", "resting"]);
    expect(changesOf(drop)).toContain("after 300 timer 300 ms");
    expect(factsOf(lastStep(OWN, "hardDrop", 100, "left").after, 1).Timers).toBe(
      "after 300 in 200 ms",
    );
    expect(changesOf(lastStep(OWN, "hardDrop", "pause"))).toEqual(["after 300 timer stopped"]);
    const step = lastStep(OWN, "hardDrop", 300);
    expect([eventText(step.event), reasonsFor(step), changesOf(step)]).toEqual([
      "after 300",
      [],
      ["O #2 spawned at (0,4)", "gravity timer 1000 ms"],
    ]);
  });

  test("an event of its own is taken or ignored as ours are", () => {
    expect(changesOf(lastStep(OWN, "sonicDrop"))).toContain("T #1 (0,3) → (18,3)");
    expect(reasonsFor(lastStep(OWN, "hardDrop", "sonicDrop"))).toEqual([
      "Ignored: resting takes no transition on sonicDrop.",
    ]);
  });

  test("an error is the reason for the step that threw it", () => {
    const own = machine.provide({ guards: { canHold: () => JSON.parse("") } });
    expect(reasonsFor(lastStep({ own }, "hold"))[0]).toMatch(/^The chart failed.*guard 'canHold'/);
  });
});

describe("a chart with guards and regions of its own", () => {
  const { context, ...ours } = machine.config;
  const fuse = {
    initial: "cold",
    on: { "fuse.*": { guard: "isNever", target: ".cold" } },
    states: {
      cold: { on: { light: "burning", freeze: { guard: "isNever", target: "burning" } } },
      burning: { on: { "fuse.cut": { guard: not("isAlways"), target: "cold" } } },
    },
  };
  const own = chartSetup
    .extend({ guards: { isNever: () => false, isAlways: () => true } })
    .createMachine({ context, type: "parallel", states: { ours, fuse } });

  test("names the guards that refuse an event", () => {
    expect(reasonsFor(lastStep({ own }, "freeze"))).toEqual([
      "Refused: the guard [isNever] in cold is false.",
    ]);
    expect(reasonsFor(lastStep({ own }, "light", "fuse.cut"))).toEqual([
      "Refused: the guards [isNever] in fuse and [not isAlways] in burning are false.",
    ]);
    expect(reasonsFor(lastStep({ own }, "light", "freeze"))).toEqual([
      "Ignored: falling takes no transition on freeze.",
    ]);
  });

  test("tells a change in another region, and lists the state of each", () => {
    const step = lastStep({ own }, "light");
    expect(changesOf(step)).toEqual(["fuse.cold → fuse.burning"]);
    expect(factsOf(step.after, 1).States).toBe("ours.falling, fuse.burning");
  });
});

test("without XState's private `_transitions`, the log says all that it said", () => {
  const { inputs, until } = script({}, times(6, "left"), "rotateCw", "hardDrop", "pause", "left");
  const replay = new Playthrough({ rules: "teaching" });
  const { system } = replay.actor;
  const stripped = {
    getSnapshot: () => replay.snapshot,
    system: {
      inspect: (hear) => system.inspect((event) => hear({ ...event, _transitions: undefined })),
    },
  };
  const [withThem, without] = [[], []];
  trace(replay.actor, (step) => withThem.push(step));
  trace(stripped, (step) => without.push(step));
  while (replay.step(inputs, until));
  const told = (step) => [pathOf(step), reasonsFor(step), changesOf(step)];
  const lit = (steps) => steps.flatMap(({ hops }) => hops.flatMap((hop) => hop.transitions));
  expect(without.map(told)).toEqual(withThem.map(told));
  expect([lit(withThem).length > 9, lit(without)]).toEqual([true, []]);
});

test("game time in words", () => {
  expect([0, 59_999, 3_665_250].map(timeText)).toEqual(["0:00.000", "0:59.999", "61:05.250"]);
});
