// Each lesson's check, on its start, its answer, another right answer and a likely wrong one.
import { readFileSync } from "node:fs";
import { machine } from "falling-blocks/machine";
import { describe, expect, test } from "vitest";
import { isPass, judge } from "../../demo/teaching/checks/judge.ts";
import { FREE_GAMES, LESSONS, PARTS } from "../../demo/teaching/lessons/course.ts";
import { edited } from "../../demo/teaching/lessons/lesson.ts";
import { ACTIONS, GUARDS } from "../../demo/teaching/page/names.ts";

/** Edits of each lesson's answer. `says` is what the check makes of the wrong one. */
const ATTEMPTS = {
  states: {
    right: [
      [
        `target: "spawning", actions: ["hardDrop", "lockPiece"]`,
        `actions: ["hardDrop", "lockPiece", "spawnPiece"]`,
      ],
    ],
    wrong: [[`target: "spawning"`, `target: "falling"`]],
    says: "hard drop: the second piece is in play, but there is no piece in play",
  },
  events: {
    right: [
      [`        right: { actions: "steer" },\n`, ""],
      [`  initial:`, `  on: { right: { actions: ["steer"] } },\n  initial:`],
    ],
    wrong: [["rotateCw:", "rotate:"]],
    says: "rotate: the piece is turned clockwise, but the piece is unturned",
  },
  actions: {
    right: [
      [`gravity: { actions: "fall" }`, `gravity: [{ target: "falling", actions: ["fall"] }]`],
    ],
    wrong: [[`"softDrop"`, `"fall"`]],
    says: "down: the score is 1, but the score is 0",
  },
  guards: {
    right: [
      [`          { guard: "hasLanded", `, `{ guard: "isAirborne", actions: "fall" }, { `],
      [`{ actions: "fall" },`, ""],
    ],
    wrong: [[`gravity: [`, `gravity: [{ actions: "fall" },`]],
    says: "wait 19 s: the board has 4 fixed blocks, but the board has no fixed blocks",
  },
  always: {
    right: [
      [`target: "spawning", actions: "lockPiece" },`, `target: "landed" },`],
      ["gameOver: {},", `gameOver: {}, landed: { entry: "lockPiece", always: "spawning" },`],
    ],
    wrong: [
      [
        `target: "spawning", actions: "lockPiece" },`,
        `target: "spawning", actions: "lockPiece" },`.replace("spawning", "gameOver"),
      ],
    ],
    says: "down: the second piece is in play, but there is no piece in play",
  },
  locking: {
    right: [
      [`target: "falling", actions: "liftOff" }`, `target: "sliding" }`],
      ["gameOver: {},", `gameOver: {}, sliding: { entry: "liftOff", always: "falling" },`],
    ],
    wrong: [[`, actions: "liftOff"`, ""]],
    says: "down, right, wait 1 s: the piece is on row 11, but the piece is on row 10",
  },
  clearing: {
    right: [[`clear: { target: "spawning" }`, `clear: "spawning"`]],
    wrong: [[`guard: "needsNoPause", `, ""]],
    says: "hard drop, wait 2.9 s: there is no piece in play, but the second piece is in play",
  },
  nesting: {
    right: [[`pause: { target: "paused",`, `pause: { target: "#game.paused",`]],
    wrong: [[`pause: { target: "paused",`, `pause: { guard: "isAirborne", target: "paused",`]],
    says: "down, pause: the game is paused, but the game is in play",
  },
  history: {
    right: [
      [`history: { type: "history" }`, `last: { type: "history", history: "deep" }`],
      ["playing.history", "playing.last"],
    ],
    wrong: [["playing.history", "playing.falling"]],
    says: "hard drop, wait 1 s, pause, resume, wait 1.9 s: there is no piece in play, but the second piece is in play",
  },
  "stale-timers": {
    right: [
      [
        `gravity: { guard: "isCurrent",`,
        `gravity: { guard: ({ context, event }) => event.pieceId === context.game.active.id,`,
      ],
    ],
    wrong: [[`lock: { guard: "isCurrent", `, "lock: { "]],
    says: "hard drop, wait 16 s, send the last piece's lock timer: the second piece is in play, but the third piece is in play",
  },
  hidden: {
    right: [
      ["hidden.willPause", "hidden.away"],
      ["willPause: {", "away: {"],
    ],
    wrong: [["hidden.willPause", "hidden"]],
    says: "pause, hide, show: the game is paused, but the game is in play",
  },
  after: {
    right: [["{ 1000: next }", "{ 1000: { target: next } }"]],
    wrong: [["1000: next", "1: next"]],
    says: "wait 0.999 s: the banner says “3”, but there is no banner",
  },
  parallel: {
    right: [
      [`{ target: "still", actions: "raiseFloor" }`, `"still"`],
      ["exit: assign({ banner: null })", `exit: [assign({ banner: null }), "raiseFloor"]`],
    ],
    wrong: [[`target: "still", actions`, "actions"]],
    says: "wait 20 s: the board has 18 fixed blocks, but the board has 9 fixed blocks",
  },
  context: {
    right: [["rows.length > 0 ? figures.Combo + 1 : 0", "rows.length && 1 + figures.Combo"]],
    wrong: [["rows.length > 0 ?", "rows ?"]],
    says: "hard drop, wait 0.2 s, hard drop, wait 0.2 s, hard drop: your figure shows 0, but your figure shows 3",
  },
  "entry-and-exit": {
    right: [
      ["exit: assign({ banner: null })", `exit: [assign({ banner: "" }), "explode"]`],
      [`actions: ["explode", "bang"],`, ""],
    ],
    wrong: [
      [`entry: assign({ banner: "Bomb!" })`, `entry: [assign({ banner: "Bomb!" }), "explode"]`],
      [`"explode", "bang"`, ""],
    ],
    says: "hard drop × 5: the board has 20 fixed blocks, but the board has 14 fixed blocks",
  },
  "your-own-guard": {
    right: [[`guard: "isHighUp"`, "guard: ({ context }) => context.game.active.row <= 9"]],
    wrong: [["row < 10", "row <= 10"]],
    says: "freeze, wait 1.5 s: the piece is on row 11, but the piece is on row 10",
  },
  "rules-as-data": {
    right: [
      [`["cw", "ccw"]`, `["ccw", "cw"]`],
      ["ghost: true", "ghost: false"],
    ],
    wrong: [[`["cw", "ccw"]`, `["ccw"]`]],
    says: "rotate: the piece is upside down, but the piece is turned clockwise",
  },
  "rules-are-functions": {
    right: [
      [
        `return cells.every(([row, column]) => board[row][column] === ".");`,
        `for (const cell of cells) if (board[cell[0]][cell[1]] !== ".") return false;\nreturn true;`,
      ],
    ],
    wrong: [[`=== "."`, `!== "X"`]],
    says: "hard drop: the game is over, but the game is in play",
  },
  "write-a-test": {
    right: [[`{ piece: "T" }]`, `{ stack: ["OO........", "OO........"] }]`]],
    wrong: [[`{ piece: "T" }]`, `{ lines: 0 }]`]],
    says: "your fixture, on the game with the bug: one of its facts doesn't hold, but all of them hold, so the bug isn't noticed",
  },
};

