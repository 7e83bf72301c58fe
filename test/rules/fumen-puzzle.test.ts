import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { placements, solve } from "../../src/bot/index.ts";
import { createGame, spawn } from "../../src/engine/index.ts";
import { fromFumen, puzzleFromFumen, toFumen } from "../../src/fumen/index.ts";
import { cellsToFill } from "../../src/engine/target.ts";
import { exerciseOf } from "../../src/fumen/exercise.ts";
import { run } from "../../src/machine/index.ts";

const fieldOf = (rows) => Field.create(rows.replaceAll(" ", "").replaceAll(".", "_"));
const place = (type, x, y, rotation = "spawn") => ({ operation: { type, rotation, x, y } });
const puzzleOf = (...pages) => puzzleFromFumen(encoder.encode(pages));

/** How the game ends when the solver's actions are played. */
function resultOfSolving(setup) {
  const inputs = solve(createGame(setup)).actions.map((action) => [0, action]);
  return run({ version: 1, setup: { ...setup, clearDelay: 0 }, inputs }).result;
}

/** How the game ends when the author's steps are played, on the exercise's short board. */
function resultOfSteps({ setup, rows, steps }) {
  const play = (game, step) =>
    placements(spawn(game)).find(({ cells }) => `${cells}` === `${step.cells}`).game;
  return steps.reduce(play, createGame({ ...setup, rows })).table.result;
}

/** An opener of seven pieces, whose last is a T-spin double. */
const OPENER = "v115@vhHRQJKpBTtBUmBvsBGhBFqBAAA";

