// The coach's hints for each exercise of the demo say what the exercise's own text says.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PUZZLES } from "../../demo/puzzles/catalogue.ts";
import { puzzleFromFumen } from "../../src/fumen/index.ts";
import { playByHints } from "../support/hints.ts";

const GUIDE = readFileSync(new URL("../../demo/guide.html", import.meta.url), "utf8");

/** The setup of one of the guide's games, from its own tag or its coach's fumen. */
function guideSetup(id) {
  const fumen = new RegExp(`for="${id}"[^>]*fumen="([^"]+)"`).exec(GUIDE);
  if (fumen) return puzzleFromFumen(fumen[1]);
  const [tag] = new RegExp(`<falling-blocks id="${id}"[^>]*>`).exec(GUIDE);
  const text = (name) => new RegExp(` ${name}="([^"]+)"`).exec(tag)?.[1];
  const fields = ["queue", "pieces", "goal", "clears", "rows", "board", "target"];
  return Object.fromEntries(fields.map((name) => [name, text(name)]));
}

const SHORT_NAMES = { rotateCw: "turn", rotateCcw: "back", hardDrop: "" };

/** A hint as its piece, its keys, and the rows that it clears. A run of Down is one word. */
function wordsFor({ actions, game }) {
  const { piece, rows } = game.table.lastLock;
  const keys = actions
    .filter((action, index) => action !== "down" || actions[index - 1] !== "down")
    .map((action) => SHORT_NAMES[action] ?? action);
  const words = [`${piece.type}:`, ...keys, rows.length > 0 && `clears ${rows.length}`];
  return words.filter(Boolean).join(" ");
}

function hintsFor(setup) {
  const { hints, finding } = playByHints(setup);
  expect(finding).toBe("won");
  return hints.map(wordsFor);
}

test.each([
  [
    "start",
    "One piece comes too early: put it in Hold.",
    ["I: left left left", "Z:", "O: hold left left left", "J: turn left left left left"],
  ],
  [
    "stack",
    "Keep the I for last.",
    [
      "L: hold turn turn left left left",
      "J: turn turn",
      "L: back right right right right",
      "I: turn right right right right clears 4",
    ],
  ],
  ["slip", "Turn the J with Rotate Back", ["J: back right down left", "I: turn clears 2"]],
  ["turn", "Stand the T with its back to it", ["T: back down back clears 2"]],
  [
    "slot",
    "The O fills the corner, and the S makes the roof.",
    ["O: right right right right", "S: left left", "T: turn down turn clears 2"],
  ],
])("the hints for the guide's %s follow its text: %s", (id, text, hints) => {
  expect(GUIDE.replace(/\s+/g, " ")).toContain(text);
  expect(hintsFor(guideSetup(id))).toEqual(hints);
});

/** For each puzzle, a part of its written hint, and then the coach's hints. */
const PUZZLE_HINTS = {
  "first-line": ["Three steps to the right", "I: right right right clears 1"],
  "upside-down": ["Rotate twice", "J: turn turn left left clears 2"],
  "odd-one-out": [
    "Put the S away with Hold",
    "L: right right right",
    "L: hold turn turn right right clears 2",
  ],
  "under-the-ledge": ["slide it left", "I: right down left left", "O: right right clears 1"],
  "four-rows": [
    "The T goes in first, pointing down. Hold the I until last",
    "T: turn turn left left",
    "O: hold left left left",
    "L: turn turn",
    "I: turn right right right right clears 4",
  ],
  "turn-of-the-key": ["until it stops, and rotate again", "T: turn right right down turn clears 2"],
  "raise-the-roof": [
    "Hold the T. Lay the L flat, with one end over the slot's left corner",
    "L: hold left left left",
    "T: turn left down turn clears 2",
  ],
  "side-door": ["rotate the same way again", "S: turn left left down turn clears 2"],
  letterbox: ["Lower it to the foot of the shaft", "I: turn right right down back clears 1"],
  corkscrew: [
    "slide it under the roof as far as it goes, and Rotate Back",
    "T: right down right back clears 3",
  ],
  "spin-and-four": [
    "Hold the I, and spin the T first",
    "T: hold back left left down back clears 2",
    "O: left left left",
    "I: back left left left left clears 4",
  ],
  "falling-roof": [
    "over that slot's right corner",
    "O: right right right",
    "T: turn down turn clears 2",
    "T: back right right down back clears 2",
  ],
  "clean-sweep": [
    "lay the L flat beside it. The T clears a row. The S has to be turned in",
    "Z: turn right",
    "L:",
    "T: turn turn right right right clears 1",
    "S: turn left down turn clears 1",
    "J: turn turn left clears 2",
  ],
};

test.each(PUZZLES)("the hints for $title follow its text", ({ id, hint, setup }) => {
  const [text, ...hints] = PUZZLE_HINTS[id];
  expect(hint).toContain(text);
  expect(hintsFor(setup)).toEqual(hints);
});
