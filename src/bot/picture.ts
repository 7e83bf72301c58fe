// The goals `clear` and `shape`. Both come down to filling a picture exactly: the target, with the
// rows that are to be cleared drawn in. No piece may stick out of it, which leaves few to try.
import { COLUMNS, EVERY_COLUMN } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { CELLS_IN_PIECE, type Letter, LETTERS } from "../engine/pieces.ts";
import { ALL_COLUMNS, cellAt, EMPTY_ROW, FULL_ROW, isFull, type Row } from "../engine/row.ts";
import { blockMatches, canBecome } from "../engine/target.ts";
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
import { countCells } from "./roughness.ts";

/** No picture is tried that has more rows drawn in than this. */
const MOST_CLEARED = 100;

/** What each edge around the gaps costs. Gaps in one open lump are the easiest to fill. */
const COSTS = { side: 1, roof: 1, floor: 0.5, letter: 2 };

/** For each piece, the cells of a picture's row that take its block. */
function cellsTaking(row: Row): Record<Letter, number> {
  const cellsFor = (type: Letter): number =>
    sum(EVERY_COLUMN.map((column) => Number(blockMatches(type, cellAt(row, column))) << column));
  return Object.fromEntries(LETTERS.map((type) => [type, cellsFor(type)])) as Record<
    Letter,
    number
  >;
}

/**
 * Whether a wall cuts off gaps that whole pieces can't fill. There is a wall between two columns
 * if no row is open in both. Clearing rows joins gaps above and below, but never across a wall.
 */
function hasBadWall(gaps: readonly number[]): boolean {
  let crossings = 0;
  for (const row of gaps) crossings |= row & (row >> 1);
  for (let column = 0; column < COLUMNS - 1; column++) {
    if ((crossings >> column) & 1) continue;
    let cells = 0;
    for (const row of gaps) cells += countCells(row & ((2 << column) - 1));
    if (cells % CELLS_IN_PIECE !== 0) return true;
  }
  return false;
}

function costOfEdges(gaps: readonly number[]): number {
  let cost = 0;
  let below = 0;
  for (const row of gaps) {
    cost += COSTS.side * countCells(row ^ (row << 1));
    cost += COSTS.roof * countCells(below & ~row);
    cost += COSTS.floor * countCells(row & ~below);
    below = row;
  }
  return cost;
}

/** Above its filled cells, each row of this aim's stacks has the number of its picture's row. */
export function pictureAim(game: Game): Aim {
  const { board, target } = game.table;
  const boardRows = board.toReversed().slice(0, stackOf(board).length);
  const targetRows = target?.toReversed().slice(0, stackOf(target).length) ?? [];
  const pictureRows = [FULL_ROW, EMPTY_ROW, ...targetRows];
  const takes = pictureRows.map(cellsTaking);
  const takesAny = takes.map(({ I, O }) => I & O);
  const clears = clearsLeft(game);

  /** Each way to go on up from these rows, with so many full ones to draw in. The lowest first. */
  function* pictures(below: Stack, nextRow: number, full: number): Generator<Stack> {
    const row = boardRows[below.length];
    const wanted = targetRows[nextRow];
    const above = (as: Row): Stack => [
      ...below,
      (pictureRows.indexOf(as) << COLUMNS) | (row?.filled ?? 0),
    ];
    if (!row && !wanted && full === 0) yield below;
    if (full > 0) yield* pictures(above(FULL_ROW), nextRow, full - 1);
    // A row can stay empty beneath full ones, if the board has blocks in mid-air.
    const kept = wanted ?? (row && EMPTY_ROW);
    if (kept && canBecome(row ?? EMPTY_ROW, kept)) yield* pictures(above(kept), nextRow + 1, full);
  }

  const cellsIn = (rows: readonly Row[]): number =>
    sum(rows.map(({ filled }) => countCells(filled)));
  const missing = cellsIn(targetRows) - cellsIn(boardRows);

  /** A target that has full rows takes no more. With `clears`, those say how many rows go. */
  function canDrawIn(full: number): boolean {
    if (game.settings.targetBoard?.some(isFull)) return full === 0 && target !== null;
    const spare = full - sum(clears.map(({ rows }) => rows));
    return (
      game.settings.clears.length === 0 || (spare >= 0 && spare <= board.filter(isFull).length)
    );
  }

  const gapsOf = (row: number): number => pictureRows[row >> COLUMNS]!.filled & ~row;
  return {
    counts: [...Array(MOST_CLEARED).keys()]
      .filter(canDrawIn)
      .map((full) => (missing + COLUMNS * full) / CELLS_IN_PIECE)
      .filter((pieces) => pieces > 0 && Number.isInteger(pieces)),
    starts: (pieces) => pictures([], 0, (CELLS_IN_PIECE * pieces - missing) / COLUMNS),
    room: (row, type) => (row === undefined ? 0 : takes[row >> COLUMNS]![type] & ~row),
    tally: tallyOfClears(game),
    rate({ stack, pieces, tally }) {
      if (pieces === 0) return tally >= clears.length ? WON : LOST;
      const gaps = stack.map(gapsOf);
      if (hasBadWall(gaps)) return LOST;
      let lettered = 0;
      for (const row of stack) lettered += countCells(gapsOf(row) & ~takesAny[row >> COLUMNS]!);
      return costOfEdges(gaps) + COSTS.letter * lettered;
    },
    needs({ stack, tally }) {
      if (!target) return piecesToSpin(clears.slice(tally));
      return LETTERS.map((type) => {
        const cells = stack.map((row) =>
          countCells(takes[row >> COLUMNS]![type] & ~takesAny[row >> COLUMNS]! & ~row),
        );
        return type.repeat(Math.ceil(sum(cells) / CELLS_IN_PIECE));
      }).join("");
    },
  };
}
