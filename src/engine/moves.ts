import { dropDistance, fits, fitsAfter } from "./board.ts";
import type { Game } from "./game.ts";
import type { Cell, Turn } from "./kicks.ts";
import { moved, type Piece, TETROMINOES } from "./pieces.ts";

/** The shifts and turns. Each of the engine's turns is one. */
export type Steering = "left" | "right" | `rotate${Capitalize<Turn>}`;

/** What can be done to a piece. Each is a recording's action of the same name. */
export type Move = Steering | "down" | "hardDrop" | "hold";

/** The game once its piece has gone sideways or down. */
function withActive({ settings, table, score }: Game, active: Piece, points: number): Game {
  return { settings, table, active, hasJustTurned: false, score: score + points };
}

/** Whether there is an active piece, and this step from where it is would fit. */
export function canStep({ active, table }: Game, rows: number, columns: number): boolean {
  return active !== null && fitsAfter(table.board, active, rows, columns);
}

function step(game: Game, rows: number, columns: number, points: number): Game {
  if (!canStep(game, rows, columns)) return game;
  return withActive(game, moved(game.active!, rows, columns), points);
}

/** One column to the left (-1) or right (1). */
export function shift(game: Game, direction: -1 | 1): Game {
  return step(game, 0, direction, 0);
}

/** One row down, as gravity does it: for no points. */
export function fall(game: Game): Game {
  return step(game, 1, 0, 0);
}

/** One row down, as the player does it. */
export function softDrop(game: Game): Game {
  return step(game, 1, 0, game.settings.rules.softDropPoints);
}

/** Where the active piece would come to rest. */
export function landingOf({ active, table }: Game): Piece | null {
  return active && moved(active, dropDistance(table.board, active), 0);
}

/** All the way down. It doesn't lock. */
export function hardDrop(game: Game): Game {
  const landing = landingOf(game);
  const rows = landing ? landing.row - game.active!.row : 0;
  return rows > 0 ? withActive(game, landing!, rows * game.settings.rules.hardDropPoints) : game;
}

/** How many clockwise quarter turns each turn comes to. */
const QUARTER_TURNS: Readonly<Record<Turn, number>> = { cw: 1, ccw: 3 };

export function orientationAfter(piece: Piece, turn: Turn): number {
  return (piece.orientation + QUARTER_TURNS[turn]) % 4;
}

/** The steps from the anchor that this turn may try, in order. The first is no step at all. */
export function kicksFor({ active, settings: { rules } }: Game, turn: Turn): readonly Cell[] {
  if (!active || !rules.turns.includes(turn)) return [];
  const kicks = TETROMINOES[active.type].kicks[turn][active.orientation]!;
  return rules.kicks ? kicks : kicks.slice(0, 1);
}

/** A quarter turn, with the first kick that fits. */
export function rotate(game: Game, turn: Turn): Game {
  const { settings, table, active, score } = game;
  if (!active) return game;
  const orientation = orientationAfter(active, turn);
  const shape = TETROMINOES[active.type].shapes[orientation]!;
  const kicks = kicksFor(game, turn);
  const kick = kicks.find((step) =>
    fits(table.board, shape, active.row + step[0], active.column + step[1]),
  );
  if (!kick) return game;
  const piece = moved(active, kick[0], kick[1], orientation);
  // Both name every field, because a spread here makes the whole engine a fifth slower in V8.
  return kick === kicks[4]
    ? { settings, table, active: piece, hasJustTurned: true, score, tookFifthKick: true }
    : { settings, table, active: piece, hasJustTurned: true, score };
}
