// The goal `lines`, and `clears` with no goal. Pieces may go anywhere, and blocks may be left over.
import { COLUMNS } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { CELLS_IN_PIECE, TETROMINOES } from "../engine/pieces.ts";
import { ALL_COLUMNS } from "../engine/row.ts";
import { type Aim, clearsLeft, followingClears, LOST, sum, WON } from "./aim.ts";
import { countCells, roughness, walled } from "./roughness.ts";
import { type Stack, stackOf } from "./stack.ts";

/** What one more cell to fill costs, beside the stack's roughness. */
const CELL_COST = 10;
/** The two bits that `walled` adds to a row. */
const WALLS = 2;
/** More numbers of pieces than a search will try. */
const MANY_COUNTS = 100;

const gapsIn = (row: number): number => COLUMNS - countCells(row);

/** The fewest cells that complete so many rows. The rows with the fewest gaps are the cheapest. */
function cellsForLines(stack: Stack, lines: number): number {
  const gaps = stack.map(gapsIn);
  if (lines >= gaps.length) return sum(gaps) + COLUMNS * (lines - gaps.length);
  return sum(gaps.sort((a, b) => a - b).slice(0, lines));
}

/** Each way for a T to lie in its box, and to fill some of the three rows that the box is on. */
const SPINS = TETROMINOES.T.shapes.flatMap(({ offsets }) =>
  [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]]
    .filter((full) => full.every((row) => offsets.some((cell) => cell[0] === row)))
    .map((full) => ({
      offsets,
      full,
      outside: offsets.filter(([row]) => !full.includes(row)).length,
    })),
);

/** The fewest cells, the T's own included, that could make a T-spin of so many rows. */
function cellsForSpin(stack: Stack, lines: number): number {
  let fewest = Infinity;
  for (let top = stack.length + 2; top >= 1; top--) {
    const rows = [top, top - 1, top - 2].map((up) =>
      walled(up < 0 ? ALL_COLUMNS : (stack[up] ?? 0)),
    );
    for (const { offsets, full, outside } of SPINS) {
      if (full.length !== lines) continue;
      // These have a bit for every column that the box's left edge might be in.
      let lefts = ALL_COLUMNS;
      for (const cell of offsets) lefts &= ~rows[cell[0]]! >> cell[1];
      if (lefts === 0) continue;
      const upper = full.includes(0) ? ~0 : rows[0]!;
      const lower = full.includes(2) ? ~0 : rows[2]!;
      const cornered =
        (upper & (upper >> 2) & (lower | (lower >> 2))) |
        (lower & (lower >> 2) & (upper | (upper >> 2)));
      let cells = outside;
      for (const row of full) cells += COLUMNS + WALLS - countCells(rows[row]!);
      // Without three corners, at least one more block is needed.
      fewest = Math.min(fewest, cells + (lefts & cornered ? 0 : 1));
    }
  }
  return fewest;
}

export function linesAim(game: Game): Aim {
  const start = stackOf(game.table.board);
  const goalLines = (game.settings.goal?.target ?? 0) - game.table.lines;

  /** The fewest cells that are still to fill, or null if no row is left to clear. */
  function cellsToWin(stack: Stack, cleared: number, tally: number): number | null {
    const clears = clearsLeft(game, tally);
    const lines = Math.max(goalLines - cleared, sum(clears.map(({ rows }) => rows)));
    if (lines <= 0) return null;
    // A board's ready-made full rows count towards the first clear, wherever they are.
    const isSpinNext = clears[0]?.spin && !stack.includes(ALL_COLUMNS);
    const cells = cellsForLines(stack, lines);
    return isSpinNext ? Math.max(cells, cellsForSpin(stack, clears[0]!.rows)) : cells;
  }

  const fewest = Math.max(1, Math.ceil((cellsToWin(start, 0, 0) ?? 0) / CELLS_IN_PIECE));
  return {
    ...followingClears(game),
    counts: Array.from({ length: MANY_COUNTS }, (_, more) => fewest + more),
    starts: () => [start].values(),
    room: (stack) => [...stack, 0, 0, 0, 0].map((row) => ALL_COLUMNS & ~row),
    rate({ stack, pieces, lines, tally }) {
      const cells = cellsToWin(stack, lines, tally);
      if (cells === null) return WON;
      if (pieces === 0 || cells > CELLS_IN_PIECE * pieces) return LOST;
      return CELL_COST * cells + roughness(stack);
    },
  };
}
