import * as engine from "falling-blocks/engine";
import { cleanRecording, run } from "falling-blocks/machine";
import { afterEach, describe, expect, test, vi } from "vitest";
import { EMPTY, play, started, times } from "./support.ts";

const { createGame, Refusal, rotate, shift } = engine;
const cleaned = (setup) => createGame(setup).settings.setup;

function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return error;
  }
  expect.unreachable("it was accepted");
}

describe("length is checked before cleaning", () => {
  afterEach(() => vi.restoreAllMocks());

  const SPACES = " ".repeat(100_000);
  const numbers = ["level", "gravity", "das", "arr", "sdr", "clearDelay", "pieces", "rows"];

  test.each([
    ["goal", `a${SPACES}b`],
    ["seed", `a${"\u0301\u0323".repeat(50_000)}`],
    ["queue", `I${SPACES.repeat(10)}`],
    ["rules", `modern${SPACES}`],
    ["held", `I${SPACES}`],
    ["board", `${EMPTY}${SPACES}`],
    ["board", [`${EMPTY}${SPACES}`]],
    ["target", `${EMPTY}${SPACES}`],
    ["active", { type: `I${SPACES}` }],
    ...numbers.map((name) => [name, `7${SPACES}`]),
  ])("in %s, case %#", (field, value) => {
    const cleaners = ["trim", "normalize", "toUpperCase", "toLowerCase", "replace", "match"];
    const spies = cleaners.map((name) => vi.spyOn(String.prototype, name));
    const refusal = refusalOf(() => createGame({ [field]: value }));
    const cleanedTexts = spies.flatMap((spy) => spy.mock.contexts);
    expect(refusal.field).toContain(field);
    expect(cleanedTexts.filter((text) => text.length > SPACES.length)).toHaveLength(0);
  });

  test("in a list of rows, before any row is read", () => {
    expect(refusalOf(() => createGame({ board: times(100_000, "?") })).message).toBe(
      "board is a list of 100000, but must be text or a list, of at most 24 rows.",
    );
  });

  test("but what cleaning takes away doesn't count towards a limit", () => {
    expect(cleaned({ queue: "i,\r\n  ".repeat(100_000) }).queue).toHaveLength(100_000);
    expect(cleaned({ seed: "\u1f82".normalize("NFD").repeat(200) }).seed).toHaveLength(200);
    expect(cleaned({ board: `\r\n${" ".repeat(80)}${EMPTY}`.repeat(24) }).board).toHaveLength(24);
  });
});

describe("a number written as text", () => {
  test.each([
    ...["gravity", "level", "das", "arr", "sdr", "clearDelay", "pieces"].flatMap((field) => [
      { [field]: "1.000" },
      { [field]: " 1,000 " },
    ]),
    { rows: "10.000" },
    { pieces: "1.000.000" },
    { gravity: "1.500" },
    { goal: "lines:1.000" },
    { active: { type: "T", row: "1.000" } },
  ])("is refused if a separator could mean two things: %j", (setup) => {
    expect(() => createGame(setup)).toThrow("either decimals or thousands");
  });

  test.each(["1000", " 1000 ", "+1000", "01000", "1000.0", "1e3"])("%j is 1000", (gravity) => {
    expect(cleaned({ gravity }).gravity).toBe(1000);
  });

  test("is just text in a seed", () => {
    expect(cleaned({ seed: "1.000" }).seed).toBe("1.000");
  });
});

describe("a seed too large to be exact", () => {
  const recording = (seed) => `{ "version": 1, "setup": { "seed": ${seed} } }`;

  test.each(["12345678901234567890", "9007199254740993", "-9007199254740993", "1e21"])(
    "is refused as the number %s, and taken as text",
    (seed) => {
      expect(() => run(recording(seed))).toThrow(/^setup\.seed is .* written as text/);
      expect(run(recording(`"${seed}"`)).seed).toBe(seed);
    },
  );

  test.each(["9007199254740991", "0.5", "-1"])("but %s is exact", (seed) => {
    expect(run(recording(seed)).seed).toBe(seed);
  });
});

describe("a refusal spells out control characters", () => {
  const TEXT = "a\u001b[2J\u009b1m\u007f\r\n\u202e\u2028\u200bz";

  test.each([
    ["in an unknown field's name", () => createGame({ [TEXT]: 1 })],
    ["in a nested one", () => run({ version: 1, setup: { active: { type: "T", [TEXT]: 1 } } })],
    ["in a value", () => createGame({ goal: TEXT })],
    ["in a symbol", () => createGame({ goal: Symbol(TEXT) })],
    ["in text that isn't JSON", () => cleanRecording(TEXT)],
  ])("%s", (_, attempt) => {
    const { message, field } = refusalOf(attempt);
    expect(message + field).toMatch(/^[ -~…]+$/);
    expect(message).toContain("a\\u001b[2J\\u009b1m\\u007f");
  });

  test("and leaves other scripts alone", () => {
    expect(() => createGame({ größe: "ブロック🧱" })).toThrow('größe is "ブロック🧱"');
  });
});

describe("a public step names its bad argument", () => {
  const game = started({ queue: "T" });
  const STEPS = "spawn shift rotate fall softDrop hardDrop lock hold describe".split(" ");

  test.each(STEPS)("%s, given anything but a game", (step) => {
    for (const other of [play({}), engine.describe(game), { seed: "1" }, undefined, null, "T", 1])
      expect(refusalOf(() => engine[step](other, 1)).field).toBe("game");
  });

  test.each(["CW", "left", 1, undefined, "constructor"])("rotate, given the turn %j", (turn) => {
    expect(() => rotate(game, turn)).toThrow(/^turn is .*, but must be one of cw, ccw/);
    expect(() => rotate(createGame(), turn)).toThrow(Refusal);
  });

  test.each(["left", "1", 0, 2, 0.5, undefined])("shift, given the direction %j", (direction) => {
    expect(() => shift(game, direction)).toThrow(/^direction is .*-1 \(left\) or 1 \(right\)/);
  });
});
