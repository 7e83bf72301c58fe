// What a chart of one's own needs to make new rules. Our own game uses none of it.
import { parseOrThrow, Refusal } from "../shared/validation.ts";
import { board as boardSchema, type WrittenBoard } from "./board-reader.ts";
import { type Board, fitsAfter, onFloor } from "./board.ts";
import { checkedGame } from "./checked.ts";
import { finish, type Game } from "./game.ts";
import type { Cell } from "./kicks.ts";
import { cellsOf, type Letter, moved, type Piece } from "./pieces.ts";
import { hashText, randomAt } from "./random.ts";
import { isEmpty, rowFromText, rowToText } from "./row.ts";

/** A written board, resting on the floor of this game's. Throws a `Refusal` for a bad one. */
function readBoard({ settings }: Game, written: WrittenBoard): Board {
  const { emptyBoard } = settings.rules;
  const rows = parseOrThrow(boardSchema, written, "board").map(rowFromText);
  const isTooTall = !rows.slice(0, -emptyBoard.length).every(isEmpty);
  if (isTooTall) throw new Refusal("board", written, `at most ${emptyBoard.length} rows high`);
  return onFloor(emptyBoard, rows.slice(-emptyBoard.length));
}

/** The piece, lifted by as few rows as make it fit. Null if none do. */
function liftedToFit(board: Board, piece: Piece): Piece | null {
  const lift = board.findIndex((_, rows) => fitsAfter(board, piece, -rows, 0));
  if (lift < 0) return null;
  return lift === 0 ? piece : moved(piece, -lift, 0);
}

/**
 * Replaces the fixed cells with a board, written as a setup's is.
 * The active piece is lifted out of the way. If it has no room, the game has topped out.
 */
export function setBoard(game: Game, written: WrittenBoard): Game {
  const { table, active } = checkedGame(game);
  const board = readBoard(game, written);
  const isSame = board.every((row, index) => rowToText(row) === rowToText(table.board[index]!));
  if (isSame) return game;
  const changed = { ...game, table: { ...table, board } };
  if (!active) return changed;
  const lifted = liftedToFit(board, active);
  return lifted ? { ...changed, active: lifted } : finish(changed, "top-out");
}

/** Adds to the score. Points below zero take some away. */
export function addScore(game: Game, points: number): Game {
  const { score } = checkedGame(game);
  if (!Number.isSafeInteger(points)) throw new Refusal("points", points, "a whole number");
  return points === 0 ? game : { ...game, score: score + points };
}

/** What a lock did, as plain JSON. */
export interface LockDescription {
  /** 1 for the game's first lock, 2 for its second, and so on. */
  readonly count: number;
  readonly type: Letter;
  /** Where the piece locked, before any rows went. */
  readonly cells: readonly Cell[];
  /** The rows that it cleared, numbered as they were before the others settled. */
  readonly rows: readonly number[];
  /** Whether it was a T-spin, and whether that was a mini. */
  readonly spin: boolean;
  readonly mini: boolean;
}

/** The game's latest lock, or null before the first. */
export function lastLock(game: Game): LockDescription | null {
  const lock = checkedGame(game).table.lastLock;
  if (!lock) return null;
  const { count, piece, rows, spin, mini } = lock;
  return { count, type: piece.type, cells: cellsOf(piece), rows, spin, mini };
}

/**
 * A number from 0 up to 1, like `Math.random()`, but decided by the game's seed and `index`.
 * A replay therefore gets the same one. Ask with another index for another number.
 */
export function random(game: Game, index: number): number {
  const { seed = "0" } = checkedGame(game).settings.setup;
  if (!Number.isSafeInteger(index)) throw new Refusal("index", index, "a whole number");
  // The prefix keeps these numbers apart from those that shuffle the bags.
  return randomAt(hashText(`rules ${seed}`), index) / 2 ** 32;
}
