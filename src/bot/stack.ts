// A board as the search keeps it: one number a row, so that one operation looks at ten cells.
import { type Board, onFloor } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { ALL_COLUMNS } from "../engine/row.ts";

/** The search writes over a few stacks again and again, which is quicker than making new ones. */
export interface Stack {
  /** From the floor up. The ten low bits of each are its filled cells, and an aim has the rest. */
  readonly rows: number[];
  /** How many of `rows` count. Any others are left over from an earlier use. */
  length: number;
}

export function stackFrom(rows: number[]): Stack {
  return { rows, length: rows.length };
}

/** The filled cells of one row. There are none above the stack. */
export function filledAt(stack: Stack, height: number): number {
  return height < stack.length ? stack.rows[height]! & ALL_COLUMNS : 0;
}

/** How many rows there are up to the highest block. */
export function heightOf(stack: Stack): number {
  let height = stack.length;
  while (height > 0 && filledAt(stack, height - 1) === 0) height--;
  return height;
}

export function stackOf(board: Board): Stack {
  const rows = board.map(({ filled }) => filled).reverse();
  return stackFrom(rows.slice(0, heightOf(stackFrom(rows))));
}

/** The stack as a board for this game. */
export function boardOf(game: Game, stack: Stack): Board {
  const rows = stack.rows.slice(0, heightOf(stack)).reverse();
  return onFloor(
    game.settings.rules.emptyBoard,
    rows.map((row) => ({ filled: row & ALL_COLUMNS, blocks: 0 })),
  );
}
