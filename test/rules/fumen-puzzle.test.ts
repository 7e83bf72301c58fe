import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { solve } from "../../src/bot/index.ts";
import { createGame } from "../../src/engine/index.ts";
import { puzzleFromFumen, toFumen } from "../../src/fumen/index.ts";
import { run } from "../../src/machine/index.ts";

const fieldOf = (rows) => Field.create(rows.replaceAll(" ", "").replaceAll(".", "_"));
const place = (type, x, y, rotation = "spawn") => ({ operation: { type, rotation, x, y } });
const puzzleOf = (...pages) => puzzleFromFumen(encoder.encode(pages));

/** How the game ends when the solver's actions are played. */
function resultOfSolving(setup) {
  const inputs = solve(createGame(setup)).actions.map((action) => [0, action]);
  return run({ version: 1, setup: { ...setup, clearDelay: 0 }, inputs }).result;
}

describe("a diagram that places pieces", () => {
  test("is won by building it, its last piece too, and lost by building something else", () => {
    const setup = puzzleFromFumen("v115@vhCxOJTtB1wB");
    expect(setup).toMatchObject({ board: [], queue: "IOT", pieces: 3, goal: "shape" });
    expect(setup.target.join("").replaceAll(".", "")).toHaveLength(12);
    expect(resultOfSolving(setup)).toBe("goal");
    const inputs = Array(3).fill([0, "hardDrop"]);
    expect(run({ version: 1, setup, inputs }).result).toBe("out-of-pieces");
  });

  test("has a target without the rows that go, or the goal clear if nothing is left", () => {
    const field = fieldOf("XXXXXXXX..");
    expect(puzzleOf({ field, ...place("O", 8, 0) }).target).toEqual(["........OO"]);
    const cleared = puzzleOf({ field: fieldOf("XXXXXX...."), ...place("I", 7, 0) });
    expect([cleared.goal, resultOfSolving(cleared)]).toEqual(["clear", "goal"]);
  });

  test("deals a quiz's pieces, unless they aren't the ones that it places", () => {
    const withQuiz = (comment) => puzzleOf({ comment, ...place("O", 0, 0) }, place("I", 5, 0));
    const setup = withQuiz("#Q=[I](O)T");
    expect(setup).toMatchObject({ held: "I", queue: "OT", pieces: 2 });
    expect(resultOfSolving(setup)).toBe("goal");
    expect(withQuiz("#Q=[](S)Z").queue).toBe("OI");
  });

  test("starts after a page that only shows the finished shape", () => {
    const preview = { field: fieldOf("IIII......") };
    const setup = puzzleOf(preview, { field: fieldOf(""), ...place("I", 1, 0) });
    expect(setup).toMatchObject({ board: [], queue: "I", target: ["IIII......"] });
  });
});

describe("a diagram that is painted", () => {
  test.each([
    ["one of each", "JJ...T.... JOO.TTLS.. JOOZZTLSS. IIIIZZLLS.", 7],
    ["pieces of one colour that touch", "..SSSS.... .SSSSX.... XXXXXXXXX.", 2],
    ["a row that it fills", "OO.......I OO.......I XXXXXXXXXI XXXXXXXX.I", 2],
  ])("with %s is built from its plain blocks", (_, board, pieces) => {
    const setup = puzzleFromFumen(toFumen({ board }));
    expect(setup.board.join("")).toMatch(/^[.X]*$/);
    expect([setup.pieces, resultOfSolving(setup)]).toEqual([pieces, "goal"]);
  });

  test("on two pages asks for what the second adds", () => {
    const setup = puzzleOf(
      { field: fieldOf("IIII......") },
      { field: fieldOf("OO........ OO........ XXXX......") },
    );
    expect(setup).toMatchObject({ board: ["IIII......"], queue: "O" });
    expect(resultOfSolving(setup)).toBe("goal");
  });
});

test.each([
  ["only plain blocks", [{ field: fieldOf("XXXX......") }], /places pieces/],
  ["part of a piece", [{ field: fieldOf("TTT.......") }], /whole ones/],
  ["a board full of one colour", [{ field: fieldOf("TTTTTTTTT.".repeat(23)) }], /whole ones/],
  ["a piece in mid-air", [place("O", 0, 5)], /comes from playing/],
  [
    "a board that is redrawn",
    [place("O", 0, 0), { field: fieldOf("....XX....") }],
    /comes from playing/,
  ],
])("a diagram with %s makes no exercise", (_, pages, message) => {
  expect(() => puzzleOf(...pages)).toThrow(message);
});
