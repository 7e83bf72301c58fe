// Every exercise of the demo, played by its hints, does what its text promises.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PUZZLES } from "../../demo/puzzles/catalogue.ts";
import { Adviser } from "../../src/coach/advice.ts";
import { exerciseOf } from "../../src/fumen/exercise.ts";
import { run } from "../../src/machine/index.ts";
import { clearsBy, playByHints, recordingOf } from "../support/hints.ts";

/** By id: the words that promise something, the clears, and any moves that the words name. */
const PROMISES = {
  start: ["put it in Hold", /^$/, /hold/],
  stack: ["Keep the I for last.*four rows at once", /^I:4$/],
  slip: ["Rotate Back.*slide it under. The I then clears both", /^I:2$/, /^rotateCcw.*down left/],
  turn: ["turn it in for a T-spin double", /^T:spin2$/, /down rotateCcw hardDrop$/],
  slot: ["Finish with a T-spin double", /^T:spin2$/],
  "first-line": ["A full row", /^I:1$/],
  "upside-down": ["Clear both rows", /^J:2$/],
  "odd-one-out": ["Clear the board", /^L:2$|^L:1 L:1$/, /hold/],
  "under-the-ledge": ["Complete the bottom row", /^[IO]:1$/, /down left/],
  "four-rows": ["four rows at once", /^I:4$/],
  "turn-of-the-key": ["it can turn once it is there. Clear two rows", /^T:spin2$/],
  "raise-the-roof": ["spin two rows away", /^T:spin2$/],
  "side-door": ["kicked.*clear the board", /^S:2$/, /down rotate\w+ hardDrop$/],
  letterbox: ["Clear the bottom row", /^I:1$/, /down rotate\w+ hardDrop$/],
  corkscrew: ["Clear three rows", /^T:spin3$/],
  "spin-and-four": ["T-spin double, and then four rows at once", /^T:spin2 I:4$/],
  "falling-roof": ["two T-spin doubles", /^T:spin2 T:spin2$/, /^(?!.*hold)/],
  "clean-sweep": ["not a block left", /^(\w:(spin)?\d ?)+$/],
};

function attributesIn(section, tag) {
  const [, inside] = section.match(new RegExp(`<${tag} ([^>]*)>`));
  return Object.fromEntries([...inside.matchAll(/(\w+)="([^"]*)"/g)].map((pair) => pair.slice(1)));
}

const guide = readFileSync(new URL("../../demo/guide.html", import.meta.url), "utf8")
  .replace(/\s+/g, " ")
  .split("<h3>")
  .slice(1)
  .map((section) => {
    const { id, ...setup } = attributesIn(section, "falling-blocks");
    const { fumen } = attributesIn(section, "falling-blocks-coach");
    const [, task] = section.match(/<p>(.*?)<\/p>/);
    return { id, task, setup, ...(fumen && exerciseOf(fumen)) };
  });

test("each has its promise listed", () => {
  expect([...guide, ...PUZZLES].map(({ id }) => id)).toEqual(Object.keys(PROMISES));
});

test.each([...guide, ...PUZZLES])("$id", ({ id, task, setup, steps }) => {
  const [words, clears, moves = /./] = PROMISES[id];
  const { hints, finding } = playByHints(setup, new Adviser(steps));
  const outcome = run(recordingOf(setup, hints));
  expect(task).toMatch(new RegExp(words));
  expect([finding, outcome.result]).toEqual(["won", "goal"]);
  expect(clearsBy(hints)).toMatch(clears);
  expect(hints.flatMap(({ actions }) => actions).join(" ")).toMatch(moves);
  if (/clear the board|not a block left/i.test(task)) expect(outcome.occupancy).toBe(0);
});
