// The goals `clear` and `shape`. Both come down to filling a picture exactly: the target, with the
// rows that are to be cleared drawn in. No piece may stick out of it, which leaves few to try.
import { COLUMNS, EVERY_COLUMN } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { CELLS_IN_PIECE, LETTERS } from "../engine/pieces.ts";
import { cellAt, EMPTY_ROW, FULL_ROW, isFull, type Row, rowToText } from "../engine/row.ts";
import { blockMatches, canBecome } from "../engine/target.ts";
import { type Aim, clearsLeft, followingClears, LOST, sum, WON } from "./aim.ts";
import { canCover } from "./places.ts";
import { countCells } from "./roughness.ts";
import { type Stack, stackFrom, stackOf } from "./stack.ts";

/** What each edge around the gaps costs, and each letter that is shut out. */
const COSTS = { upright: 4, flat: 3, shutOut: 20 };

/** Where any number of rows may be cleared, this many are considered. */
const MANY_ROWS = 100;

const blocksIn = (rows: readonly Row[]): number =>
  sum(rows.map(({ filled }) => countCells(filled)));

/** The cells of a picture's row that take this block. */
function cellsTaking(row: Row, block: string): number {
  return sum(EVERY_COLUMN.map((column) => +blockMatches(block, cellAt(row, column)) << column));
}

/**
 * Whether a wall cuts off gaps that whole pieces can't fill. There is a wall between two columns
 * if no row is open in both. Clearing rows joins gaps above and below, but never across a wall.
 */
function hasBadWall({ rows, length }: Stack): boolean {
  let columns = 0;
  let crossings = 0;
  for (let height = 0; height < length; height++) {
    columns |= rows[height]!;
    crossings |= rows[height]! & (rows[height]! >> 1);
  }
  // Each bit is a column with a wall on its right. The last wall has every gap on its left.
  for (let walls = columns & ~crossings; walls & (walls - 1); walls &= walls - 1) {
    const leftOfWall = walls ^ (walls - 1);
    let cells = 0;
    for (let height = 0; height < length; height++) cells += countCells(rows[height]! & leftOfWall);
    if (cells % CELLS_IN_PIECE !== 0) return true;
  }
  return false;
}

/** Gaps in one open lump have the fewest edges, and are the easiest to fill. */
function costOfEdges({ rows, length }: Stack): number {
  let cost = 0;
  let below = 0;
  for (let height = 0; height < length; height++) {
    const row = rows[height]!;
    cost += COSTS.upright * countCells(row ^ (row << 1)) + COSTS.flat * countCells(row ^ below);
    below = row;
  }
  return cost;
}

/** How many full rows might be drawn into the target. One that has some of its own takes no more. */
function rowsToDrawIn(game: Game): number[] {
  const { settings, table } = game;
  if (settings.targetBoard?.some(isFull)) return table.target ? [0] : [];
  const least = sum(clearsLeft(game).map(({ rows }) => rows));
  // With `clears`, only a board's ready-made full rows can add to that.
  const length = settings.clears.length > 0 ? 1 + table.board.filter(isFull).length : MANY_ROWS;
  return Array.from({ length }, (_, more) => least + more);
}

/** The high bits of each row of this aim's stacks say which row of the picture it is to become. */
export function pictureAim(game: Game, drawnIn: number[] = rowsToDrawIn(game)): Aim {
  const [board, target] = [game.table.board, game.table.target ?? []].map((rows) =>
    rows.toReversed().slice(0, stackOf(rows).length),
  ) as [Row[], Row[]];
  const missing = blocksIn(target) - blocksIn(board);
  const pictureRows = [FULL_ROW, EMPTY_ROW, ...target];
  const takes = LETTERS.map((type) => pictureRows.map((row) => cellsTaking(row, type)));
  const wantedCells = pictureRows.map(({ filled }) => filled);

  /** Each way to go on up from these rows, with so many full ones to draw in. The lowest first. */
  function* pictures(below: number[], nextRow: number, full: number): Generator<Stack> {
    const row = board[below.length];
    // Past the target's top a row can stay empty, if the board has blocks in mid-air above it.
    const kept = target[nextRow] ?? (row && EMPTY_ROW);
    const upTo = (wanted: Row): number[] => [
      ...below,
      (pictureRows.indexOf(wanted) << COLUMNS) | (row?.filled ?? 0),
    ];
    if (full > 0) yield* pictures(upTo(FULL_ROW), nextRow, full - 1);
    else if (!kept) yield stackFrom(below);
    if (kept && canBecome(row ?? EMPTY_ROW, kept)) yield* pictures(upTo(kept), nextRow + 1, full);
  }

  const gapsIn = (row: number): number => wantedCells[row >> COLUMNS]! & ~row;
  const room = (row: number, kind: number): number => takes[kind]![row >> COLUMNS]! & ~row;

  // A target without its full rows shows only parts of the pieces that those rows cut.
  const targetText = target.map(rowToText).join("");
  const cutKinds = LETTERS.flatMap((type, kind) =>
    (targetText.split(type).length - 1) % CELLS_IN_PIECE ? [kind] : [],
  );
  const lettered = pictureRows.map((row) => row.filled & ~cellsTaking(row, "X"));
  const clearCount = clearsLeft(game).length;
  const gaps = stackFrom([]);

  /** Whether other pieces have taken the cells that the rest of a cut piece would need. */
  function isShutOut({ rows, length }: Stack, kind: number): boolean {
    for (let height = 0; height < length; height++) gaps.rows[height] = room(rows[height]!, kind);
    for (let height = 0; height < length; height++) {
      const cells = gaps.rows[height]! & lettered[rows[height]! >> COLUMNS]!;
      if (cells !== 0 && !canCover(gaps, kind, height, cells)) return true;
    }
    return false;
  }

  return {
    counts: drawnIn
      .map((full) => (missing + COLUMNS * full) / CELLS_IN_PIECE)
      .filter((pieces) => pieces > 0 && Number.isInteger(pieces)),
    starts: (pieces) => pictures([], 0, (CELLS_IN_PIECE * pieces - missing) / COLUMNS),
    isOpen: false,
    room,
    ...followingClears(game),
    rate({ stack, pieces, tally }, needsGuess) {
      if (pieces === 0) return tally >= clearCount ? WON : LOST;
      gaps.length = stack.length;
      for (let height = 0; height < stack.length; height++) {
        gaps.rows[height] = gapsIn(stack.rows[height]!);
      }
      if (hasBadWall(gaps)) return LOST;
      if (!needsGuess) return 0;
      let cost = costOfEdges(gaps);
      for (const kind of cutKinds) if (isShutOut(stack, kind)) cost += COSTS.shutOut;
      return cost;
    },
  };
}
