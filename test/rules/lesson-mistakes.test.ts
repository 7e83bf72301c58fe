// A mistake in a lesson's editor is found where it was made.
import { machine, run } from "falling-blocks/machine";
import { describe, expect, test } from "vitest";
import { isPass, judge, mistakesIn } from "../../demo/teaching/checks/judge.ts";
import { changedLines } from "../../demo/teaching/code/mistake.ts";
import { parseModule } from "../../demo/teaching/code/syntax.ts";
import { STOPS } from "../../demo/teaching/lessons/course.ts";
import { edited } from "../../demo/teaching/lessons/lesson.ts";
import { SLIPS } from "../support/slips.ts";

const stop = (id) => STOPS.find((each) => each.id === id);
const lineAt = (text, position) => text.slice(0, position).split("\n").length;

describe.each(SLIPS)("$wrong", ({ lesson: id, right, wrong, below = 0, underlined, says }) => {
  const lesson = stop(id);
  const good = lesson.answer ?? lesson.start;
  const text = edited(good, [right, wrong]);
  const line = lineAt(good, good.indexOf(right)) + below;

  test.each([
    ["typed", good],
    ["pasted with the whole text", ""],
  ])("is underlined on its own line when %s", async (_, lastGood) => {
    const [{ message, place }] = (await judge(lesson, text, lastGood)).mistakes;
    expect(message).toMatch(says);
    expect([lineAt(text, place.from), text.slice(place.from, place.to)]).toEqual([
      line,
      underlined,
    ]);
  });
});

test("a missing brace is found in the edited lines, though earlier ones are badly indented", async () => {
  const lesson = stop("hidden");
  const untidy = edited(lesson.answer, ["        },\n        falling:", "},\n        falling:"]);
  const text = edited(untidy, ["gameOver: {},", "gameOver: {,"]);
  const [{ place }] = (await judge(lesson, text, untidy)).mistakes;
  expect(lineAt(text, place.from)).toBe(lineAt(text, text.indexOf("gameOver: {,")));
});

test.each(["", "export default 3;", "export default {};"])("%j has no machine", async (text) => {
  expect((await judge(stop("states"), text)).mistakes[0].message).toMatch(/export default/);
});

test("a text that writes to the game's own chart is refused, and changes no other lesson", async () => {
  const lesson = stop("your-own-guard");
  const text = edited(lesson.answer, [
    "structuredClone(machine.config.states)",
    "{ ...machine.config.states }",
  ]);
  const [{ message, place }] = (await judge(lesson, text)).mistakes;
  expect(message).toMatch(/structuredClone/);
  expect(lineAt(text, place.from)).toBe(lineAt(text, text.indexOf("inPlay.falling.on.freeze")));
  expect(machine.config.states.playing.states.falling.on).not.toHaveProperty("freeze");
});

test("a text may use a refused function's name for something of its own", async () => {
  const text = `${stop("states").start}export const alert = 3;`;
  expect((await judge(stop("states"), text)).exports.alert).toBe(3);
});

test("a loop of always transitions is underlined in each state, the edited one first", async () => {
  const lesson = stop("locking");
  const text = edited(lesson.answer, [`guard: "isAirborne", `, ""]);
  const { mistakes } = await judge(lesson, text);
  expect(mistakes.map(({ place }) => text.slice(place.from, place.from + 17))).toEqual([
    "always: { target:",
    "always: { guard: ",
  ]);
});

test("a key that is written twice gets a warning, and a right answer still passes", async () => {
  const lesson = stop("guards");
  const text = edited(lesson.answer, ["gravity: [", `"gravity": { actions: "fall" },\ngravity: [`]);
  const verdict = await judge(lesson, text);
  const [{ message, place }, ...others] = verdict.script.warnings;
  expect([isPass(verdict), text.slice(place.from, place.to), others]).toEqual([
    true,
    '"gravity"',
    [],
  ]);
  expect(message).toMatch(/gravity is ignored/);
});

test("a free game doesn't count as running if an event of its own throws", async () => {
  const game = stop("game-combo");
  const text = edited(game.start, [
    "counter: {",
    "counter: { on: { boom: { actions: () => nope } },",
  ]);
  expect((await judge(game, text)).mistakes[0].message).toMatch(/nope is not defined/);
});

describe("code that never ends", () => {
  const lesson = stop("your-own-guard");
  const withGuard = (body) =>
    edited(lesson.answer, ["describe(context.game).active.row < 10", `{\n${body}\n}`]);

  test.each([
    ["while (true) {}", "while (true) {}"],
    [
      "for (let i = 1; i; ) for (const n of [1, 2]) [n].map((x) => x);",
      "for (let i = 1; i; ) for (const n of [1, 2]) [n].map((x) => x);",
    ],
    ["for (;;) try { do ; while (true); } catch {}", "do ; while (true);"],
    ["const f = (n) => n && f(n - 1) + f(n - 1); f(99);", "(n) => n && f(n - 1) + f(n - 1)"],
  ])("%s is stopped", async (body, underlined) => {
    const text = withGuard(body);
    const [{ message, place }] = (await judge(lesson, text)).mistakes;
    expect(message).toMatch(/doesn't end, so it was stopped/);
    expect(text.slice(place.from, place.to)).toBe(underlined);
  });

  test("is stopped in a game that no check has played", async () => {
    const text = withGuard("while (context.now > 5000); return context.game.active.row < 10;");
    const { machine, script } = await judge(lesson, text);
    const play = () => run({ version: 1, inputs: [[6000, "freeze"]] }, { machine });
    const error = await Promise.resolve()
      .then(play)
      .catch((thrown) => thrown);
    const [{ place }] = mistakesIn(error, script);
    expect(text.slice(place.from, place.to)).toBe("while (context.now > 5000);");
  });
});

test("watching the code doesn't change what it means", async () => {
  const text = `${stop("states").start}
    import * as xstate from "xstate"
    class A { n = 1; get twice() { return this.n * 2 } }
    class B extends A { constructor() { super() } }
    function count() { return[arguments.length] }
    let turns = 0
    outer: for (const a of [1, 2]) for (const b in { x: 1, y: 2 }) { turns++; continue outer }
    const [first = {}] = [], pair = () => (0, { a: /}/.source, b: \`\${[1]}\` }), none = () => {}
    export const seen = [new B().twice, count(1, 2), turns, first, pair(), none(), typeof xstate.and]`;
  const { exports } = await judge(stop("states"), text);
  expect(exports.seen).toEqual([2, [2], 2, {}, { a: "}", b: "1" }, undefined, "function"]);
});

test("any one bracket that is left out or doubled is found on its line, or where it opens", () => {
  const good = stop("hidden").answer;
  const openLines = [];
  const missed = [];
  for (const { 0: bracket, index } of good.matchAll(/[{}[\]]/g)) {
    const line = lineAt(good, index);
    const isOpener = "{[".includes(bracket);
    if (isOpener) openLines.push(line);
    const fairLines = [line, isOpener ? line : openLines.pop()];
    for (const instead of ["", bracket + bracket]) {
      const text = good.slice(0, index) + instead + good.slice(index + 1);
      try {
        parseModule(text, changedLines(good, text));
        missed.push([line, instead, "no mistake"]);
      } catch ({ place }) {
        const blamed = lineAt(text, place.from);
        if (!fairLines.includes(blamed)) missed.push([line, instead || `no ${bracket}`, blamed]);
      }
    }
  }
  expect(missed).toEqual([]);
});
