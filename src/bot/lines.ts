// The goal `lines`, and `clears` with no goal. Pieces may go anywhere, and blocks may be left over.
import { COLUMNS } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { CELLS_IN_PIECE, TETROMINOES } from "../engine/pieces.ts";
import { ALL_COLUMNS } from "../engine/row.ts";
import {
  type Aim,
  clearsLeft,
  gapsIn,
  LOST,
  piecesToSpin,
  type Stack,
  stackOf,
  sum,
  tallyOfClears,
  WON,
} from "./aim.ts";
import { countCells, roughness } from "./roughness.ts";

/** No more numbers of pieces are tried than this. */
const MOST_COUNTS = 100;
/** What one more cell to fill costs, beside the stack's roughness. */
const CELL_COST = 10;
const H = 0;

/** The fewest cells that complete so many rows. The rows with the fewest gaps are the cheapest. */
function cellsForLines(stack: Stack, lines: number): number {
  const gaps = stack.map(gapsIn);
  if (lines >= gaps.length) return sum(gaps) + COLUMNS * (lines - gaps.length);
  return sum(gaps.sort((a, b) => a - b).slice(0, lines));
}

/** The three rows of a T's box from the bottom up, for each orientation. */
const T_BOXES = TETROMINOES.T.shapes.map(({ offsets }) =>
  [2, 1, 0].map((row) => sum(offsets.map((cell) => (cell[0] === row ? 1 << cell[1] : 0)))),
);

/** The fewest cells, the T's own included, that make a T-spin of so many rows somewhere. */
function cellsForSpin(stack: Stack, lines: number): number {
  let fewest = Infinity;
  for (let height = -1; height <= stack.length; height++) {
    const rows = [0, 1, 2].map((up) => (height + up < 0 ? ALL_COLUMNS : (stack[height + up] ?? 0)));
    // The walls count as blocks, one on either side.
    const walled = rows.map((row) => 1 | (row << 1) | (1 << (COLUMNS + 1)));
    for (const box of T_BOXES) {
      for (let left = 0; left < COLUMNS; left++) {
        if (box.some((cells, up) => (cells << left) & walled[up]!)) continue;
        // Which rows go: a bit for each
        for (const full of FULL_SETS[lines]!) {
          let cells = CELLS_IN_PIECE,
            corners = 0,
            ok = true;
          for (let up = 0; up < 3; up++) {
            const isFull = (full >> up) & 1;
            if (isFull && !box[up]) ok = false;
            if (isFull) cells += gapsIn(rows[up]!) - countCells(box[up]!);
            if (up !== 1) corners += isFull ? 2 : countCells(walled[up]! & (0b101 << left));
          }
          if (ok) fewest = Math.min(fewest, cells + Math.max(0, 3 - corners));
        }
      }
    }
  }
  return fewest;
}
const FULL_SETS = [[], [1, 2, 4], [3, 5, 6], [7]];

export function linesAim(game: Game): Aim {
  const start = stackOf(game.table.board);
  const goalLines = (game.settings.goal?.target ?? 0) - game.table.lines;
  const clears = clearsLeft(game);

  /** The fewest cells that are still to fill, or null if no row is left to clear. */
  function cellsToWin(stack: Stack, cleared: number, tally: number): number | null {
    const lines = Math.max(goalLines - cleared, sum(clears.slice(tally).map(({ rows }) => rows)));
    if (lines <= 0) return null;
    const next = clears[tally];
    const spin = next?.spin && !stack.includes(ALL_COLUMNS) ? cellsForSpin(stack, next.rows) : 0;
    return Math.max(cellsForLines(stack, lines), spin);
  }

  const fewest = Math.max(1, Math.ceil(cellsToWin(start, 0, 0)! / CELLS_IN_PIECE));
  return {
    counts: Array.from({ length: MOST_COUNTS }, (_, more) => fewest + more),
    starts: () => [start],
    room: (row = 0) => ALL_COLUMNS & ~row,
    tally: tallyOfClears(game),
    rate({ stack, pieces, lines, tally }) {
      const cells = cellsToWin(stack, lines, tally);
      if (cells === null) return WON;
      if (pieces === 0 || cells > CELLS_IN_PIECE * pieces) return LOST;
      return (
        CELL_COST * cells +
        roughness(stack) +
        H * sum(stack.map((row, height) => height * countCells(row)))
      );
    },
    needs: ({ tally }) => piecesToSpin(clears.slice(tally)),
  };
}
