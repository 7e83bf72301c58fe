// The inspector's brief picture of a chart that builds on ours.
import { chartSetup, machine } from "falling-blocks/machine";
import { expect, test } from "vitest";
import countdown from "../../demo/examples/countdown.js";
import { briefChart, isFolded, originalOf } from "../../src/inspector/chart/brief.ts";
import { arrowsFrom, innerTransitionsOf, statesIn } from "../../src/inspector/chart/graph.ts";
import { edited } from "../support/learners-machine.ts";

const boxesOf = (mine) => statesIn(briefChart(mine.root, machine.root));
const keysOf = (states) => states.map(({ key }) => key);
const arrowsOf = (boxes) =>
  boxes.flatMap(arrowsFrom).map(({ source, target }) => `${source.key} ${target.key}`);

test("our whole chart is one box, and the machine's own states are all drawn", () => {
  const boxes = boxesOf(countdown);
  expect(keysOf(boxes)).toEqual(["countdown", "three", "two", "one", "game"]);
  expect(boxes.filter(isFolded).map(originalOf)).toEqual([countdown.states.game]);
  expect(arrowsOf(boxes)).toEqual(["three two", "two one", "one game"]);
});

test("arrows into and out of a folded state meet its box", () => {
  const boxes = boxesOf(machine);
  expect(keysOf(boxes.filter(isFolded))).toEqual(["hidden"]);
  expect(arrowsOf(boxes).filter((arrow) => arrow.includes("hidden"))).toEqual([
    "playing hidden",
    "paused hidden",
    "hidden history",
    "hidden paused",
  ]);
});

test("a changed transition is drawn, and its chart isn't folded", () => {
  const { config } = edited((_, { falling }) => (falling.on.left.actions = "softDrop"));
  const boxes = boxesOf(chartSetup.createMachine({ initial: "game", states: { game: config } }));
  expect(boxes.flatMap(innerTransitionsOf).map(originalOf)).toMatchObject([
    { eventType: "left", actions: ["softDrop"] },
  ]);
});
