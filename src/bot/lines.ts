// The goal `lines`, and `clears` with no goal. Pieces may go anywhere, and blocks may be left over.
import { COLUMNS } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import { CELLS_IN_PIECE, TETROMINOES } from "../engine/pieces.ts";
import { ALL_COLUMNS } from "../engine/row.ts";
import { type Aim, clearsLeft, followingClears, LOST, sum, WON } from "./aim.ts";
import { countCells, roughness, walled } from "./roughness.ts";
import { costOfSlot, hasSlots } from "./slots.ts";
import { filledAt, type Stack, stackOf } from "./stack.ts";

/** What one more cell to fill costs, beside the stack's roughness. */
const CELL_COST = 10;
/** More than any slot costs, so that a spin is made as soon as it can be. */
const SPIN_COST = 1000;
/** The two bits that `walled` adds to a row. */
const WALLS = 2;
/** More numbers of pieces than a search will try. */
const MANY_COUNTS = 100;

/** For each number of gaps, how many rows have so many. */
const rowsByGaps = new Array<number>(COLUMNS + 1).fill(0);

/** The fewest cells that complete so many rows. The rows with the fewest gaps are the cheapest. */
function cellsForLines({ rows, length }: Stack, lines: number): number {
  for (let gaps = 0; gaps <= COLUMNS; gaps++) rowsByGaps[gaps] = 0;
  for (let height = 0; height < length; height++)
    rowsByGaps[COLUMNS - countCells(rows[height]!)]!++;
  let cells = 0;
  let wanted = lines;
  for (let gaps = 0; gaps < COLUMNS; gaps++) {
    const taken = Math.min(wanted, rowsByGaps[gaps]!);
    cells += gaps * taken;
    wanted -= taken;
  }
  return cells + COLUMNS * wanted;
}

/** One way for a T to lie in its box, and to fill some of the three rows that the box is on. */
interface Spin {
  readonly offsets: readonly Cell[];
  /** 1 if that row of the box is filled, and 0 if not. */
  readonly upper: number;
  readonly middle: number;
  readonly lower: number;
  /** How many of the T's cells are in none of the filled rows. */
  readonly outside: number;
}

const FILLED_ROWS = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];

/** For each number of rows, the spins that clear so many. */
const SPINS: readonly (readonly Spin[])[] = [0, 1, 2, 3].map((lines) =>
  TETROMINOES.T.shapes.flatMap(({ offsets }) =>
    FILLED_ROWS.filter((full) => full.length === lines)
      .filter((full) => full.every((row) => offsets.some((cell) => cell[0] === row)))
      .map((full) => ({
        offsets,
        upper: Number(full.includes(0)),
        middle: Number(full.includes(1)),
        lower: Number(full.includes(2)),
        outside: offsets.filter(([row]) => !full.includes(row)).length,
      })),
  ),
);

/** The three rows that a T's box is on, from the top down and with their walls. */
const box = [0, 0, 0];

const gapsInBox = (row: number): number => COLUMNS + WALLS - countCells(box[row]!);

/** The fewest cells, the T's own included, that could make a T-spin of so many rows. */
function cellsForSpin(stack: Stack, lines: number): number {
  let fewest = LOST;
  for (let top = 1; top <= stack.length + 2; top++) {
    box[0] = walled(filledAt(stack, top));
    box[1] = walled(filledAt(stack, top - 1));
    box[2] = walled(top < 2 ? ALL_COLUMNS : filledAt(stack, top - 2));
    for (const spin of SPINS[lines]!) {
      const gaps =
        spin.upper * gapsInBox(0) + spin.middle * gapsInBox(1) + spin.lower * gapsInBox(2);
      const cells = spin.outside + gaps;
      if (cells >= fewest) continue;
      // These have a bit for every column that the box's left edge might be in.
      let lefts = ALL_COLUMNS;
      for (const cell of spin.offsets) lefts &= ~box[cell[0]]! >> cell[1];
      if (lefts === 0) continue;
      const upper = spin.upper ? ~0 : box[0];
      const lower = spin.lower ? ~0 : box[2];
      const cornered =
        (upper & (upper >> 2) & (lower | (lower >> 2))) |
        (lower & (lower >> 2) & (upper | (upper >> 2)));
      // Without three corners, at least one more block is needed.
      fewest = cells + (lefts & cornered ? 0 : 1);
    }
  }
  return fewest;
}

function hasFullRow({ rows, length }: Stack): boolean {
  for (let height = 0; height < length; height++) if (rows[height] === ALL_COLUMNS) return true;
  return false;
}

export function linesAim(game: Game): Aim {
  const start = stackOf(game.table.board);
  const goalLines = (game.settings.goal?.target ?? 0) - game.table.lines;
  const clears = clearsLeft(game);
  /** For each tally, the rows that the rest of the clears come to. */
  const rowsLeft: number[] = [];

  /** The fewest cells that are still to fill, or null if no row is left to clear. */
  function cellsToWin(stack: Stack, cleared: number, tally: number): number | null {
    rowsLeft[tally] ??= sum(clears.slice(tally).map(({ rows }) => rows));
    const lines = Math.max(goalLines - cleared, rowsLeft[tally]);
    if (lines <= 0) return null;
    // A board's ready-made full rows count towards the first clear, wherever they are.
    const isSpinNext = tally < clears.length && clears[tally]!.spin && !hasFullRow(stack);
    const cells = cellsForLines(stack, lines);
    return isSpinNext ? Math.max(cells, cellsForSpin(stack, clears[tally]!.rows)) : cells;
  }

  const fewest = Math.max(1, Math.ceil((cellsToWin(start, 0, 0) ?? 0) / CELLS_IN_PIECE));
  return {
    ...followingClears(game),
    counts: Array.from({ length: MANY_COUNTS }, (_, more) => fewest + more),
    starts: () => [start].values(),
    isOpen: true,
    room: (row) => ALL_COLUMNS & ~row,
    rate({ stack, pieces, lines, tally }) {
      const cells = cellsToWin(stack, lines, tally);
      if (cells === null) return WON;
      if (pieces === 0 || cells > CELLS_IN_PIECE * pieces) return LOST;
      const next = tally < clears.length ? clears[tally]! : null;
      // With one piece left, trying it is quicker than looking for a slot.
      const needsSlot = next !== null && next.spin && hasSlots(next.rows) && pieces > 1;
      if (!needsSlot) return CELL_COST * cells + roughness(stack);
      return SPIN_COST * (clears.length - tally) + costOfSlot(stack, next.rows);
    },
  };
}
