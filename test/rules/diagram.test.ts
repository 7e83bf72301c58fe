import { describe, expect, test } from "vitest";
import { toSvg } from "../../src/diagram/index.ts";
import { createGame } from "../../src/engine/index.ts";
import { run } from "../../src/machine/index.ts";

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

  test.each([
    ["an element", { board: [], state: {} }, /^setupOrState is an object/],
    ["a fumen", "v115@bhD8PeAgH", /^setupOrState is "v115@/],
    ["the engine's game", createGame(), /describe\(game\) makes one/],
    ["markup in a row", { board: ["<script>.."] }, /^board\[0\] is "<script>/],
    ["too few rows", { board: "X......... X.........", rows: 1 }, /^rows is 1, .* from 2 to 24/],
    ["too tall a board", { board: Array(25).fill("X.........") }, /at most 24/],
  ])("refuses %s", (_, argument, message) => {
    expect(() => toSvg(argument)).toThrow(message);
  });
});
