import fc from "fast-check";
import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { createGame, describe as describeGame } from "../../src/engine/index.ts";
import { countPages, fromFumen, toFumen } from "../../src/fumen/index.ts";
import { run } from "../../src/machine/index.ts";

const BOARD = ["T.........", "TT..SS...L", "TZZSS.OOJL", "IXZZ.XOOJL"];
const fieldOf = (rows, garbage?) => Field.create(rows.join("").replaceAll(".", "_"), garbage);
// The comment makes it long enough to have line breaks, and puts + and / in it.
const DIAGRAM = encoder.encode([
  { field: fieldOf(BOARD), comment: "A position of our own, with a remark on one twist" },
]);
const quiz = (comment) => encoder.encode([{ field: fieldOf(BOARD), comment }]);

describe("fromFumen", () => {
  test("reads a diagram that was worked out from the format alone", () => {
    // 220 empty cells, 4 grey, 16 empty, and no piece.
    expect(fromFumen("v115@bhD8PeAgH")).toEqual({ board: ["XXXX......"] });
    // The older version's field is two rows lower.
    expect(fromFumen("v110@neD3vbAAA")).toEqual({ board: ["XXXX......"] });
  });

  test("the sample has each character that links mangle", () => {
    for (const character of "?+/") expect(DIAGRAM).toContain(character);
  });

  test.each([
    ["bare", DIAGRAM],
    ["without line breaks", DIAGRAM.replaceAll("?", "")],
    ["wrapped by mail", ` \t${DIAGRAM.replace(/.{20}/g, "$&\r\n ")}\n`],
    ["after a byte order mark, before a no-break space", `\ufeff${DIAGRAM}\u00a0`],
    ["in a link", `https://example.org/fumen/?${DIAGRAM}`],
    ["in a viewer's link", `https://example.org/?${DIAGRAM.replace("v", "m")}#english.js`],
    ["in a list's link", `https://example.org/?${DIAGRAM.replace("v", "D")}`],
    ["with %40", `https://example.org/?${DIAGRAM.replace("@", "%40")}`],
    [
      "between parameters",
      `https://example.org/#?zoom=50%&d=${encodeURIComponent(DIAGRAM)}&lang=ja`,
    ],
    [
      "escaped twice",
      `https://example.org/out?to=${encodeURIComponent(`https://example.org/?d=${encodeURIComponent(DIAGRAM)}`)}`,
    ],
    ["in Markdown", `See [this](https://example.org/?${DIAGRAM}) first.`],
    ["in angle brackets", `<https://example.org/?${DIAGRAM}>`],
    ["at the end of a sentence", `Try ${DIAGRAM}.`],
  ])("reads a diagram %s", (_, pasted) => {
    expect(fromFumen(pasted)).toEqual({ board: BOARD });
  });

  test("leaves out the row under the floor", () => {
    expect(fromFumen(encoder.encode([{ field: fieldOf(BOARD, "XXXXXXXXX_") }]))).toEqual({
      board: BOARD,
    });
  });

  test("gives each page the cells and the pieces that the pages before it left", () => {
    const diagram = encoder.encode([
      {
        field: fieldOf(["XXXXXX...."]),
        comment: "#Q=[](O)ITS",
        operation: { type: "I", rotation: "spawn", x: 7, y: 0 },
      },
      { operation: { type: "T", rotation: "spawn", x: 1, y: 0 } },
      {},
    ]);
    expect(countPages(diagram)).toBe(3);
    expect([0, 1, 2].map((page) => fromFumen(diagram, page))).toEqual([
      { board: ["XXXXXX...."], queue: "OITS" },
      { board: [], queue: "TS", held: "O" },
      { board: [".T........", "TTT......."], queue: "S", held: "O" },
    ]);
  });

  test.each([
    ["#Q=[L](T)SZ", { held: "L", queue: "TSZ" }],
    ["#Q=[l](t) s z", { held: "L", queue: "TSZ" }],
    ["#Q=[](T)I;Look at the left", { queue: "TI" }],
    ["#Q=[]();#Q=[O](J)", { held: "O", queue: "J" }],
    ["#Q=[]()", {}],
    ["TSZ", {}],
  ])("reads the comment %s", (comment, pieces) => {
    expect(fromFumen(quiz(comment))).toEqual({ board: BOARD, ...pieces });
  });

  test.each([
    ["nothing", "", /must be a diagram that starts with v115@/],
    ["a short link", "https://example.org/y3k9", /a full link/],
    ["an old version", "v105@7eEfEpBAA", /v115@ or v110@/],
    ["no data", "v115@", /ends at the @/],
    ["half a diagram", DIAGRAM.slice(0, 30), /cut short or damaged/],
    ["a link that was shortened for show", `${DIAGRAM.slice(0, 30)}…`, /not "…"/],
    ["a stray character", DIAGRAM.replace("@", "@-"), /not "-"/],
    ["cells of no colour", "v115@vDAgH", /damaged/],
    ["too much", `v115@${"A".repeat(100_000)}`, /up to 100000 characters/],
    ["what isn't text", undefined, /fumen is missing/],
    ["a quiz of unknown pieces", quiz("#Q=[](T)IQ"), /^quiz is "#Q=\[\]\(T\)IQ"/],
  ])("refuses %s", (_, pasted, message) => {
    expect(() => fromFumen(pasted)).toThrow(message);
  });

  test("refuses a one-page diagram that is cut anywhere", () => {
    for (let length = 0; length < DIAGRAM.length; length++)
      expect(() => fromFumen(DIAGRAM.slice(0, length))).toThrow(/^fumen is/);
  });

  test.each([-1, 1, 0.5, NaN])("refuses page %s of one", (page) => {
    expect(() => fromFumen(DIAGRAM, page)).toThrow(
      `page is ${page}, but must be a whole number from 0 to 0.`,
    );
  });
});

describe("toFumen", () => {
  test("round-trips any board of up to 23 rows", () => {
    const row = fc.string({
      unit: fc.constantFrom(..."....XIOTSZJL"),
      minLength: 10,
      maxLength: 10,
    });
    const property = fc.property(fc.array(row, { maxLength: 23, size: "max" }), (board) => {
      const before = describeGame(createGame({ board }));
      const after = describeGame(createGame(fromFumen(toFumen(before))));
      expect([after.above, after.board]).toEqual([before.above, before.board]);
    });
    fc.assert(property, { seed: 7 });
  });

  test("keeps the active, next and held pieces", () => {
    const state = run({ version: 1, setup: { board: BOARD, queue: "TIOSZJL", held: "S" } });
    expect(fromFumen(toFumen(state))).toEqual({ board: BOARD, queue: "TIOSZJ", held: "S" });
  });

  test("refuses a stack that the format can't hold, and a state without a board", () => {
    expect(() =>
      toFumen(describeGame(createGame({ board: Array(24).fill("X.........") }))),
    ).toThrow(/at most 23 rows/);
    expect(() => toFumen({})).toThrow(/board is missing/);
  });
});
