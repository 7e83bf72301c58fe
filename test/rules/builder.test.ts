// The builder's drafts, edits and history, which need no page.
import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { isExercise, withDiagram } from "../../demo/builder/diagram.ts";
import { BLANK_DRAFT, FIRST_DRAFT, setupOf } from "../../demo/builder/draft.ts";
import { withField, withPaint } from "../../demo/builder/edits.ts";
import { DraftHistory } from "../../demo/builder/history.ts";

const OPENER = "v115@vhHRQJKpBTtBUmBvsBGhBFqBAAA";
const PICTURES = "v115@RhRpHeRpReAgHRhxSFeRpxSFeRpJeAAA";
const PLAIN = "v115@bhD8PeAgH";

const typed = (draft, fields) =>
  Object.entries(fields).reduce((next, [name, value]) => withField(next, name, value), draft);

describe("a pasted diagram", () => {
  test("is its exercise at once, with nothing left of the sample's puzzle but Rows", () => {
    const draft = typed(FIRST_DRAFT, { holdOff: true, fumen: OPENER });
    const setup = setupOf(draft);
    expect(setup).toMatchObject({ goal: "shape", pieces: 7, clears: "tsd", rows: 10 });
    expect([setup.board, setup.hold, isExercise(draft)]).toEqual([undefined, undefined, true]);
    expect(isExercise(typed(draft, { queue: "TTT" }))).toBe(false);
  });

  test("that makes no exercise gives its board, and no goal", () => {
    const { board, goal, pieces, queue } = typed(FIRST_DRAFT, { fumen: PLAIN });
    expect([board, goal, pieces, queue]).toEqual([["XXXX......"], "", "", ""]);
  });

  test.each([
    [4, "6"],
    [9, "11"],
    [22, ""],
  ])("that is %i rows high turns Rows from 6 to '%s'", (height, rows) => {
    const fumen = encoder.encode([{ field: Field.create("X_________".repeat(height)) }]);
    expect(typed(BLANK_DRAFT, { rows: "6", fumen }).rows).toBe(rows);
  });

  test("gives each page's exercise, or once that is chosen, each page's board", () => {
    const second = typed(BLANK_DRAFT, { fumen: PICTURES, page: "2" });
    expect([second.board, second.target]).toEqual([[], ["........OO", "........OO"]]);
    const boards = withDiagram({ ...second, usesPosition: true });
    expect([boards.board, boards.goal]).toEqual([second.target, ""]);
    expect(typed(boards, { page: "1" }).board).toEqual(["OO........", "OO........"]);
    expect(typed(boards, { fumen: OPENER })).toMatchObject({ page: "", goal: "shape" });
  });

  test("leaves no pieces from the page before, and counts a held one", () => {
    const fumen = encoder.encode([{ comment: "#Q=[T](O)" }, { comment: "#Q=[]()" }]);
    const first = typed(BLANK_DRAFT, { fumen });
    expect(first).toMatchObject({ queue: "O", held: "T", pieces: "2" });
    expect(typed(first, { page: "2" })).toMatchObject({ queue: "", held: "", pieces: "" });
  });

  test.each([{ fumen: `${OPENER} ` }, { fumen: "v115@vh" }, { fumen: "" }, { page: "99" }])(
    "and the work done on it stay after %o",
    (slip) => {
      const draft = typed(BLANK_DRAFT, { fumen: OPENER, queue: "SZ" });
      expect(typed(draft, slip)).toEqual({ ...draft, ...slip });
    },
  );
});

test.each([
  [{ goal: "time" }, "time:60", undefined],
  [{ clears: "4", goal: "time" }, "time:60", undefined],
  [{ goal: "" }, undefined, undefined],
  [{ clears: "4", goal: "" }, undefined, 2],
  [{ goal: "lines", count: "4" }, "lines:4", 2],
  [{ goal: "lines", count: "5" }, "lines:5", undefined],
])("after %o the sample's goal is %s, and its limit %s", (fields, goal, pieces) => {
  const setup = setupOf(typed(FIRST_DRAFT, fields));
  expect([setup.goal, setup.pieces]).toEqual([goal, pieces]);
});

test.each([
  [{ goal: "lines" }, undefined],
  [{ goal: "clear" }, "tsd"],
  [{ clears: "4 4", goal: "lines", count: "8" }, "4 4"],
  [{ clears: "4 4", goal: "lines", count: "40" }, undefined],
  [{ fumen: "", goal: "lines", count: "40" }, undefined],
])("after a fumen and %o, the clears are %s", (fields, clears) => {
  const opener = typed(BLANK_DRAFT, { fumen: OPENER });
  expect(setupOf(typed(opener, fields)).clears).toBe(clears);
});

test("rows that are full at the start are left out of the game, and of its shape", () => {
  const board = ["XXXXXXXXXX", "XXXXXXXX..", "XXXXXXXXXX"];
  const target = ["........OO", "XXXXXXXXXX", "XXXXXXXXOO", "XXXXXXXXXX"];
  expect(setupOf({ ...BLANK_DRAFT, goal: "shape", board, target })).toMatchObject({
    board: ["XXXXXXXX.."],
    target: ["........OO", "XXXXXXXXOO"],
  });
  const leftOver = setupOf({ ...BLANK_DRAFT, goal: "shape", board, target: ["........OO"] });
  expect(leftOver.target).toEqual(["........OO"]);
});

describe("a shape", () => {
  const start = withField({ ...BLANK_DRAFT, board: ["XX........"] }, "goal", "shape");
  const shaped = withPaint(start, "target", ["..OO......", "T.OO......"]);

  test("has the starting blocks, whatever is painted over them, and is more than those", () => {
    expect(shaped.target).toEqual(["..OO......", "XXOO......"]);
    expect(withPaint(shaped, "target", ["XX........"]).target).toEqual([]);
  });

  test("follows a change to the start", () => {
    const { target } = withPaint(shaped, "board", [".X.......L"]);
    expect(target).toEqual(["..OO......", ".XOO.....L"]);
  });

  test("that shows only what the clears leave gains no starting blocks", () => {
    const draft = { ...start, board: ["XXXXXXXX.."], target: ["........OO"] };
    expect(withPaint(draft, "board", ["LXXXXXXX.."]).target).toEqual(["........OO"]);
    expect(withPaint(draft, "target", ["........XO"]).target).toEqual(["........XO"]);
  });
});

test("a run of edits to one field is one step, and what it passes through takes nothing away", () => {
  const work = new DraftHistory({ drafts: [FIRST_DRAFT], index: 0 });
  const choose = (goal) => work.change((draft) => withField(draft, "goal", goal), "goal");
  ["time", "lines"].forEach(choose);
  expect(work.steps.drafts).toEqual([FIRST_DRAFT, { ...FIRST_DRAFT, goal: "lines" }]);
  work.endRun();
  choose("time");
  work.go(-1);
  expect([work.draft.goal, work.canGo(1)]).toEqual(["lines", true]);
});
