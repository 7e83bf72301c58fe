import { defaultBot, gameOf, placements, play } from "falling-blocks/bot";
import { Refusal } from "falling-blocks/engine";
import { cleanRecording, run } from "falling-blocks/machine";
import { expect, test, vi } from "vitest";

// A game of a million inputs would take a minute.
vi.mock("../../src/shared/limits.ts", () => ({ MAX_INPUTS: 5000 }));

/** A bot's game, with what it was shown and what it chose at each turn. */
function watched(bot, setup) {
  const turns = [];
  const recording = play((choices, state) => {
    const choice = bot(choices, state);
    turns.push({ choices, state, choice });
    return choice;
  }, setup);
  return { turns, recording, outcome: run(recording) };
}

test.each([
  { seed: 1 },
  { seed: 2, rules: "teaching" },
  { seed: 3, rows: 12, level: 15, gravity: 1 },
  { seed: 4, clearDelay: 5000 },
])("the default bot clears 200 lines, and its recording does too: %j", (setup) => {
  const { turns, recording, outcome } = watched(defaultBot, { ...setup, goal: "lines:200" });
  const { board, lines } = turns.at(-1).choice;
  expect(outcome).toMatchObject({ result: "goal", board, lines });
  expect(outcome.inputCount).toBe(recording.inputs.length);
  expect(recording.setup.gravity).toBe("off");
  expect(cleanRecording(recording)).toEqual(recording);
});

test("each choice says how the next turn will begin", () => {
  let count = 0;
  const mixed = (choices) => (count++ % 9 ? defaultBot(choices) : choices.at(-count % 11));
  const { turns } = watched(mixed, { pieces: 60 });
  turns.slice(1).forEach(({ state }, index) => {
    const { choice, state: before } = turns[index];
    expect(Object.keys(choice)).toEqual(["cells", "hold", "board", "lines"]);
    const held = choice.hold ? before.active.type : before.held;
    expect(state).toMatchObject({ board: choice.board, lines: choice.lines, held });
  });
  expect(turns.at(-1).state.lines).toBeGreaterThan(0);
  expect(new Set(turns.map(({ choice }) => choice.hold)).size).toBe(2);
});

test("a bot sees what a player sees, and never the seed", () => {
  const [modern, teaching] = ["modern", "teaching"].map(
    (rules) => watched(defaultBot, { rules, seed: "secret", pieces: 20 }).turns[0],
  );
  expect(JSON.stringify([modern, teaching])).not.toMatch(/secret|seed/);
  expect([modern.state.next.length, teaching.state.next.length]).toEqual([5, 1]);
  expect(teaching.choices.some(({ hold }) => hold)).toBe(false);
  expect(placements(gameOf(teaching.state))).toHaveLength(teaching.choices.length);
});

test("a bot may sort its choices and scribble on them, without changing the game", () => {
  const lowest = (choices) => choices.toSorted((a, b) => b.cells[0][0] - a.cells[0][0])[0];
  const untidy = (choices, state) => {
    const choice = choices.sort((a, b) => b.cells[0][0] - a.cells[0][0]).shift();
    choice.cells[0][0] = choice.lines = state.active.row = 99;
    choice.board.length = state.next.length = 0;
    return choice;
  };
  expect(play(untidy, { pieces: 20 })).toEqual(play(lowest, { pieces: 20 }));
});

test("a recording names its seed, and has time to see each move", () => {
  const { setup, inputs } = play(defaultBot, { pieces: 30, seed: undefined });
  expect(setup.seed).toBe("0");
  const waits = inputs.slice(1).map(([time], index) => time - inputs[index][0]);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(30);
});

test("a game ends at a top-out, or when its time is up", () => {
  expect(run(play((choices) => choices[0], { goal: "lines:40" })).result).toBe("top-out");
  expect(run(play(defaultBot, { goal: "time:20" }))).toMatchObject({
    result: "goal",
    elapsed: 20_000,
  });
});

test("a game that would pass a recording's limit stops short of it", () => {
  const recording = play(defaultBot, { goal: "lines:999999999" });
  expect(recording.inputs.length).toBeGreaterThan(4950);
  expect(recording.inputs.length).toBeLessThanOrEqual(5000);
  expect(run(recording).result).toBeNull();
});

test.each([
  ["a copy", (choices) => ({ ...choices[0] })],
  ["an index", () => 0],
  ["nothing", () => {}],
  ["a promise", async (choices) => choices[0]],
  ["one that it added", (choices) => choices[choices.push({ ...choices[0] }) - 1]],
  [
    "one from an earlier turn",
    (
      (first) => (choices) =>
        (first ??= choices[0])
    )(),
  ],
])("a bot that returns %s is refused", (_, bot) => {
  expect(() => play(bot, { pieces: 3 })).toThrow(Refusal);
  expect(() => play(bot, { pieces: 3 })).toThrow("one of its choices");
});

test("a bot's own error arrives as it was thrown", () => {
  const error = new RangeError("mine");
  const faulty = () => {
    throw error;
  };
  const attempt = vi.fn(() => play(faulty, { pieces: 3 }));
  expect(attempt).toThrow();
  expect(attempt.mock.results[0].value).toBe(error);
});

test("it refuses a game with no end, a bad setup, and a bot that is no function", () => {
  expect(() => play(defaultBot, { seed: 1 })).toThrow(/^pieces is missing.*goal/);
  expect(() => play(defaultBot, { pieces: 0 })).toThrow(/^pieces is 0/);
  expect(() => play({ pieces: 3 })).toThrow(/^bot is an object/);
});
