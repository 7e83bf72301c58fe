import { type Board, fullRows, isSolid, withoutRows, withPiece } from "./board.ts";
import { kindOf, makesClear } from "./clears.ts";
import {
  finish,
  type Game,
  levelOf,
  type Lock,
  lockedCount,
  nextClear,
  type Result,
  type Table,
} from "./game.ts";
import { GOALS } from "./goals.ts";
import type { Cell } from "./kicks.ts";
import type { Piece } from "./pieces.ts";
import { isFull } from "./row.ts";
import { targetAfterClear } from "./target.ts";

/** The corners of a T's box, as steps from its anchor, clockwise from the top left. */
// prettier-ignore
const CORNERS: readonly Cell[] = [[0, 0], [0, 2], [2, 2], [2, 0]];

function solidCorners(board: Board, { row, column }: Piece): readonly boolean[] {
  return CORNERS.map((step) => isSolid(board, row + step[0], column + step[1]));
}

/** Whether a piece that turned into this place is a T-spin: a T with three corners of four solid. */
export function isSpinPlace(board: Board, piece: Piece): boolean {
  return piece.type === "T" && solidCorners(board, piece).filter(Boolean).length >= 3;
}

/** A T-spin is a mini unless the T points between two solid corners, or took its fifth kick. */
function isMini({ table, tookFifthKick }: Game, piece: Piece): boolean {
  const solid = solidCorners(table.board, piece);
  const pointsBetweenBlocks = solid[piece.orientation] && solid[(piece.orientation + 1) % 4];
  return !pointsBetweenBlocks && !tookFifthKick;
}

function withClearCounted({ clearCounts }: Table, lock: Lock): Table["clearCounts"] {
  const kind = kindOf(lock);
  return { ...clearCounts, [kind]: (clearCounts[kind] ?? 0) + 1 };
}

/** More than four rows, which only a prepared board can give, score as four. */
export function clearPoints(game: Game, rows: number): number {
  return game.settings.rules.clearPoints[Math.min(rows, 4)]! * levelOf(game);
}

/** A game needs its goal and all of its clears, whichever of the two it has. */
function isWon(game: Game): boolean {
  const { goal, clears } = game.settings;
  if (nextClear(game)) return false;
  return goal ? GOALS[goal.kind].isMet(game.table, goal.target) : clears.length > 0;
}

/** How a game stands just after a lock. A goal met by the last piece is a win. */
function resultOfLock(game: Game): Result | null {
  if (isWon(game)) return "goal";
  return lockedCount(game) === game.settings.pieceLimit ? "out-of-pieces" : null;
}

/** Fixes the active piece where it is and clears the full rows: one step between valid boards. */
export function lock(game: Game): Game {
  const { settings, table, active: piece } = game;
  if (!piece) return game;
  const stacked = withPiece(table.board, piece);
  const rows = fullRows(stacked);
  const hasCleared = rows.length > 0;
  const spin = game.hasJustTurned && isSpinPlace(table.board, piece);
  const mini = spin && isMini(game, piece);
  const lastLock = { piece, rows, spin, mini, count: lockedCount(game) + 1 };
  const needed = nextClear(game);
  const isNeeded = needed !== null && makesClear(rows.length, spin, needed);
  const locked: Game = {
    settings,
    table: {
      board: hasCleared ? withoutRows(stacked, isFull) : stacked,
      target: hasCleared ? targetAfterClear(game, stacked) : table.target,
      supply: table.supply,
      held: table.held,
      holdUsed: false,
      lines: table.lines + rows.length,
      clearsMade: table.clearsMade + Number(isNeeded),
      clearCounts: hasCleared ? withClearCounted(table, lastLock) : table.clearCounts,
      spawned: table.spawned,
      lastLock,
      result: null,
    },
    active: null,
    hasJustTurned: false,
    score: game.score + clearPoints(game, rows.length),
  };
  const isWrongClear = hasCleared && !isNeeded && settings.clears.length > 0;
  const result = isWrongClear ? "wrong-clear" : resultOfLock(locked);
  return result ? finish(locked, result) : locked;
}
