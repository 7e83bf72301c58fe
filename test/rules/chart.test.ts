import { Playthrough } from "../../src/machine/playthrough.ts";
import { nextTimer } from "../../src/machine/timers.ts";
import { machine, stateOf } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { LANDED, play, script, times, TWO_ROWS } from "./support.ts";

const within = (node) => [node, ...Object.values(node.states).flatMap(within)];
const NODES = within(machine.root).filter(({ type }) => type !== "history");
const TRANSITIONS = NODES.flatMap((node) => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
]);

const STEERING = ["left", "right", "rotateCw", "rotateCcw"];
const TOUR = [
  script(
    { queue: "TT" },
    STEERING,
    "down",
    1000,
    "hold",
    "+left",
    2000,
    "-left",
    times(30, "hardDrop"),
  ),
  script(LANDED, STEERING, 5000),
  script(LANDED, times(9, ["left", "right"]), "rotateCw", "rotateCcw", 5000),
  script(LANDED, times(9, ["left", "right"]), "rotateCcw", "rotateCw", 5000),
  ...["rotateCw", "rotateCcw"].map((turn) =>
    script({ board: "...X.X....", active: { type: "T", row: 17 } }, turn),
  ),
  script(LANDED, "rotateCcw", "hold"),
  script(
    LANDED,
    "hardDrop",
    10,
    "pause",
    "hide",
    "resume",
    "pause",
    "show",
    "resume",
    "hide",
    "show",
    20,
  ),
  script(TWO_ROWS, "hardDrop", STEERING, "hold", 300),
  script({ ...LANDED, rules: "teaching" }, "down", 20_000),
  script({ ...TWO_ROWS, goal: "lines:1" }, "hardDrop"),
  script({ pieces: 1 }, "hardDrop"),
  script({ goal: "time:1" }, 1000),
];

test("the chart has the seven states, and hidden knows what showing leads to", () => {
  const { playing, ...stopped } = machine.root.states;
  expect(Object.keys(playing.states)).toEqual([
    "spawning",
    "falling",
    "locking",
    "clearing",
    "history",
  ]);
  expect(Object.keys(stopped)).toEqual(["paused", "hidden", "gameOver"]);
  expect(Object.keys(stopped.hidden.states)).toEqual(["willPlay", "willPause"]);
});

test("recordings reach every state and every transition of the chart, the eventless ones too", () => {
  const reached = new Set();
  for (const { setup, inputs, until } of TOUR) {
    const replay = new Playthrough(setup);
    // Only microsteps show a state that is left in the same instant.
    replay.actor.system.inspect((event) => {
      if (event.type !== "@xstate.microstep") return;
      for (const transition of event._transitions) reached.add(transition);
      for (const node of event.snapshot._nodes) reached.add(node);
    });
    while (replay.step(inputs, until));
    replay.wait(until);
  }
  const name = ({ source, eventType, guard }) =>
    `${source.key}: ${eventType || "always"} [${guard ?? ""}]`;
  expect(TRANSITIONS.filter(({ eventType }) => eventType === "").length).toBeGreaterThan(0);
  expect(TRANSITIONS.filter((transition) => !reached.has(transition)).map(name)).toEqual([]);
  expect(NODES.filter((node) => !reached.has(node)).map(({ id }) => id)).toEqual([]);
});

test("every guard and action of the chart is named", () => {
  const used = TRANSITIONS.flatMap(({ guard, actions }) => [guard ?? [], actions].flat());
  expect(used.filter((item) => typeof item !== "string")).toEqual([]);
});

test.each([
  ["gravity", {}, []],
  ["gravity", { ...LANDED, rules: "teaching" }, []],
  ["lock", LANDED, []],
  ["clear", TWO_ROWS, [{ type: "hardDrop" }]],
  ["repeat", {}, [{ type: "press", key: "left" }]],
  ["timeUp", { goal: "time:1", gravity: "off" }, []],
])("a %s timer acts only with the identities that it should carry (%#)", (type, setup, events) => {
  const actor = createActor(machine, { input: { setup, gameId: 7 } }).start();
  for (const event of events) actor.send({ ...event, at: 0 });
  const before = stateOf(actor.getSnapshot());
  const timer = nextTimer(actor.getSnapshot().context);
  const isForPiece = type === "gravity" || type === "lock";
  expect([timer.type, timer.gameId, timer.pieceId]).toEqual([
    type,
    7,
    isForPiece ? before.active.id : undefined,
  ]);

  actor.send({ ...timer, gameId: 6 });
  if (isForPiece) actor.send({ ...timer, pieceId: timer.pieceId - 1 });
  expect(stateOf(actor.getSnapshot())).toEqual(before);
  actor.send(timer);
  expect(stateOf(actor.getSnapshot())).not.toEqual(before);
});

test("an actor of one's own making keeps time by its events", () => {
  const actor = createActor(machine).start();
  actor.send({ type: "left", at: 400 });
  actor.send({ type: "down" });
  expect(stateOf(actor.getSnapshot())).toMatchObject({ elapsed: 400, timers: { gravity: 1000 } });
});

test("a wrong clear ends the game with no clearing pause", () => {
  const outcome = play({ ...TWO_ROWS, clears: "4" }, "hardDrop");
  expect(outcome).toMatchObject({ status: "gameOver", result: "wrong-clear" });
});

test.each([
  ["a hard drop that moves nothing", ["rotateCw", "hardDrop"]],
  ["the lock delay", ["rotateCw", 500]],
  ["refused moves and a pause", ["rotateCw", "left", "+down", 99, "pause", "resume", 500]],
])("a turn into the slot is still a T-spin after %s", (_, steps) => {
  const active = { type: "T", row: 17, column: 3, orientation: 1 };
  const setup = { board: "...X...... XXX...XXXX XXXX.XXXXX", active, clears: "tsd" };
  expect(play(setup, steps).result).toBe("goal");
});

test.each([
  ["gravity", [2500]],
  ["Down", ["down", "down", "hardDrop"]],
  ["a hard drop", ["hardDrop"]],
])("a turn is no T-spin once %s has moved the piece", (_, steps) => {
  // It lands pointing right, with three corners blocked.
  const board = "...X...... XXXX..XXXX XXXX.XXXXX";
  const setup = { board, active: { type: "T", row: 15, column: 3 } };
  expect(play({ ...setup, clears: "2" }, "rotateCw", steps).result).toBe("goal");
  expect(play({ ...setup, clears: "tsd" }, "rotateCw", steps).result).toBe("wrong-clear");
});
