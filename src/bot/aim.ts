// What the search must know of a goal. picture.ts and lines.ts each supply it for some goals.
import { type Clear, makesClear } from "../engine/clears.ts";
import type { Game } from "../engine/game.ts";
import { type Stack, stackFrom } from "./stack.ts";

/** How a game stands between two turns, whichever pieces are to come. */
export interface Standing {
  readonly stack: Stack;
  /** How many more pieces may be locked. */
  pieces: number;
  /** The rows cleared since the search began. */
  lines: number;
  /** What the aim has counted of those clears. */
  tally: number;
}

export const newStanding = (): Standing => ({
  stack: stackFrom([]),
  pieces: 0,
  lines: 0,
  tally: 0,
});

/** Ratings beyond any other. They are whole numbers, so that a typed array can hold them. */
export const WON = -1_000_000_000;
export const LOST = 1_000_000_000;

export interface Aim {
  /** The numbers of pieces that might win, the fewest first. An endless list is cut far on. */
  readonly counts: readonly number[];
  /** The stacks to search from, for a win with this many pieces. */
  starts(pieces: number): Iterator<Stack>;
  /** Whether pieces may go anywhere. If not, they must stay within the stack's rows. */
  readonly isOpen: boolean;
  /** The cells of a stack's row that a piece may fill. `kind` is its index in `LETTERS`. */
  room(row: number, kind: number): number;
  /** The tally after a clear, or null if that clear loses. */
  tally(before: number, rows: number, spin: boolean): number | null;
  /**
   * `WON`, `LOST` only if no win is left, or else a guess: the lower, the sooner it is tried.
   * Unless the caller `needsGuess`, any other number will do.
   */
  rate(standing: Standing, needsGuess: boolean): number;
  /** How many T-spins are still to be made. */
  spinsLeft(tally: number): number;
}

/** Adds a clear to a standing's tally. Returns false if that clear loses. */
export function countClear(aim: Aim, standing: Standing, rows: number, spin: boolean): boolean {
  const tally = aim.tally(standing.tally, rows, spin);
  if (tally !== null) standing.tally = tally;
  return tally !== null;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The setup's `clears` that are still to be made. */
export function clearsLeft({ settings, table }: Game): readonly Clear[] {
  return settings.clears.slice(table.clearsMade);
}

/** The part of an aim that holds a search to those clears. Its tally is how many are made. */
export function followingClears(game: Game): Pick<Aim, "tally" | "spinsLeft"> {
  if (game.settings.clears.length === 0) return { tally: () => 0, spinsLeft: () => 0 };
  const clears = clearsLeft(game);
  const spinsLeft: number[] = [];
  return {
    tally: (made, rows, spin) =>
      clears[made] && makesClear(rows, spin, clears[made]) ? made + 1 : null,
    spinsLeft: (made) => (spinsLeft[made] ??= clears.slice(made).filter(({ spin }) => spin).length),
  };
}
