// What the search must know of a goal. picture.ts and lines.ts each supply it for some goals.
import { type Board, COLUMNS } from "../engine/board.ts";
import { type Clear, makesClear } from "../engine/clears.ts";
import type { Game } from "../engine/game.ts";
import type { Letter } from "../engine/pieces.ts";
import { ALL_COLUMNS, isEmpty } from "../engine/row.ts";
import { countCells } from "./roughness.ts";

/** A board's rows from the floor up. The ten low bits of each are its filled cells. */
export type Stack = readonly number[];

/** How a game stands between two turns, whichever pieces are to come. */
export interface Standing {
  readonly stack: Stack;
  /** How many more pieces may be locked. */
  readonly pieces: number;
  /** The rows cleared since the search began. */
  readonly lines: number;
  /** What the aim has counted of those clears. */
  readonly tally: number;
}

export const WON = -Infinity;
export const LOST = Infinity;

export interface Aim {
  /** The numbers of pieces that might win, the fewest first. */
  readonly counts: readonly number[];
  /** The stacks to search from, for a win with this many pieces. */
  starts(pieces: number): Iterable<Stack>;
  /** The cells of a row that this piece may fill. Above the stack, the row is undefined. */
  room(row: number | undefined, type: Letter): number;
  /** The tally after a clear, or null if that clear loses. */
  tally(before: number, rows: number, spin: boolean): number | null;
  /** `WON`, `LOST` only if no win is left, or else a guess: the lower, the sooner it is tried. */
  rate(standing: Standing): number;
  /** The pieces that must be among those to come, a letter each. */
  needs(standing: Standing): string;
}

export function stackOf(board: Board): Stack {
  const top = board.findIndex((row) => !isEmpty(row));
  return top < 0
    ? []
    : board
        .slice(top)
        .map(({ filled }) => filled)
        .reverse();
}

export function gapsIn(row: number): number {
  return COLUMNS - countCells(row & ALL_COLUMNS);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The setup's `clears` that are still to be made. */
export function clearsLeft({ settings, table }: Game): readonly Clear[] {
  return settings.clears.slice(table.clearsMade);
}

/** A tally of how many of those clears have been made. */
export function tallyOfClears(game: Game): Aim["tally"] {
  if (game.settings.clears.length === 0) return () => 0;
  const clears = clearsLeft(game);
  return (made, rows, spin) =>
    clears[made] && makesClear(rows, spin, clears[made]) ? made + 1 : null;
}

/** A T for each of these clears that is a T-spin. */
export function piecesToSpin(clears: readonly Clear[]): string {
  return "T".repeat(clears.filter(({ spin }) => spin).length);
}
