import { type Piece, type Shape, shapeOf } from "./pieces.ts";
import { EMPTY_ROW, hasBlock, isEmpty, isFull, type Row, ROW_LENGTH, withBlocks } from "./row.ts";

export const COLUMNS = ROW_LENGTH;
export const EVERY_COLUMN: readonly number[] = [...Array(COLUMNS).keys()];
export const VISIBLE_ROWS = 20;

/**
 * The fixed cells from the top down, hidden rows first. It never holds the active piece.
 * Boards share every row that a lock leaves alone.
 */
export type Board = readonly Row[];

/** How many rows lie above row 0. Add it to a row number to index the board. */
export function hiddenRows(board: Board): number {
  return board.length - VISIBLE_ROWS;
}

export function emptyBoard(hidden: number): Board {
  return Array.from({ length: hidden + VISIBLE_ROWS }, () => EMPTY_ROW);
}

/** Rests `rows` on the floor of a board as tall as `empty`. */
export function onFloor(empty: Board, rows: Board): Board {
  return empty.slice(rows.length).concat(rows);
}

/** The one collision test: are all of the shape's cells on the board and empty, at this anchor? */
export function fits(board: Board, shape: Shape, row: number, column: number): boolean {
  const top = hiddenRows(board) + row + shape.top;
  const left = column + shape.left;
  if (top < 0 || row + shape.bottom >= VISIBLE_ROWS) return false;
  if (left < 0 || column + shape.right >= COLUMNS) return false;
  return shape.rows.every((cells, index) => (board[top + index]!.filled & (cells << left)) === 0);
}

/** Whether a cell is a block, or outside the board. */
export function isSolid(board: Board, row: number, column: number): boolean {
  const cells = board[hiddenRows(board) + row];
  return !cells || column < 0 || column >= COLUMNS || hasBlock(cells, column);
}

/** Whether the piece would fit after this step from where it is. */
export function fitsAfter(board: Board, piece: Piece, rows: number, columns: number): boolean {
  return fits(board, shapeOf(piece), piece.row + rows, piece.column + columns);
}

/** The number of the highest row that has a block. On an empty board it is the floor's: 20. */
export function stackTop(board: Board): number {
  const index = board.findIndex((row) => !isEmpty(row));
  return index < 0 ? VISIBLE_ROWS : index - hiddenRows(board);
}

/** The row on which a shape's anchor comes to rest, if it falls from here. */
export function restingRow(board: Board, shape: Shape, row: number, column: number): number {
  return fits(board, shape, row + 1, column) ? restingRow(board, shape, row + 1, column) : row;
}

/** How many rows the piece can fall. */
export function dropDistance(board: Board, piece: Piece): number {
  const shape = shapeOf(piece);
  // Nothing can stop a piece above the stack, so the search starts just over it.
  const start = Math.max(piece.row, stackTop(board) - shape.bottom - 1);
  return restingRow(board, shape, start, piece.column) - piece.row;
}

/** The board with the piece's cells fixed in it. */
export function withPiece(board: Board, piece: Piece): Board {
  const shape = shapeOf(piece);
  const top = hiddenRows(board) + piece.row + shape.top;
  const left = piece.column + shape.left;
  const rows = shape.rows.map((cells, index) =>
    withBlocks(board[top + index]!, cells, left, piece.type),
  );
  return board.toSpliced(top, rows.length, ...rows);
}

/** The numbers of the full rows, from the top down. */
export function fullRows(board: Board): readonly number[] {
  // Most locks fill no row, and `some` is far quicker than `flatMap`.
  // V8 inlines an arrow that is written in place, but not a function that is passed by name.
  if (!board.some((row) => isFull(row))) return [];
  return board.flatMap((row, index) => (isFull(row) ? [index - hiddenRows(board)] : []));
}

/** These rows go, and the others settle in their old order. */
export function withoutRows(board: Board, goes: (row: Row, index: number) => boolean): Board {
  const fresh = board.filter(goes).map(() => EMPTY_ROW);
  const kept = board.filter((row, index) => !goes(row, index));
  return [...fresh, ...kept];
}
