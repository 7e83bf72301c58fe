import { encoder } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { toSvg } from "../../src/diagram/index.ts";
import { createGame } from "../../src/engine/index.ts";
import { run } from "../../src/machine/index.ts";

/** It places I, O and T. */
const THREE_PIECES = "v115@vhCxOJTtB1wB";

const rowsOf = (svg) => Number(/ height="(\d+)"/.exec(svg)[1]) / 20;
const descriptionOf = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];

/** The cells of each layer, as "row,column" from the picture's top left. */
function layersOf(svg) {
  const layers = [...svg.matchAll(/class="(\w+ \w)".* d="(.*?)"/g)].map(([, name, path]) => [
    name,
    [...path.matchAll(/M([\d.]+) ([\d.]+)/g)]
      .map(([, x, y]) => `${Math.floor(y / 20)},${Math.floor(x / 20)}`)
      .join(" "),
  ]);
  return Object.fromEntries(layers);
}

describe("toSvg", () => {
  test("crops to the content, draws each block in its place, and says what it shows", () => {
    const svg = toSvg({ board: ".......... t_________ TT#......X" });
    expect(rowsOf(svg)).toBe(2);
    expect(layersOf(svg)).toEqual({ "stack T": "0,0 1,0 1,1", "stack X": "1,2 1,9" });
    expect(descriptionOf(svg)).toBe(
      "Height 2: 1 T, 9 empty. Height 1: 2 T, 1 plain, 6 empty, 1 plain.",
    );
  });

  test("outlines the cells of a target that are still to fill, with or without a goal", () => {
    const setup = { board: "XX........", target: "..OO...... XXOO......" };
    const svg = toSvg(setup);
    expect(layersOf(svg)).toEqual({ "stack X": "1,0 1,1", "target O": "0,2 0,3 1,2 1,3" });
    expect(descriptionOf(svg)).toContain("2 plain, 2 O outlined, 6 empty");
    expect(toSvg({ ...setup, goal: "shape" })).toBe(svg);
  });

  test("draws a state's piece and ghost, and its hidden rows when they hold blocks", () => {
    const state = run({ version: 1, setup: { queue: "I", board: "X........." } });
    expect(layersOf(toSvg(state))).toEqual({
      "stack X": "18,0",
      "ghost I": "18,3 18,4 18,5 18,6",
      "piece I": "0,3 0,4 0,5 0,6",
      "rim I": "0,3 0,4 0,5 0,6",
    });
    const tall = run({ version: 1, setup: { board: Array(23).fill("X.........") } });
    expect(rowsOf(toSvg(tall))).toBe(23);
  });

  test("takes a setup's rows and target beside a state", () => {
    const setup = { queue: "O", rows: 6, goal: "shape", target: "OO........ OO........" };
    const svg = toSvg({ ...run({ version: 1, setup }), rows: 6, target: setup.target });
    expect(rowsOf(svg)).toBe(6);
    expect(layersOf(svg)).toMatchObject({
      "piece O": "0,4 0,5 1,4 1,5",
      "target O": "4,0 4,1 5,0 5,1",
    });
  });

  test("draws a setup's first piece, also on fewer rows than a game can have", () => {
    const svg = toSvg({ rows: 3, active: { type: "O", row: 18, column: 0 } });
    expect(layersOf(svg)["piece O"]).toBe("1,0 1,1 2,0 2,1");
    expect(rowsOf(toSvg({ rows: 8, active: { type: "T" } }))).toBe(8);
  });

  test("needs no style sheet, script or other file", () => {
    const svg = toSvg({ board: "IOTSZJLX..", target: "IOTSZJLXXX" });
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    expect(svg).not.toMatch(/style|script|href|var\(|undefined|NaN/);
    expect(new Set(svg.match(/fill="#\w+"/g)).size).toBe(9);
  });

  test("draws a fumen's page with its piece, as tall as the tallest page", () => {
    const svg = toSvg({ fumen: THREE_PIECES, page: 2 });
    expect(rowsOf(svg)).toBe(2);
    expect(layersOf(svg)).toMatchObject({
      "stack I": "1,0 1,1 1,2 1,3",
      "piece O": "0,8 0,9 1,8 1,9",
    });
    expect(rowsOf(toSvg({ fumen: THREE_PIECES }))).toBe(2);
    expect(toSvg({ fumen: THREE_PIECES, page: "last" })).toBe(
      toSvg({ fumen: THREE_PIECES, page: 3 }),
    );
  });

  test("in a mirror, swaps left with right, J with L and S with Z", () => {
    const drawn = { board: "JSX.......", target: "JSXZ......", outline: "X........." };
    const opposite = { board: ".......XZL", target: "......SXZL", outline: ".........X" };
    const active = { type: "J", row: 16, column: 0 };
    expect(toSvg({ ...drawn, active, mirror: true })).toBe(
      toSvg({ ...opposite, active: { type: "L", row: 16, column: 7 } }),
    );
  });

  test("draws a line around the cells of `outline`, filled or not, and none between them", () => {
    const svg = toSvg({ board: "XX........", outline: ".XX.......", rows: 2 });
    const edges = /class="outline".* d="(.*?)"/.exec(svg)[1].split("M").slice(1);
    expect(edges.toSorted()).toEqual([
      "20 20L20 38",
      "20 20L40 20",
      "20 38L40 38",
      "40 20L60 20",
      "40 38L60 38",
      "60 20L60 38",
    ]);
    expect(descriptionOf(svg)).toContain("1 plain, 1 plain outlined, 1 empty outlined, 7 empty");
  });

  test("draws a quiz's held and next pieces, as many as fit, and names them all", () => {
    const quizOf = (comment, mirror?) => toSvg({ fumen: encoder.encode([{ comment }]), mirror });
    const drawnIn = (svg) => svg.match(/(?<=class="quiz )\w/g).join("");
    const svg = quizOf("#Q=[L](T)SO <b>Go</b>");
    expect(drawnIn(svg)).toBe("LTSO");
    expect(descriptionOf(svg)).toBe("No blocks. Hold: L. Pieces: T S O.");
    expect(drawnIn(quizOf("#Q=[L](T)SO", true))).toBe("JTZO");
    expect(drawnIn(quizOf("#Q=[](I)OTSZJLIOT"))).toBe("IOTSZJL");
  });

  test.each([
    ["a page that isn't there", { fumen: THREE_PIECES, page: 4 }, /from 1 to 3, or "last"/],
    ["a misspelt field", { fumen: THREE_PIECES, miror: true }, /^miror is true/],
    ["a state with markup", { ...run({ version: 1 }), active: { type: '"/>' } }, /^active.type/],
    ["an element", { board: [], state: {} }, /^setupOrState is an object/],
    ["a fumen", "v115@bhD8PeAgH", /^setupOrState is "v115@/],
    ["the engine's game", createGame(), /describe\(game\) makes one/],
    ["markup in a row", { board: ["<script>.."] }, /^board is .* has "<"/],
    ["too few rows", { board: "X......... X.........", rows: 1 }, /^rows is 1, .* from 2 to 24/],
    ["too tall a board", { board: Array(25).fill("X.........") }, /at most 24/],
  ])("refuses %s", (_, argument, message) => {
    expect(() => toSvg(argument)).toThrow(message);
  });
});
