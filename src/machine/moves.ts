// The moves, as one table. A new turn or move doesn't compile until this and the chart have it.
import type { Game } from "../engine/game.ts";
import type { Cell, Turn } from "../engine/kicks.ts";
import { type Move, rotate, shift } from "../engine/moves.ts";
import { shapeOf } from "../engine/pieces.ts";

export type { Move, Steering } from "../engine/moves.ts";

interface MoveRule {
  /** How far it moves the piece, in rows and columns. */
  readonly step?: Cell;
  readonly turn?: Turn;
}

export const MOVE_RULES: Readonly<Record<Move, MoveRule>> = {
  left: { step: [0, -1] },
  right: { step: [0, 1] },
  down: { step: [1, 0] },
  rotateCw: { turn: "cw" },
  rotateCcw: { turn: "ccw" },
  hardDrop: {},
  hold: {},
};

export const MOVES = Object.keys(MOVE_RULES) as readonly Move[];

export function isMove(name: string): name is Move {
  return Object.hasOwn(MOVE_RULES, name);
}

/** The game after a shift or turn. It is the same game if the move is refused, or is neither. */
export function steered(game: Game, name: string): Game {
  const { step, turn }: MoveRule = isMove(name) ? MOVE_RULES[name] : {};
  if (turn) return rotate(game, turn);
  return step?.[1] ? shift(game, step[1] < 0 ? -1 : 1) : game;
}

/** The row of the active piece's lowest cell. */
export function bottomRow({ active }: Game): number {
  return active ? active.row + shapeOf(active).bottom : 0;
}
