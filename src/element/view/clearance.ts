// Where the overlay's corner and card must go, so that they hide neither piece nor stack.
import { stackTop } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { shapeOf } from "../../engine/pieces.ts";
import { isPaused } from "../../machine/state.ts";
import type { Scene } from "../scene.ts";

/** The corner is this many columns wide, which leaves a new piece clear, and at most this deep. */
const CORNER_COLUMNS = 3;
const CORNER_ROWS = 5;

/** A card lies below the rows that a new piece takes, and reaches at most down to this one. */
const SPAWN_ROWS = 2;
const CARD_REACH = 10;

/** The invitation to play needs this many empty rows, for itself and for an outline on the stack. */
const INVITATION_ROWS = 4;

/** Whether the stack, or the shape to build, leaves no room for the invitation below a new piece. */
export function isCrowded({ table, settings: { targetBoard, topRow } }: Game): boolean {
  const top = Math.min(stackTop(table.board), stackTop(targetBoard ?? table.board));
  return top - topRow < SPAWN_ROWS + INVITATION_ROWS;
}

export function isUnderCorner({ active, settings }: Game): boolean {
  if (!active) return false;
  const isAtLeft = active.column + shapeOf(active).left < CORNER_COLUMNS;
  return isAtLeft && active.row - settings.topRow < CORNER_ROWS;
}

/** Whoever resumes must see where the piece is, so a card that would cover it goes below it. */
export function rowsAboveCard({ own, watching }: Scene): number {
  const { active, settings } = own.context.game;
  if (!active || watching || !isPaused(own)) return SPAWN_ROWS;
  const { top, bottom } = shapeOf(active);
  const row = active.row - settings.topRow;
  return row + top < CARD_REACH ? Math.max(SPAWN_ROWS, row + bottom + 1) : SPAWN_ROWS;
}
