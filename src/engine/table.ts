import type { Board } from "./board.ts";
import type { Letter, Piece } from "./pieces.ts";
import type { Supply } from "./supply.ts";

export type Result = "top-out" | "goal" | "out-of-pieces" | "wrong-clear";

/** What a lock did. */
export interface Lock {
  readonly piece: Piece;
  /** The rows that went, numbered as they were before the others settled. */
  readonly rows: readonly number[];
  /** Whether it was a T-spin, with or without rows. */
  readonly spin: boolean;
  /** Whether that T-spin was a mini. */
  readonly mini: boolean;
  /** This is the game's first lock, its second, and so on. */
  readonly count: number;
}

/**
 * All that moving the active piece leaves alone. Kept apart, so that a move copies next to nothing.
 * `spawn` and `lock` name every field, because V8 takes several times longer over a spread.
 */
export interface Table {
  readonly board: Board;
  /** The board to build, less those of its full rows that have been cleared. */
  readonly target: Board | null;
  readonly supply: Supply;
  readonly held: Letter | null;
  readonly holdUsed: boolean;
  readonly lines: number;
  /** How many of the setup's `clears` have been made. */
  readonly clearsMade: number;
  /** How many line clears there have been of each kind, as `kindOf` names them. */
  readonly clearCounts: Readonly<Record<string, number>>;
  readonly spawned: number;
  readonly lastLock: Lock | null;
  readonly result: Result | null;
}
