// Tells a piece that is placed for good from one that is only being shown.
import type { DecodedPage } from "./decode.ts";
import { blockAt, type DrawnPiece, type Rows } from "./field.ts";

/** Whether `later` has a block wherever `earlier` has one, in any colour. */
function keepsBlocks(earlier: Rows, later: Rows): boolean {
  return earlier.every(
    (row, index) =>
      row === later[index] ||
      [...row].every((cell, at) => cell === "." || later[index]![at] !== "."),
  );
}

/**
 * Whether the next page erases a piece, and puts back any row that it cleared.
 * Authors show a spin so: they place the piece before its turn, erase it, and place it again.
 */
function isTakenBack(piece: DrawnPiece, board: Rows, nextBoard: Rows): boolean {
  const isErased = piece.cells.some((cell) => blockAt(nextBoard, ...cell) === ".");
  return isErased && keepsBlocks(board, nextBoard);
}

/** The piece that a page places for good, or null. */
export function placedPiece(page: DecodedPage, next: DecodedPage | undefined): DrawnPiece | null {
  const { piece, locks, board } = page;
  if (!piece || !locks) return null;
  return next && isTakenBack(piece, board, next.board) ? null : piece;
}
