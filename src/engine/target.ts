// The goal `shape`: how a board is compared with its target, and which cells are still to fill.
import { type Board, EVERY_COLUMN, hiddenRows, withoutRows } from "./board.ts";
import { CELLS_IN_PIECE, LETTERS } from "./pieces.ts";
import { cellAt, FULL_ROW, hasBlock, isFull, type Row } from "./row.ts";
import type { Table } from "./table.ts";

/** The parts of a game that its target depends on. */
interface Game {
  readonly settings: { readonly targetBoard: Board | null; readonly pieceLimit: number | null };
  readonly table: Table;
}

/** An empty cell of the board that the target wants filled. */
export interface CellToFill {
  readonly row: number;
  readonly column: number;
  /** A piece's letter, or `X` if any piece will do. */
  readonly block: string;
}

/** A letter in a target asks for that piece's block, and `X` takes any. */
export function blockMatches(block: string, wanted: string): boolean {
  return wanted === "X" ? block !== "." : block === wanted;
}

/** Whether adding blocks could turn a row into the target's. */
export function canBecome(row: Row, wanted: Row): boolean {
  return EVERY_COLUMN.every(
    (column) => !hasBlock(row, column) || blockMatches(cellAt(row, column), cellAt(wanted, column)),
  );
}

function matchesRow(row: Row, wanted: Row): boolean {
  return row.filled === wanted.filled && canBecome(row, wanted);
}

export function matchesTarget(board: Board, target: Board): boolean {
  return board.every((row, index) => matchesRow(row, target[index]!));
}

/**
 * The target once the full rows of `stacked` have gone. A target that was written with full rows
 * loses them as the board does, and is null once a row has gone that wasn't one of them.
 */
export function targetAfterClear({ settings, table }: Game, stacked: Board): Board | null {
  const { target } = table;
  if (!target || !settings.targetBoard!.some(isFull)) return target;
  const isAsDrawn = stacked.every((row, index) => !isFull(row) || matchesRow(row, target[index]!));
  return isAsDrawn ? withoutRows(target, (_, index) => isFull(stacked[index]!)) : null;
}

/** Gives each wanted row to the first row that can become it. Any other row is to be cleared. */
function linedUp([row, ...rows]: Board, wanted: Board): Board {
  if (!row) return [];
  if (!wanted[0] || !canBecome(row, wanted[0])) return [FULL_ROW, ...linedUp(rows, wanted)];
  return [wanted[0], ...linedUp(rows, wanted.slice(1))];
}

/** The cells that a picture has and the board lacks. */
function missingCells(board: Board, picture: Board): readonly CellToFill[] {
  return picture.flatMap((wanted, index) =>
    EVERY_COLUMN.filter(
      (column) => hasBlock(wanted, column) && !hasBlock(board[index]!, column),
    ).map((column) => ({ row: index - hiddenRows(board), column, block: cellAt(wanted, column) })),
  );
}

/** Whether these cells add up to whole pieces, with the `X` cells completing the lettered ones. */
function areWholePieces(cells: readonly CellToFill[]): boolean {
  const piecesOf = (letter: string): number =>
    Math.ceil(cells.filter(({ block }) => block === letter).length / CELLS_IN_PIECE);
  const lettered = LETTERS.reduce((sum, letter) => sum + piecesOf(letter), 0);
  const pieces = cells.length / CELLS_IN_PIECE;
  return Number.isInteger(pieces) && lettered <= pieces;
}

/** The cells to outline: those that are to be filled where they are, as the board now stands. */
export function cellsToFill({ settings, table }: Game): readonly CellToFill[] {
  const { board, target, lastLock } = table;
  if (!target) return [];
  if (settings.targetBoard!.some(isFull)) return missingCells(board, target);

  // This target shows only what is left in the end, so the rows to clear must be worked out.
  const picture = linedUp(board.toReversed(), target.toReversed()).toReversed();
  const cells = missingCells(board, picture);
  const piecesLeft = (settings.pieceLimit ?? Infinity) - (lastLock?.count ?? 0);
  // Once the game can't be won, the target as written shows what was missed.
  if (cells.length > CELLS_IN_PIECE * piecesLeft) return missingCells(board, target);
  // If lining up from the top gives a row another part, nothing says which of them is meant.
  const fromTop = linedUp(board, target.slice(picture.filter(isFull).length));
  // Unless the cells make whole pieces, more rows must go, and only the full ones have a sure place.
  const isWhole = areWholePieces(cells);
  const sureRows = picture.map(
    (row, at) => matchesRow(row, fromTop[at]!) && (isWhole || isFull(row)),
  );
  return cells.filter(({ row }) => sureRows[row + hiddenRows(board)]);
}
