import fc from "fast-check";
import { decoder, encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { createGame, describe as describeGame } from "../../src/engine/index.ts";
import { countPages, fromFumen, toFumen } from "../../src/fumen/index.ts";
import { pagesIn } from "../../src/fumen/pasted.ts";
import { run } from "../../src/machine/index.ts";

const BOARD = ["T.........", "TT..SS...L", "TZZSS.OOJL", "IXZZ.XOOJL"];
const fieldOf = (rows, garbage?) => Field.create(rows.join("").replaceAll(".", "_"), garbage);
// The comment makes it long enough to have line breaks, and puts + and / in it.
const DIAGRAM = encoder.encode([
  { field: fieldOf(BOARD), comment: "A position of our own, with a remark on one twist" },
]);
const THREE_PIECES = "v115@vhCxOJTtB1wB";
const quiz = (comment) => encoder.encode([{ field: fieldOf(BOARD), comment }]);

describe("fromFumen", () => {
  test("reads a diagram that was worked out from the format alone", () => {
    // 220 empty cells, 4 grey, 16 empty, and no piece.
    expect(fromFumen("v115@bhD8PeAgH")).toEqual({ board: ["XXXX......"] });
    // The older version's field is two rows lower.
    expect(fromFumen("v110@neD3vbAAA")).toEqual({ board: ["XXXX......"] });
  });

  test("takes a last run that is one cell too long, as other readers do, but not two", () => {
    expect(fromFumen("v115@bhD8QeAgH")).toEqual({ board: ["XXXX......"] });
    expect(() => fromFumen("v115@bhD8ReAgH")).toThrow(/damaged/);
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
    ["in a question", `Is it ${DIAGRAM}? I think so`],
    ["before words", `${DIAGRAM} with hold`],
    ["before a new line of words", `${DIAGRAM}\nThen a T-spin`],
    ["before words that make sense as data", `${DIAGRAM} whole milliseconds from its first spawn`],
    ["before Japanese", `これ${DIAGRAM}です`],
    ["before another", `${DIAGRAM} v115@bhD8PeAgH`],
    ["in bold, in a table", `| **${DIAGRAM}** | 84% |`],
    ["in a spreadsheet's row", `TSZ,${DIAGRAM},3`],
    ["before a link's parameters", `https://example.org/${DIAGRAM}?lang=en`],
    ["in a link whose path goes on", `https://example.org/${DIAGRAM}/embed`],
    ["in a link whose path goes on and on", `https://example.org/${DIAGRAM}/View/2/?lang=en`],
    ["in a link that ends in a slash", `https://example.org/${DIAGRAM}/`],
    ["through a form, which makes + a space", `${new URLSearchParams(`d=${DIAGRAM}`).get("d")} ok`],
    ["with its wrapped lines joined by spaces", DIAGRAM.replace(/.{20}/g, "$& ")],
    ["quoted in a reply", `> > ${DIAGRAM.replace(/.{20}/g, "$&\r\n> > ")}`],
    ["in a mail's source", DIAGRAM.replace(/.{20}/g, "$&=\r\n")],
    [
      "in JSON",
      JSON.stringify(`${DIAGRAM}\nSee`).replaceAll("/", "\\/").replaceAll("+", "\\u002B"),
    ],
    [
      "in HTML",
      DIAGRAM.replace("@", "&#64;").replaceAll("/", "&#x2F;").replaceAll("+", "&plus;<wbr>"),
    ],
    ["with unseen places to break", DIAGRAM.replace(/.{9}/g, "$&\u200b\u00ad")],
    ["with a full-width @", DIAGRAM.replace("@", "＠")],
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
    ["#Q=[](T)IO find the PC", { queue: "TIO" }],
    ["#Q=[](T)IO is it so?", { queue: "TIO" }],
    ["#Q=[](T)IO T spin", { queue: "TIO" }],
    ["#Q=[](J)LT TST setup", { queue: "JLT" }],
    ["#Q=[](J)LT SZ;Two bags", { queue: "JLTSZ" }],
    ["#Q=[](T) IO SZ T-spin", { queue: "TIOSZ" }],
    ["#Q=[](T)IOパフェ", { queue: "TIO" }],
    ["#Q=[T]()", { queue: "T" }],
    ["#Q=[]()", { queue: "" }],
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
    ["a link that was shortened for show", `${DIAGRAM.slice(0, 30)}…`, /cut short/],
    ["a stray character", DIAGRAM.replace("?", "-"), /damaged/],
    ["cells of no colour", "v115@vDAgH", /damaged/],
    ["too much", `v115@${"A".repeat(1_000_000)}`, /up to 1000000 characters/],
    ["what isn't text", undefined, /fumen is missing/],
    ["a quiz of unknown pieces", quiz("#Q=[](T)IQ"), /^quiz is "#Q=\[\]\(T\)IQ"/],
  ])("refuses %s", (_, pasted, message) => {
    expect(() => fromFumen(pasted)).toThrow(message);
  });

  test("refuses a one-page diagram that is cut anywhere", () => {
    for (let length = 0; length < DIAGRAM.length; length++)
      expect(() => fromFumen(DIAGRAM.slice(0, length))).toThrow(/^fumen is/);
  });

  test.each(["", " with hold", " the end", "\nand so on", " a"])(
    "refuses a run of pages that is cut anywhere, before %j",
    (words) => {
      for (let length = 0; length < THREE_PIECES.length; length++)
        expect(() => fromFumen(THREE_PIECES.slice(0, length) + words)).toThrow(/^fumen is/);
    },
  );

  test.each([
    ["a piece", "v115@bhD8PeA PC"],
    ["a piece", "v115@vhCxOJTtB TSD next"],
    ["a piece", "v115@bhD8PeAg I think so"],
    ["a comment", `${quiz("Hello").slice(0, -2)} PC`],
  ])("doesn't make %s out of the words after a cut: %s", (_, pasted) => {
    expect(() => fromFumen(pasted)).toThrow(/cut short/);
  });

  test("reads a last page that mirrors the board", () => {
    const mirrors = encoder.encode([{ field: fieldOf(BOARD), flags: { mirror: true } }]);
    expect(fromFumen(`${mirrors} PC`)).toEqual({ board: BOARD });
    expect(fromFumen(mirrors.replace(/.{5}$/, "\n$&"))).toEqual({ board: BOARD });
  });

  test("refuses a page that is cut off, though a wrapped line ends with the page before it", () => {
    const wrapped = `v115@bhD8PeAgH\n${DIAGRAM.slice(5, 45)}`;
    expect(() => fromFumen(wrapped)).toThrow(/cut short/);
  });

  test("without a quiz, the queue is the pieces that are placed from that page on", () => {
    expect([0, 1, 2].map((page) => fromFumen(THREE_PIECES, page).queue)).toEqual([
      "IOT",
      "OT",
      "T",
    ]);
    const operation = { type: "T", rotation: "spawn", x: 4, y: 0 };
    const moving = [{ operation: { ...operation, y: 5 }, flags: { lock: false } }, { operation }];
    expect(fromFumen(encoder.encode(moving))).toEqual({ board: [], queue: "T" });
  });

  test("a quiz runs down to its held piece, then to nothing, or to the quiz after it", () => {
    const queues = (comment) => {
      const place = (type, x) => ({ operation: { type, rotation: "spawn", x, y: 0 } });
      const diagram = encoder.encode([{ ...place("O", 0), comment }, place("T", 4), {}]);
      return [0, 1, 2]
        .map((page) => fromFumen(diagram, page))
        .map(({ held = "", queue }) => `${held}:${queue}`);
    };
    expect(queues("#Q=[T](O)")).toEqual(["T:O", ":T", ":"]);
    expect(queues("#Q=[T](O);#Q=[S](Z)")).toEqual(["T:O", ":T", "S:Z"]);
  });

  test("reads a diagram of nearly a million characters", () => {
    const long = `v115@bhD8PeAgH${`vh/${"AgH".repeat(64)}`.repeat(5000)}`;
    expect(long.length).toBeGreaterThan(975_000);
    expect(fromFumen(long, 64 * 5000)).toEqual({ board: ["XXXX......"] });
  });

  test.each([-1, 1, 0.5, NaN])("refuses page %s of one", (page) => {
    expect(() => fromFumen(DIAGRAM, page)).toThrow(
      `page is ${page}, but must be a whole number from 0 to 0.`,
    );
  });
});

describe("any diagram", () => {
  const row = fc.string({ unit: fc.constantFrom(..."__XIOTSZJL"), minLength: 10, maxLength: 10 });
  const page = fc.record(
    {
      field: fc.tuple(fc.array(row, { maxLength: 4 }), row).map((rows) => fieldOf(...rows)),
      comment: fc.string({ unit: "grapheme" }),
      operation: fc.record({
        type: fc.constantFrom(..."IOTSZJL"),
        rotation: fc.constantFrom("spawn", "right", "reverse", "left"),
        x: fc.integer({ min: 2, max: 7 }),
        y: fc.integer({ min: 2, max: 20 }),
      }),
      flags: fc.record({ lock: fc.boolean(), mirror: fc.boolean(), rise: fc.boolean() }),
    },
    { requiredKeys: [] },
  );
  const diagram = fc.array(page, { minLength: 1, maxLength: 6 }).map(encoder.encode);

  test("has the cells, pieces and comments that the tetris-fumen package reads in it", () => {
    const property = fc.property(diagram, (text) => {
      const ours = pagesIn(text);
      const theirs = decoder.decode(text);
      expect(ours.length).toBe(theirs.length);
      theirs.forEach((expected, index) => {
        const { board, piece, comment, locks } = ours[index];
        const rows = expected.field.str({ reduced: false, garbage: false });
        expect(board.join("\n")).toBe(rows.replaceAll("_", "."));
        const cells = expected.operation?.positions().map(({ x, y }) => [19 - y, x]);
        expect(piece?.cells.toSorted()).toEqual(cells?.toSorted());
        expect([piece?.type, locks]).toEqual([expected.operation?.type, expected.flags.lock]);
        if (expected.refs.comment === undefined) expect(comment ?? "").toBe(expected.comment);
      });
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  test("reads the same wrapped at any width, in a path, or through a form, with words after it", () => {
    const property = fc.property(
      diagram,
      fc.integer({ min: 8, max: 80 }),
      fc.lorem(),
      (text, width, words) => {
        const wrapped = text.replace(new RegExp(`.{${width}}`, "g"), "$&\n");
        expect(pagesIn(`${wrapped}\n${words}`)).toEqual(pagesIn(text));
        const path = words.replaceAll(" ", "/");
        expect(pagesIn(`https://example.org/${text}/${path}`)).toEqual(pagesIn(text));
        expect(pagesIn(`${text.replaceAll("+", " ")} ${words}`)).toEqual(pagesIn(text));
      },
    );
    fc.assert(property, { seed: 7, numRuns: 200 });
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

  test("keeps a setup's pieces", () => {
    const setup = { board: BOARD, queue: "TIO", held: "S" };
    expect(fromFumen(toFumen(setup))).toEqual(setup);
  });

  test.each([
    ["an element", { board: BOARD, state: run({ version: 1, setup: {} }) }, /^state is an object/],
    ["a diagram", DIAGRAM, /^state is "v115@/],
    ["rows", BOARD, /^state is a list/],
    ["nothing", undefined, /^state is missing/],
    ["the engine's game", createGame(), /^state is .* describe\(game\) makes one/],
    ["a recording", { version: 1, setup: { board: BOARD } }, /^state.board is missing/],
  ])("names its argument when it is given %s", (_, argument, message) => {
    expect(() => toFumen(argument)).toThrow(message);
  });

  test("refuses a stack that the format can't hold, and a state without a board", () => {
    expect(() =>
      toFumen(describeGame(createGame({ board: Array(24).fill("X.........") }))),
    ).toThrow(/at most 23 rows/);
    expect(() => toFumen({})).toThrow(/board is missing/);
  });
});
