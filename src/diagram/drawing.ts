// The one drawing of a picture: a few SVG paths, which the element and `toSvg` both put out.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { cellsOf } from "../engine/pieces.ts";
import { blockAt, type Rows } from "../fumen/field.ts";
import type { Attributes } from "../shared/dom.ts";
import { BLOCK_COLOURS, WELL_COLOUR } from "../shared/palette.ts";
import type { Picture } from "./picture.ts";

/** A cell's side. At this many pixels, or a multiple of it, every edge is on a whole pixel. */
const CELL = 20;
const WIDTH = COLUMNS * CELL;

/** The attributes of an `<svg>`, and of each `<path>` in it. */
export interface Drawing {
  readonly frame: Attributes;
  readonly paths: readonly Attributes[];
}

type Layer = "stack" | "target" | "ghost" | "piece" | "rim";

/** A rim's path runs along its middle, so it lies further inside the cell than a block's edge. */
const RIM = { inset: 2, fill: "none", "stroke-width": 2 };

/** As in the game: the stack is quiet, the piece has a bright rim, and the ghost is a rim alone. */
const LAYERS: Readonly<Record<Layer, (colour: string) => { inset: number } & Attributes>> = {
  stack: (fill) => ({ inset: 1, fill, "fill-opacity": 0.76 }),
  target: (stroke) => ({
    ...RIM,
    inset: 3,
    stroke,
    "stroke-width": 1.5,
    "stroke-dasharray": "4 2.8",
  }),
  ghost: (stroke) => ({ ...RIM, stroke, "stroke-opacity": 0.76 }),
  piece: (fill) => ({ inset: 1, fill }),
  rim: () => ({ ...RIM, stroke: "#fff", "stroke-opacity": 0.7 }),
};

function roundedBox(x: number, y: number, width: number, height: number, radius: number): string {
  const corner = (right: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}`;
  const across = width - 2 * radius;
  const along = height - 2 * radius;
  const topAndRight = `h${across}${corner(1, 1)}v${along}${corner(-1, 1)}`;
  const bottomAndLeft = `h${-across}${corner(-1, -1)}v${-along}${corner(1, -1)}`;
  return `M${x + radius} ${y}${topAndRight}${bottomAndLeft}z`;
}

/** The lines between cells, each one unit wide. */
function gridLines(height: number): string {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, index) => line((index + 1) * CELL + 0.5)).join("");
  return (
    lines(COLUMNS, (x) => `M${x} 0v${height * CELL}`) + lines(height, (y) => `M0 ${y}h${WIDTH}`)
  );
}

/** The cells that hold this block. */
function cellsWith(block: string, rows: Rows): readonly Cell[] {
  const top = VISIBLE_ROWS - rows.length;
  return rows.flatMap((text, index) =>
    [...text.matchAll(new RegExp(block, "g"))].map((found): Cell => [top + index, found.index]),
  );
}

/** Draws the lowest `height` rows. Classes let a style sheet replace each colour. */
export function draw({ board, target, piece, ghost = [] }: Picture, height: number): Drawing {
  const top = VISIBLE_ROWS - height;

  function layer(name: Layer, block: string, cells: readonly Cell[]): Attributes[] {
    if (cells.length === 0) return [];
    const { inset, ...paint } = LAYERS[name](BLOCK_COLOURS[block]!);
    const side = CELL - 2 * inset;
    const boxes = cells.map(([row, column]) =>
      roundedBox(column * CELL + inset, (row - top) * CELL + inset, side, side, 4 - inset),
    );
    return [{ class: `${name} ${block}`, ...paint, d: boxes.join("") }];
  }

  const isEmpty = (cell: Cell): boolean => (blockAt(board, ...cell) ?? ".") === ".";
  const blocks = Object.keys(BLOCK_COLOURS);
  const paths = [
    { class: "well", fill: WELL_COLOUR, d: roundedBox(0, 0, WIDTH, height * CELL, 3) },
    { stroke: "#888", "stroke-opacity": 0.13, d: gridLines(height) },
    ...blocks.flatMap((block) => layer("stack", block, cellsWith(block, board))),
    ...blocks.flatMap((block) => layer("target", block, cellsWith(block, target).filter(isEmpty))),
    ...(piece ? layer("ghost", piece.type, ghost) : []),
    ...(piece ? layer("piece", piece.type, cellsOf(piece)) : []),
    ...(piece ? layer("rim", piece.type, cellsOf(piece)) : []),
  ];
  const viewBox = `0 0 ${WIDTH} ${height * CELL}`;
  return { frame: { viewBox, width: WIDTH, height: height * CELL, role: "img" }, paths };
}
