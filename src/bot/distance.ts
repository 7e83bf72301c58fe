// How promising a position looks to the solver. A poor guess costs time, but never a solution.
import { type Board, COLUMNS } from "../engine/board.ts";
import { type Game, lockedCount } from "../engine/game.ts";
import { cellsOf } from "../engine/pieces.ts";
import { CELLS_IN_PIECE, cellsOn, FEWEST_PIECES } from "./bounds.ts";
import { costOf } from "./default-bot.ts";
import { countCells } from "./roughness.ts";

/** Needing one more piece outweighs any roughness of the stack. */
const PIECE_COST = 1000;
const TOP_GAP_COST = 9;

/**
 * The gaps in the highest row that this many more pieces would fill, if they wasted nothing.
 * Few gaps there mean that the room left is in one lump, which more pieces fit than a thin layer.
 */
function gapsInTopRow(board: Board, pieces: number): number {
  const height = Math.round((cellsOn(board) + CELLS_IN_PIECE * pieces) / COLUMNS);
  return COLUMNS - countCells(board.at(-height)?.filled ?? 0);
}

/** How far a game that has just locked seems from its goal. Infinity if it can't get there. */
export function distanceOf(game: Game): number {
  const { goal, pieceLimit, targetBoard } = game.settings;
  const { board, lastLock, result } = game.table;
  const needed = FEWEST_PIECES[goal!.kind]!(game);
  if (result !== null || lockedCount(game) + needed > pieceLimit!) return Infinity;
  const stackCost = costOf(cellsOf(lastLock!.piece), board, lastLock!.rows.length);
  const topGaps = targetBoard ? 0 : gapsInTopRow(board, needed);
  return PIECE_COST * needed + TOP_GAP_COST * topGaps + stackCost;
}
