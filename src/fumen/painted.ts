// Many diagrams place no piece: their author paints the finished shape in the pieces' colours.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { cellsOf, LETTERS, moved, type Piece, TETROMINOES } from "../engine/pieces.ts";
import { blockAt, type Rows, withBlocksOf } from "./field.ts";

/** Whether all of the piece's cells are on the board and empty, and it can fall no further. */
export function restsOn(board: Rows, piece: Piece): boolean {
  const fitsAt = (at: Piece): boolean =>
    cellsOf(at).every((cell) => blockAt(board, ...cell) === ".");
  return fitsAt(piece) && !fitsAt(moved(piece, 1, 0));
}

/** The first cell, in reading order, that the shape has and the board doesn't. */
function firstMissing(board: Rows, shape: Rows): Cell | null {
  const cells = board.join("");
  const index = [...shape.join("")].findIndex((block, at) => block !== "." && cells[at] === ".");
  if (index < 0) return null;
  return [Math.floor(index / COLUMNS) + VISIBLE_ROWS - board.length, index % COLUMNS];
}

/** Each way for a piece to cover this cell with its own first cell, within cells of its colour. */
function piecesFrom([row, column]: Cell, board: Rows, shape: Rows): readonly Piece[] {
  const type = LETTERS.find((letter) => letter === blockAt(shape, row, column));
  if (!type) return [];
  const isToFill = (cell: Cell): boolean =>
    blockAt(shape, ...cell) === type && blockAt(board, ...cell) === ".";
  return TETROMINOES[type].shapes
    .map(({ offsets }, orientation) => {
      const [down, across] = offsets[0]!;
      return { type, orientation, row: row - down, column: column - across, id: 0 };
    })
    .filter((piece) => cellsOf(piece).every(isToFill));
}

/** Pieces of one colour can be told apart in very many ways. A real diagram needs few tries. */
const MAX_TRIES = 2000;

/** The whole pieces that the shape adds to the board, or null if it isn't made of such. */
function piecesAdded(start: Rows, shape: Rows): readonly Piece[] | null {
  let tries = 0;
  function cover(board: Rows): readonly Piece[] | null {
    const cell = firstMissing(board, shape);
    if (!cell) return [];
    for (const piece of piecesFrom(cell, board, shape)) {
      const others = ++tries <= MAX_TRIES && cover(withBlocksOf(board, piece));
      if (others) return [piece, ...others];
    }
    return null;
  }
  return cover(start);
}

function liesOver(piece: Piece, other: Piece): boolean {
  return cellsOf(piece).some(([row, column]) =>
    cellsOf(other).some((cell) => cell[0] > row && cell[1] === column),
  );
}

/** Each piece comes when it has something to rest on and, if it can, after those beneath it. */
function inBuildingOrder(board: Rows, pieces: readonly Piece[]): readonly Piece[] | null {
  if (pieces.length === 0) return [];
  const without = (piece: Piece): Piece[] => pieces.filter((other) => other !== piece);
  const resting = pieces.filter((piece) => restsOn(board, piece));
  const next =
    resting.findLast((piece) => !without(piece).some((other) => liesOver(piece, other))) ??
    resting.at(-1);
  if (!next) return null;
  const others = inBuildingOrder(withBlocksOf(board, next), without(next));
  return others && [next, ...others];
}

/** The pieces that turn the board into the shape, in an order to place them. Empty if none do. */
export function paintedPieces(board: Rows, shape: Rows): readonly Piece[] {
  return inBuildingOrder(board, piecesAdded(board, shape) ?? []) ?? [];
}
