import { type Cell, type KickTable, LONG_KICKS, NARROW_KICKS, NO_KICKS } from "./kicks.ts";

/** The seven pieces. Bags are drawn from this order, so it is part of the recording format. */
export const LETTERS = ["I", "O", "T", "S", "Z", "J", "L"] as const;
export type Letter = (typeof LETTERS)[number];

export const CELLS_IN_PIECE = 4;

export function isLetter(text: string): text is Letter {
  return LETTERS.some((letter) => letter === text);
}

/** A piece in play. `row` and `column` are its anchor: the top left of its box. */
export interface Piece {
  readonly type: Letter;
  /** Clockwise turns since it spawned, 0 to 3. */
  readonly orientation: number;
  readonly row: number;
  readonly column: number;
  /** No two spawns of one game share an id. */
  readonly id: number;
}

/** One orientation of a tetromino, worked out once. */
export interface Shape {
  /** The four cells as steps from the anchor, in reading order. */
  readonly offsets: readonly Cell[];
  /** How far the cells reach within the box. */
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** The rows from `top` to `bottom`, with one bit for each cell, counted from `left`. */
  readonly rows: readonly number[];
}

function toShape(cells: readonly Cell[]): Shape {
  const offsets = cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const rows = [...new Set(offsets.map(([row]) => row))];
  const columns = offsets.map(([, column]) => column);
  const left = Math.min(...columns);
  const cellsInRow = (row: number): number =>
    offsets
      .filter((offset) => offset[0] === row)
      .reduce((bits, [, column]) => bits | (1 << (column - left)), 0);
  return {
    offsets,
    top: Math.min(...rows),
    bottom: Math.max(...rows),
    left,
    right: Math.max(...columns),
    rows: rows.map(cellsInRow),
  };
}

/** A clockwise turn in a box of size n takes (row, column) to (column, n - 1 - row). */
function turned(offsets: readonly Cell[], size: number, turns: number): readonly Cell[] {
  if (turns === 0) return offsets;
  const once = offsets.map(([row, column]): Cell => [column, size - 1 - row]);
  return turned(once, size, turns - 1);
}

/** What all pieces share. A subtype supplies the pivot and the kicks; nothing asks which it is. */
export abstract class Tetromino {
  /** The side of the square box that has the pivot at its centre. */
  readonly size: number;
  readonly kicks: KickTable;
  /** By orientation. */
  readonly shapes: readonly Shape[];

  /** `pivot` is both the row and the column, within the box, that the piece turns about. */
  constructor(offsets: readonly Cell[], pivot: number, kicks: KickTable) {
    this.size = 2 * pivot + 1;
    this.kicks = kicks;
    this.shapes = [0, 1, 2, 3].map((turns) => toShape(turned(offsets, this.size, turns)));
  }
}

class TurnsAboutCell extends Tetromino {
  constructor(offsets: readonly Cell[]) {
    super(offsets, 1, NARROW_KICKS);
  }
}

class TurnsBetweenCells extends Tetromino {
  constructor(offsets: readonly Cell[]) {
    super(offsets, 1.5, LONG_KICKS);
  }
}

class NeverTurns extends Tetromino {
  constructor(offsets: readonly Cell[]) {
    super(offsets, 0.5, NO_KICKS);
  }
}

// prettier-ignore
export const TETROMINOES: Readonly<Record<Letter, Tetromino>> = {
  I: new TurnsBetweenCells([[1, 0], [1, 1], [1, 2], [1, 3]]),
  O: new NeverTurns([[0, 0], [0, 1], [1, 0], [1, 1]]),
  T: new TurnsAboutCell([[0, 1], [1, 0], [1, 1], [1, 2]]),
  S: new TurnsAboutCell([[0, 1], [0, 2], [1, 0], [1, 1]]),
  Z: new TurnsAboutCell([[0, 0], [0, 1], [1, 1], [1, 2]]),
  J: new TurnsAboutCell([[0, 0], [1, 0], [1, 1], [1, 2]]),
  L: new TurnsAboutCell([[0, 2], [1, 0], [1, 1], [1, 2]]),
};

export function shapeOf(piece: Piece): Shape {
  return TETROMINOES[piece.type].shapes[piece.orientation]!;
}

/** The four board cells that a piece covers, in reading order. */
export function cellsOf(piece: Piece): readonly Cell[] {
  return shapeOf(piece).offsets.map(([row, column]) => [piece.row + row, piece.column + column]);
}

/** The same piece, stepped across the board and perhaps turned. It may not fit there. */
export function moved(
  piece: Piece,
  rows: number,
  columns: number,
  orientation: number = piece.orientation,
): Piece {
  return {
    type: piece.type,
    orientation,
    row: piece.row + rows,
    column: piece.column + columns,
    id: piece.id,
  };
}
