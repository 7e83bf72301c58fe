// A page's cells, and what becomes of them from one page to the next.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import { cellsOf, type Piece } from "../engine/pieces.ts";

/** Rows of ten characters from the top down. The last rests on the floor. */
export type Rows = readonly string[];

export const EMPTY_ROW: string = ".".repeat(COLUMNS);

/** The rows from the highest that has a block. */
export function cropped(rows: Rows): Rows {
  const highest = rows.findIndex((row) => row !== EMPTY_ROW);
  return highest < 0 ? [] : rows.slice(highest);
}

/** The lowest `height` rows, with empty ones on top if there are too few. */
export function withHeight(rows: Rows, height: number): Rows {
  return [...Array<string>(height).fill(EMPTY_ROW), ...rows].slice(-height);
}

/** What is in a cell, by the engine's numbers: the floor is row 19. Outside there is nothing. */
export function blockAt(rows: Rows, row: number, column: number): string | undefined {
  return rows[row + rows.length - VISIBLE_ROWS]?.[column];
}

/** The rows with the piece's cells filled. */
export function withBlocksOf(rows: Rows, piece: Piece): Rows {
  const filled = [...rows];
  for (const [row, column] of cellsOf(piece)) {
    const index = row + rows.length - VISIBLE_ROWS;
    const text = filled[index]!;
    filled[index] = text.slice(0, column) + piece.type + text.slice(column + 1);
  }
  return filled;
}

/** Full rows go, and the others settle. */
export function settled(rows: Rows): Rows {
  const kept = rows.filter((row) => row.includes("."));
  return kept.length === rows.length ? rows : withHeight(kept, rows.length);
}

export function mirrored(rows: Rows): Rows {
  return rows.map((row) => [...row].reverse().join(""));
}
