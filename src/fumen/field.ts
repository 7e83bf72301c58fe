// A page's cells, and what becomes of them from one page to the next.
import { VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { cellsOf, type Letter, type Piece } from "../engine/pieces.ts";
import { EMPTY_TEXT } from "../engine/row.ts";

/** Rows of ten characters from the top down. The last rests on the floor. */
export type Rows = readonly string[];

/** A piece as a diagram has it: only its cells count, and not how it was turned. */
export interface DrawnPiece {
  readonly type: Letter;
  /** In reading order, by the engine's numbers: the floor is row 19. */
  readonly cells: readonly Cell[];
}

export function drawn(piece: Piece): DrawnPiece {
  return { type: piece.type, cells: cellsOf(piece) };
}

/** The rows from the highest that has a block. */
export function cropped(rows: Rows): Rows {
  const highest = rows.findIndex((row) => row !== EMPTY_TEXT);
  return highest < 0 ? [] : rows.slice(highest);
}

/** The lowest `height` rows, with empty ones on top if there are too few. */
export function withHeight(rows: Rows, height: number): Rows {
  return [...Array<string>(height).fill(EMPTY_TEXT), ...rows].slice(-height);
}

/** What is in a cell. Outside the rows there is nothing. */
export function blockAt(rows: Rows, row: number, column: number): string | undefined {
  return rows[row + rows.length - VISIBLE_ROWS]?.[column];
}

/** The cells that hold this block, in reading order. */
export function cellsWith(block: string, rows: Rows): readonly Cell[] {
  const top = VISIBLE_ROWS - rows.length;
  return rows.flatMap((text, index) =>
    [...text.matchAll(new RegExp(block, "g"))].map((found): Cell => [top + index, found.index]),
  );
}

/** The rows with the piece's cells filled. */
export function withBlocksOf(rows: Rows, { type, cells }: DrawnPiece): Rows {
  const filled = [...rows];
  for (const [row, column] of cells) {
    const index = row + rows.length - VISIBLE_ROWS;
    const text = filled[index]!;
    filled[index] = text.slice(0, column) + type + text.slice(column + 1);
  }
  return filled;
}

/** The rows with these blocks taken out. */
export function without(blocks: readonly string[], rows: Rows): Rows {
  return rows.map((row) => row.replace(/./g, (cell) => (blocks.includes(cell) ? "." : cell)));
}

/** Full rows go, and the others settle. */
export function settled(rows: Rows): Rows {
  const kept = rows.filter((row) => row.includes("."));
  return kept.length === rows.length ? rows : withHeight(kept, rows.length);
}

/** Left and right change places, and each block keeps its letter. */
export function flipped(rows: Rows): Rows {
  return rows.map((row) => [...row].reverse().join(""));
}
