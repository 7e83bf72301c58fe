// What a picture shows, whether it comes from a setup, a state or a page of a fumen.
import { VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { cellsOf, type Piece } from "../engine/pieces.ts";
import { cropped, type Rows } from "../fumen/field.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";

/** The board with its hidden rows. */
const MAX_ROWS = 24;

export interface Picture {
  readonly board: Rows;
  /** Its cells that the board lacks are outlined. */
  readonly target: Rows;
  readonly piece: Piece | null;
  /** Where the piece would land. */
  readonly ghost?: readonly Cell[];
}

/** How many rows it takes to show all of a picture. */
export function rowsNeeded({ board, target, piece }: Picture): number {
  const heights = piece ? cellsOf(piece).map(([row]) => VISIBLE_ROWS - row) : [];
  return Math.max(1, cropped(board).length, cropped(target).length, ...heights);
}

/** How many rows to draw: those asked for, or else those needed. Throws a `Refusal`. */
export function heightOf(rows: unknown, needed: number): number {
  if (needed > MAX_ROWS) throw new Refusal("The number of rows", needed, `at most ${MAX_ROWS}`);
  return parseOrThrow(wholeNumber(needed, MAX_ROWS), rows ?? needed, "rows");
}