describe("a diagram that places pieces", () => {
  test("is won by building it, its last piece too, and lost by building something else", () => {
    const setup = puzzleFromFumen("v115@vhCxOJTtB1wB");
    expect(setup).toMatchObject({ board: [], queue: "IOT", pieces: 3, goal: "shape" });
    expect(setup.target.join("").replaceAll(".", "")).toHaveLength(12);
    expect(resultOfSolving(setup)).toBe("goal");
    const inputs = Array(3).fill([0, "hardDrop"]);
    expect(run({ version: 1, setup, inputs }).result).toBe("out-of-pieces");
  });

  test("has a target with the rows that go, or the goal clear if nothing is left", () => {
    const field = fieldOf("XXXXXXXX..");
    const setup = puzzleOf({ field, ...place("O", 8, 0) }, place("I", 1, 0));
    expect(setup.target).toEqual(["IIII....OO", "XXXXXXXXOO"]);
    expect([setup.clears, resultOfSolving(setup)]).toEqual([undefined, "goal"]);
    const cleared = puzzleOf({ field: fieldOf("XXXXXX...."), ...place("I", 7, 0) });
    expect([cleared.goal, resultOfSolving(cleared)]).toEqual(["clear", "goal"]);
  });

  test("asks for its T-spin, and gives the author's steps and a board that they fit", () => {
    const exercise = exerciseOf(OPENER);
    const { setup, rows, steps } = exercise;
    expect([setup.queue, setup.clears, rows]).toEqual(["ILOZSJT", "tsd", 8]);
    expect(steps.map(({ type }) => type).join("")).toBe("ILOZSJT");
    expect([resultOfSteps(exercise), resultOfSolving(setup)]).toEqual(["goal", "goal"]);
  });

  test("outlines a piece whose cells all go in its own clear", () => {
    const setup = puzzleFromFumen("v115@HhD8FeC8CeH8AeE8JeFLJ");
    const outline = cellsToFill(createGame(setup)).map(({ row, column }) => `${row},${column}`);
    expect([setup.clears, outline]).toEqual(["tsd", ["18,3", "18,4", "18,5", "19,4"]]);
  });

  test("leaves out a piece that the next page erases", () => {
    const shownSpin = "v115@HhD8FeC8CeH8AeE8JeNLJHhD8IeAAQLAeD8CeA8QLQ?pNeFrB";
    const setup = puzzleFromFumen(shownSpin);
    expect(setup).toMatchObject({ queue: "T", pieces: 1, clears: "tsd" });
    expect(setup.target).toEqual(["XXXX......", "XXXTTTXXXX", "XXXXTXXXXX"]);
    expect([fromFumen(shownSpin).queue, resultOfSolving(setup)]).toEqual(["T", "goal"]);
  });

  test("goes on after an erased piece, which its quiz deals only once", () => {
    const field = fieldOf("OO........ OO........");
    const pages = [
      { comment: "#Q=[](O)TIS", ...place("O", 0, 0) },
      place("T", 4, 0),
      { field, ...place("T", 3, 0) },
      place("I", 6, 0),
    ];
    expect(puzzleOf(...pages)).toMatchObject({ queue: "OTIS", pieces: 3 });
    expect(puzzleOf(...pages).target.at(-1)).toBe("OOTTTIIII.");
    expect(fromFumen(encoder.encode(pages), 3).queue).toBe("IS");
  });

  test("counts no row that was full already as part of a clear", () => {
    const field = fieldOf("XXXX...... XXX...XXXX XXXX.XXXXX XXXXXXXXXX");
    const setup = puzzleOf({ field, ...place("T", 4, 2, "reverse") });
    expect([setup.board.length, setup.clears, resultOfSolving(setup)]).toEqual([3, "tsd", "goal"]);
  });

  test("asks for four rows at once, with the other clears around them", () => {
    const field = fieldOf(`X......... XXXXXX.... ${"XXXXXXXXX. ".repeat(4)}`);
    expect(puzzleOf({ field, ...place("I", 7, 4) }, place("I", 9, 1, "left")).clears).toBe("1 4");
  });

  test("with two perfect clears is won only at the second", () => {
    const twoRows = [0, 2, 4, 6, 8].map((x) => place("O", x, 0));
    const { setup } = exerciseOf(encoder.encode([...twoRows, ...twoRows]));
    expect(setup).toMatchObject({ goal: "clear", clears: "2 2", pieces: 10 });
    const drops = solve(createGame(setup)).actions.filter((action) => action === "hardDrop");
    expect([drops.length, resultOfSolving(setup)]).toEqual([10, "goal"]);
    expect(puzzleOf(...twoRows).clears).toBeUndefined();
  });

  test("that clears more rows than a board has keeps only its last board as the target", () => {
    const twoRows = [0, 2, 4, 6, 8].map((x) => place("O", x, 0));
    const pages = [...Array(12).fill(twoRows).flat(), place("I", 1, 0)];
    const exercise = exerciseOf(encoder.encode(pages));
    expect([exercise.setup.target, exercise.rows]).toEqual([["IIII......"], 6]);
    expect(resultOfSteps(exercise)).toBe("goal");
  });

  test("in an order that can't be played is dealt in one that can", () => {
    const field = fieldOf("..XXXXXXX. ..XXXXXXX.");
    expect(puzzleOf({ field, ...place("I", 1, 2) }, place("O", 0, 0)).queue).toBe("OI");
  });

  test("takes in pieces that are painted on the way, and ends where the board is redrawn", () => {
    const painted = { field: fieldOf("OO........ OOXXXX...."), ...place("T", 7, 0) };
    const redrawn = { field: fieldOf("X........."), ...place("L", 4, 0) };
    expect(
      puzzleOf(place("I", 3, 0), painted, redrawn)
        .queue.split("")
        .toSorted()
        .join(""),
    ).toBe("IOT");
  });

  test("starts on the page that is named, also on one that only pauses", () => {
    expect(puzzleFromFumen(OPENER, { page: 6 })).toMatchObject({ queue: "T", clears: "tsd" });
    const first = { field: fieldOf("XXXXXXXX.."), ...place("O", 8, 0) };
    const paused = encoder.encode([first, {}, place("I", 1, 0)]);
    expect(puzzleFromFumen(paused, { page: 1 })).toMatchObject({
      board: ["........OO"],
      queue: "I",
    });
  });

  test("in a mirror has the opposite pieces, in its quiz too", () => {
    const exercise = exerciseOf(OPENER, { mirror: true });
    expect([exercise.setup.queue, resultOfSteps(exercise)]).toEqual(["IJOSZLT", "goal"]);
    const quiz = encoder.encode([{ comment: "#Q=[S](J)T", ...place("J", 1, 0) }]);
    expect(puzzleFromFumen(quiz, { mirror: true })).toMatchObject({
      held: "Z",
      queue: "LT",
      target: [".........L", ".......LLL"],
    });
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

describe("a quiz that places no piece", () => {
  const quiz = "v115@RhRpHeRpReAgWVAFLDmClcJSAVDEHBEooRBUoAVBpA?AAA";

  test.each([
    ["make a piece", quiz],
    ["make no piece", toFumen({ board: "TTT.S.....", queue: "TI" })],
    ["are grey", toFumen({ board: "XXX.......", queue: "TI" })],
  ])("is a position with no goal, where its blocks %s", (_, fumen) => {
    for (const options of [{}, { page: 0 }])
      expect(() => puzzleFromFumen(fumen, options)).toThrow(/is a position and has no goal/);
    expect(fromFumen(fumen).queue).toBe("TI");
  });

  test("is an exercise if the next page paints its answer", () => {
    const question = { field: fieldOf("SS........"), comment: "#Q=[](T)I" };
    const setup = puzzleOf(question, { field: fieldOf("SSIIII....") });
    expect(setup).toMatchObject({ board: ["SS........"], queue: "TI", pieces: 1 });
  });
});

describe("a diagram that is painted", () => {
  test.each([
    ["IJLSZSO", "...OO..... I..OO..... I...SSZZLL IJ.SSSSZZL IJJJSS...L"],
    ["ISLJZOST", ".......S.. .......SSI SLLJJTTTSI SSLJZZTOOI .SLJ.ZZOOI"],
    ["SIOOZTL", "LLLIIIISSX LTTTOOSSXX OOZZOOXXXX OOTZZXXXXX"],
  ])("is always dealt as %s, because a player's best is stored under that", (queue, picture) => {
    expect(puzzleOf({ field: fieldOf(picture) }).queue).toBe(queue);
  });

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

  test("has the pieces that a cleared row cuts in two", () => {
    const setup = puzzleFromFumen("v115@9gD8zhF8i0G8RpH8Rpg0C8JeAgH");
    expect(setup.board).toEqual(["XXXX....XX", "XXXX...XXX", "XXXX..XXXX", "XXXX...XXX"]);
    expect([[...setup.queue].toSorted().join(""), resultOfSolving(setup)]).toEqual(["IJO", "goal"]);
  });

  test("is dealt so that its T spins, and asks for the spin", () => {
    const { target } = puzzleFromFumen(OPENER);
    const exercise = exerciseOf(toFumen({ board: target }));
    expect(exercise.setup).toMatchObject({ board: [], target, clears: "tsd" });
    expect(resultOfSteps(exercise)).toBe("goal");
  });

  test("over another on one page is the lower of the two", () => {
    const board = "IIII...... .......... ....OO.... ....OO....";
    expect(puzzleFromFumen(toFumen({ board })).target).toEqual(["....OO....", "....OO...."]);
  });

  test("with one picture a page is the first that has colours, or the one that is named", () => {
    const pictures = "v115@RhRpHeRpReAgHRhxSFeRpxSFeRpJeAAA";
    const floorOf = (options?) => puzzleFromFumen(pictures, options).target.at(-1);
    expect([floorOf(), floorOf({ page: 1 })]).toEqual(["OO........", "........OO"]);
    const pages = ["X.........", "XIIII.....", "X.....IIII"].map((rows) => ({
      field: fieldOf(rows),
    }));
    expect(puzzleOf(...pages).target).toEqual(["XIIII....."]);
  });
});

test.each([
  ["only plain blocks", [{ field: fieldOf("XXXX......") }], /places no piece/],
  ["part of a piece", [{ field: fieldOf("TTT.......") }, {}], /page 1 of 2 has 3 cells of T/],
  [
    "a colour in the wrong shape",
    [{ field: fieldOf("TTTT......") }],
    /colour of T on another shape/,
  ],
  ["one cell", [{ field: fieldOf("S.........") }], /has 1 cell of S/],
  ["eight cells in no shape", [{ field: fieldOf("TTTTTTTT..") }], /colour of T on another shape/],
  ["a board full of one colour", [{ field: fieldOf("TTTTTTTTT.".repeat(20)) }], /in any order/],
  [
    "a piece that is shut out",
    [{ field: fieldOf("XXXXX...OO IIIIX...OO") }],
    /in any order, as the I can't get to its place\.$/,
  ],
  [
    "a piece that is painted in mid-air",
    [{ field: fieldOf("IIII....OO ........OO") }],
    /as the I floats\.$/,
  ],
  [
    "a piece over its blocks",
    [{ field: fieldOf("XXXX......"), ...place("I", 1, 0) }],
    /piece 1, the I, lies over other blocks\.$/,
  ],
  [
    "a piece that is placed under a roof",
    [{ field: fieldOf("XXXXX..... ....X....."), ...place("I", 1, 0) }],
    /piece 1, the I, can't get to its place\.$/,
  ],
  ["a piece in mid-air", [place("I", 7, 0), place("O", 0, 5)], /piece 2, the O, floats\.$/],
])("a diagram with %s makes no exercise, and says why", (_, pages, message) => {
  expect(() => puzzleOf(...pages)).toThrow(message);
});

test.each([
  [{ miror: true }, "miror is true, but must be left out: the fields are page, mirror."],
  [{ mirror: "yes" }, 'mirror is "yes", but must be true or false.'],
  [{ page: 8 }, "page is 8, but must be a whole number from 0 to 7."],
  [1, "options is 1, but must be an object with page, mirror."],
])("the options %j are refused", (options, message) => {
  expect(() => puzzleFromFumen(OPENER, options)).toThrow(message);
});
