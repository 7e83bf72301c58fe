import { type Board, fullRows, withoutFullRows, withPiece } from "./board.ts";
import { type Game, levelOf, lockedCount, type Result } from "./game.ts";
import { GOALS } from "./goals.ts";

/** More than four rows, which only a prepared board can give, score as four. */
function clearPoints(game: Game, rows: number): number {
  return game.settings.rules.clearPoints[Math.min(rows, 4)]! * levelOf(game);
}

/** A goal met by the last piece is a win. */
function resultOfLock(game: Game, board: Board, lines: number, count: number): Result | null {
  const { goal, targetBoard, pieceLimit } = game.settings;
  if (goal && GOALS[goal.kind].isMet(goal.target, { board, lines, targetBoard })) return "goal";
  return count === pieceLimit ? "out-of-pieces" : null;
}

/** Fixes the active piece where it is and clears the full rows: one step between valid boards. */
export function lock(game: Game): Game {
  const { settings, table, active: piece } = game;
  if (!piece) return game;
  const stacked = withPiece(table.board, piece);
  const rows = fullRows(stacked);
  const board = rows.length > 0 ? withoutFullRows(stacked) : stacked;
  const lines = table.lines + rows.length;
  const count = lockedCount(game) + 1;
  const result = resultOfLock(game, board, lines, count);
  const { supply, held, spawned } = table;
  return {
    settings,
    table: {
      board,
      supply,
      held,
      holdUsed: false,
      lines,
      spawned,
      lastLock: { piece, rows, count },
      result,
    },
    active: null,
    score: game.score + clearPoints(game, rows.length),
  };
}
