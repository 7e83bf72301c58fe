import { LETTERS, type Piece, type Shape, shapeOf } from "./pieces.ts";

export const COLUMNS = 10;
export const VISIBLE_ROWS = 20;

/** Ten fixed cells. Boards share every row that a lock leaves alone. */
export interface Row {
  /** One bit for each column, set where there is a block. Zero means empty. */
  readonly filled: number;
  /** One octal digit for each column: the block's place in `BLOCKS`. */
  readonly blocks: number;
}

/** The fixed cells from the top down, hidden rows first. It never holds the active piece. */
export type Board = readonly Row[];

/** A block is plain, or keeps the letter of the piece that it came from. */
const BLOCKS: readonly string[] = ["X", ...LETTERS];
const EMPTY_ROW: Row = { filled: 0, blocks: 0 };
const EMPTY_TEXT = ".".repeat(COLUMNS);
const FULL = 2 ** COLUMNS - 1;
/** For each way to fill one row of a piece's box, a 1 in the octal digit of each filled column. */
const OCTAL_ONES: readonly number[] = Array.from({ length: 16 }, (_, bits) =>
  parseInt(bits.toString(2), 8),
);

/** How many rows lie above row 0. Add it to a row number to index the board. */
export function hiddenRows(board: Board): number {
  return board.length - VISIBLE_ROWS;
}

export function emptyBoard(hidden: number): Board {
  return Array.from({ length: hidden + VISIBLE_ROWS }, () => EMPTY_ROW);
}

/** Rests `rows` on the floor of a board as tall as `empty`. */
export function onFloor(empty: Board, rows: Board): Board {
  return rows.length === 0 ? empty : empty.slice(rows.length).concat(rows);
}

/** The one collision test: are all of the shape's cells on the board and empty, at this anchor? */
export function fits(board: Board, shape: Shape, row: number, column: number): boolean {
  const top = hiddenRows(board) + row + shape.top;
  const left = column + shape.left;
  const onBoard =
    top >= 0 && row + shape.bottom < VISIBLE_ROWS && left >= 0 && column + shape.right < COLUMNS;
  return (
    onBoard &&
    shape.rows.every((bits, index) => (board[top + index]!.filled & (bits << left)) === 0)
  );
}

/** Whether the piece would fit after this step from where it is. */
export function fitsAfter(board: Board, piece: Piece, rows: number, columns: number): boolean {
  return fits(board, shapeOf(piece), piece.row + rows, piece.column + columns);
}

function restingRow(board: Board, shape: Shape, row: number, column: number): number {
  return fits(board, shape, row + 1, column) ? restingRow(board, shape, row + 1, column) : row;
}

/** How many rows the piece can fall. */
export function dropDistance(board: Board, piece: Piece): number {
  const shape = shapeOf(piece);
  // Nothing can stop a piece above the stack's highest row, so the search starts there.
  const highest = board.findIndex((row) => row.filled !== 0);
  const justAbove = (highest < 0 ? board.length : highest) - hiddenRows(board) - shape.bottom - 1;
  return restingRow(board, shape, Math.max(piece.row, justAbove), piece.column) - piece.row;
}

/** The board with the piece's cells fixed in it. */
export function withPiece(board: Board, piece: Piece): Board {
  const shape = shapeOf(piece);
  const top = hiddenRows(board) + piece.row + shape.top;
  const left = piece.column + shape.left;
  const block = BLOCKS.indexOf(piece.type);
  return board.map((row, index) => {
    if (index < top || index >= top + shape.rows.length) return row;
    const bits = shape.rows[index - top]!;
    return {
      filled: row.filled | (bits << left),
      blocks: row.blocks | ((OCTAL_ONES[bits]! * block) << (3 * left)),
    };
  });
}

function isFull(row: Row): boolean {
  return row.filled === FULL;
}

/** The numbers of the full rows, from the top down. */
export function fullRows(board: Board): readonly number[] {
  return board.some(isFull)
    ? board.flatMap((row, index) => (isFull(row) ? [index - hiddenRows(board)] : []))
    : [];
}

/** Full rows go, and the others settle in their old order. */
export function withoutFullRows(board: Board): Board {
  return [...board.filter(isFull).map(() => EMPTY_ROW), ...board.filter((row) => !isFull(row))];
}

/** Reads ten characters, each `.`, `X` or a piece's letter. */
export function rowFromText(text: string): Row {
  return [...text].reduceRight(
    ({ filled, blocks }, cell) => ({
      filled: 2 * filled + Number(cell !== "."),
      blocks: 8 * blocks + Math.max(0, BLOCKS.indexOf(cell)),
    }),
    EMPTY_ROW,
  );
}

export function rowToText({ filled, blocks }: Row): string {
  if (filled === 0) return EMPTY_TEXT;
  return [...EMPTY_TEXT]
    .map((empty, column) => ((filled >> column) & 1 ? BLOCKS[(blocks >> (3 * column)) & 7] : empty))
    .join("");
}