/** The first thing that is wrong with a text, in the check's words. */
async function complaint(lesson, text) {
  const verdict = await judge(lesson, text);
  expect(verdict.mistakes).toBeUndefined();
  const { failure } = verdict.results.find((result) => result.failure) ?? {};
  expect(isPass(verdict)).toBe(!failure);
  return failure && `${failure.tried}: ${failure.expected}, but ${failure.actual}`;
}

describe.each(LESSONS)("$title", (lesson) => {
  const { right, wrong, says } = ATTEMPTS[lesson.id];

  test("its start plays, and fails", async () => {
    expect(await complaint(lesson, lesson.start)).toBeDefined();
  });

  test("its answer passes, and so does another", async () => {
    expect(await complaint(lesson, lesson.answer)).toBeUndefined();
    expect(await complaint(lesson, edited(lesson.answer, ...right))).toBeUndefined();
  });

  test("a likely wrong answer is told what happened", async () => {
    expect(await complaint(lesson, edited(lesson.answer, ...wrong))).toBe(says);
  });
});

test.each(FREE_GAMES)("the free game $title runs", async (game) => {
  expect(await complaint(game, game.start)).toBeUndefined();
});

test("the lessons lead from two states in a dozen lines to the game's own seven", async () => {
  const namesIn = ({ states }) =>
    Object.values(states).flatMap((state) => [state.key, ...namesIn(state)]);
  const statesOf = async (lesson, text) => namesIn((await judge(lesson, text)).machine.root);
  const [first, last] = [LESSONS[0], LESSONS.find(({ id }) => id === "hidden")];
  expect(first.start.trim().split("\n")).toHaveLength(12);
  expect(await statesOf(first, first.start)).toEqual(["spawning", "falling"]);
  expect(await statesOf(last, last.answer)).toEqual(namesIn(machine.root));
});

test("an answer that breaks an earlier lesson's work fails, and says which", async () => {
  const lesson = LESSONS.find(({ id }) => id === "history");
  const { results } = await judge(lesson, edited(lesson.answer, [`"softDrop"`, `"fall"`]));
  expect(results.at(-1).claim).toBe("From an earlier lesson: Down moves it one row, for one point");
});

test("the editor has words for each of the game's actions and guards", () => {
  const { actions, guards } = machine.implementations;
  expect(Object.keys(ACTIONS).sort()).toEqual(Object.keys(actions).sort());
  expect(Object.keys(GUARDS).sort()).toEqual(Object.keys(guards).sort());
});

test("docs/teaching.md lists the lessons as they are", () => {
  const listed = (lessons) => lessons.map((each) => `${LESSONS.indexOf(each) + 1} ${each.title}`);
  for (const { title, lessons } of PARTS.slice(0, -1))
    expect(readFileSync("docs/teaching.md", "utf8")).toContain(
      `| ${title} | ${listed(lessons).join(" · ")} |`,
    );
});
