// The fewest pieces that could still meet a goal. The solver drops a position that needs more than
// it has, so these may guess too low but never too high.
import { type Board, COLUMNS } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import type { GoalKind } from "../engine/goals.ts";
import { ALL_COLUMNS, cellAt, isEmpty, isFull, type Row } from "../engine/row.ts";
import { countCells } from "./roughness.ts";

export const CELLS_IN_PIECE = 4;

export function cellsOn(board: Board): number {
  return board.reduce((cells, row) => cells + countCells(row.filled), 0);
}

/** The fewest pieces that take a board from `cells` to `wanted`, clearing at least `lines` rows. */
function piecesToReach(cells: number, wanted: number, lines: number): number {
  // Pieces add four cells and clears take ten, so an odd difference stays odd.
  if ((wanted - cells) % 2 !== 0) return Infinity;
  let toAdd = wanted - cells + COLUMNS * lines;
  while (toAdd <= 0 || toAdd % CELLS_IN_PIECE !== 0) toAdd += COLUMNS;
  return toAdd / CELLS_IN_PIECE;
}

/** The rows with the fewest gaps are the cheapest to fill. */
function piecesForLines({ settings, table }: Game): number {
  const lines = settings.goal!.target - table.lines;
  const gaps = table.board
    .filter((row) => !isEmpty(row))
    .map((row) => COLUMNS - countCells(row.filled))
    .sort((a, b) => a - b)
    .slice(0, lines);
  const newRows = lines - gaps.length;
  const cells = gaps.reduce((sum, count) => sum + count, COLUMNS * newRows);
  return Math.ceil(cells / CELLS_IN_PIECE);
}

/**
 * Whether a wall cuts off gaps that whole pieces can't fill. There is a wall between two columns
 * if no row is open in both. Clearing rows joins gaps above and below, but never across a wall.
 */
function hasBadWall(rows: Board): boolean {
  const crossings = rows.reduce((open, { filled }) => open | (~filled & (~filled >> 1)), 0);
  for (let column = 0; column < COLUMNS - 1; column++) {
    if ((crossings >> column) & 1) continue;
    const leftOfWall = ALL_COLUMNS >> (COLUMNS - 1 - column);
    const gaps = rows.reduce((sum, { filled }) => sum + countCells(~filled & leftOfWall), 0);
    if (gaps % CELLS_IN_PIECE !== 0) return true;
  }
  return false;
}

/** Every row with a block in it must go. If those can't be filled exactly, another must too. */
function piecesToClear({ table }: Game): number {
  const rows = table.board.filter((row) => !isEmpty(row));
  return piecesToReach(cellsOn(rows), 0, rows.length + Number(hasBadWall(rows)));
}

/** Whether adding blocks could turn a row into the target's. */
function canBecome(row: Row, target: Row): boolean {
  if (row.filled & ~target.filled) return false;
  for (let column = 0; row.filled >> column; column++) {
    const [block, wanted] = [cellAt(row, column), cellAt(target, column)];
    if (block !== "." && wanted !== "X" && block !== wanted) return false;
  }
  return true;
}

/** From the floor up, each row either becomes the target's next row, or must be cleared. */
function piecesForShape({ settings, table }: Game): number {
  const target = settings.targetBoard!;
  if (target.some(isFull)) return Infinity;
  let lines = 0;
  for (let index = target.length - 1; index >= 0; index--) {
    if (!canBecome(table.board[index]!, target[index + lines]!)) lines++;
  }
  return piecesToReach(cellsOn(table.board), cellsOn(target), lines);
}

/** Null for a goal that no placement wins. */
export const FEWEST_PIECES: Readonly<Record<GoalKind, ((game: Game) => number) | null>> = {
  lines: piecesForLines,
  clear: piecesToClear,
  shape: piecesForShape,
  time: null,
};
