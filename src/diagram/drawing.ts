// The one drawing of a picture: a few SVG paths, which the element and `toSvg` both put out.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { isLetter, TETROMINOES } from "../engine/pieces.ts";
import { blockAt, cellsWith, type Rows } from "../fumen/field.ts";
import type { Quiz } from "../fumen/quiz.ts";
import type { Attributes } from "../shared/dom.ts";
import { BLOCK_COLOURS, WELL_COLOUR } from "../shared/palette.ts";
import type { Content } from "./content.ts";
import type { Picture } from "./picture.ts";

/** A cell's side. At this many pixels, or a multiple of it, every edge is on a whole pixel. */
const CELL = 20;
const WIDTH = COLUMNS * CELL;

/** The strip over the board that has a quiz's pieces, the side of their cells, and Hold's box. */
const QUIZ = { height: 24, cell: 6, holdWidth: 34 };

/** The attributes of an `<svg>`, and of each `<path>` in it. */
interface Drawing {
  readonly frame: Attributes;
  readonly paths: readonly Attributes[];
}

type Look = "stack" | "target" | "ghost" | "piece" | "rim";

/** A rim's path runs along its middle, so it lies further inside the cell than a block's edge. */
const RIM = { inset: 3, fill: "none", "stroke-width": 1.5 };

/** As in the game: the stack is quiet, the piece has a bright rim, and the ghost is a rim alone. */
const LOOKS: Readonly<Record<Look, (colour: string) => { inset: number } & Attributes>> = {
  stack: (fill) => ({ inset: 1, fill, "fill-opacity": 0.76 }),
  target: (stroke) => ({ ...RIM, stroke, "stroke-dasharray": "4 2.8" }),
  ghost: (stroke) => ({ ...RIM, inset: 2, stroke, "stroke-opacity": 0.76 }),
  piece: (fill) => ({ inset: 1, fill }),
  rim: () => ({ ...RIM, stroke: "#fff", "stroke-opacity": 0.8 }),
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

/** A line around each letter's cells. It is white on black, to show on any block and any well. */
function contours(outline: Rows, height: number): Attributes[] {
  const within = (at: number, cells: number): number =>
    Math.max(2, Math.min(at * CELL, cells * CELL - 2));
  const corner = (row: number, column: number): string =>
    `${within(column, COLUMNS)} ${within(row - VISIBLE_ROWS + height, height)}`;

  function edgesOf(block: string, [row, column]: Cell): string[] {
    const isOutside = (...cell: Cell): boolean => blockAt(outline, ...cell) !== block;
    const across = (at: number): string => `M${corner(at, column)}L${corner(at, column + 1)}`;
    const down = (at: number): string => `M${corner(row, at)}L${corner(row + 1, at)}`;
    return [
      isOutside(row - 1, column) ? across(row) : "",
      isOutside(row + 1, column) ? across(row + 1) : "",
      isOutside(row, column - 1) ? down(column) : "",
      isOutside(row, column + 1) ? down(column + 1) : "",
    ];
  }

  const d = Object.keys(BLOCK_COLOURS)
    .flatMap((block) => cellsWith(block, outline).flatMap((cell) => edgesOf(block, cell)))
    .join("");
  const line = { "stroke-linecap": "round", d };
  const shadow = { stroke: "#000", "stroke-width": 4, ...line };
  return d ? [shadow, { class: "outline", stroke: "#fff", "stroke-width": 2, ...line }] : [];
}

/** The held piece in a box, and then as many of the next ones as fit. */
function quizStrip(quiz: Quiz | null): Attributes[] {
  const { height, cell, holdWidth } = QUIZ;
  const holdBox = roundedBox(2.5, 2.5 - height, holdWidth - 5, height - 5, 3);
  const paths: Attributes[] = [
    { fill: "#888", "fill-opacity": 0.16, d: roundedBox(0, -height, WIDTH, height, 3) },
    { fill: "none", stroke: "#888", d: holdBox },
  ];
  let x = holdWidth + 3;
  for (const [index, type] of [quiz?.held ?? "", ...(quiz?.queue ?? "")].entries()) {
    if (!isLetter(type)) continue;
    const { offsets, right, top, bottom } = TETROMINOES[type].shapes[0]!;
    const width = (right + 1) * cell;
    if (x + width > WIDTH) break;
    const left = index === 0 ? (holdWidth - width) / 2 : x;
    const y = -(height + (top + bottom + 1) * cell) / 2;
    const boxes = offsets.map(([row, column]) =>
      roundedBox(left + column * cell, y + row * cell, cell - 1, cell - 1, 1),
    );
    paths.push({ class: `quiz ${type}`, fill: BLOCK_COLOURS[type]!, d: boxes.join("") });
    if (index > 0) x += width + 5;
  }
  return paths;
}

/** Draws the lowest rows. Classes let a style sheet replace each colour. */
export function draw(picture: Picture, { height, hasQuiz }: Content): Drawing {
  const { board, target, outline, piece, ghost, quiz } = picture;
  const top = VISIBLE_ROWS - height;

  /** A path for each colour. Cells that `cover` fills are left out. */
  function layer(look: Look, rows: Rows, cover: Rows = []): Attributes[] {
    return Object.entries(BLOCK_COLOURS).flatMap(([block, colour]) => {
      const { inset, ...paint } = LOOKS[look](colour);
      const side = CELL - 2 * inset;
      const cells = cellsWith(block, rows).filter(
        (cell) => (blockAt(cover, ...cell) ?? ".") === ".",
      );
      const boxes = cells.map(([row, column]) =>
        roundedBox(column * CELL + inset, (row - top) * CELL + inset, side, side, 4 - inset),
      );
      return cells.length > 0 ? { class: `${look} ${block}`, ...paint, d: boxes.join("") } : [];
    });
  }

  const above = hasQuiz ? QUIZ.height : 0;
  const whole = above + height * CELL;
  const paths = [
    { class: "well", fill: WELL_COLOUR, d: roundedBox(0, -above, WIDTH, whole, 3) },
    { stroke: "#888", "stroke-opacity": 0.13, d: gridLines(height) },
    ...layer("stack", board),
    ...layer("target", target, board),
    ...layer("ghost", ghost),
    ...layer("piece", piece),
    ...layer("rim", piece),
    ...contours(outline, height),
    ...(hasQuiz ? quizStrip(quiz) : []),
  ];
  const viewBox = `0 ${-above} ${WIDTH} ${whole}`;
  return { frame: { viewBox, width: WIDTH, height: whole, role: "img" }, paths };
}
