// Every pose that the active piece can reach. A pose is three numbers, so no game is made for it.
import { type Board, fits, hiddenRows, stackTop } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import type { Cell, Turn } from "../engine/kicks.ts";
import { isSpinPlace } from "../engine/lock.ts";
import { kicksFor, type Move, orientationAfter } from "../engine/moves.ts";
import { moved, type Piece, type Shape, TETROMINOES } from "../engine/pieces.ts";

/** A pose, and how the piece got there. */
export interface Pose {
  readonly orientation: number;
  readonly row: number;
  readonly column: number;
  /** The pose before this one and the move between them. The first pose has neither. */
  readonly from: Pose | null;
  readonly move: Move | null;
}

/** One turn from one orientation. */
interface Turning {
  readonly move: Move;
  readonly orientation: number;
  readonly kicks: readonly Cell[];
}

const TURN_MOVES: Readonly<Record<Turn, Move>> = { cw: "rotateCw", ccw: "rotateCcw" };

const [UNTRIED, BLOCKED, REACHED] = [0, 1, 2];

/** What the search knows of each pose. All searches share it: wiping is quicker than allocating. */
const marks = new Uint8Array(4 * 32 * 16);

/** A pose's place in `marks`. A box can stick out of the board, and a kick can try further out. */
function markOf(orientation: number, row: number, column: number): number {
  return (orientation * 32 + row + 9) * 16 + column + 4;
}

/**
 * The row that the search starts on. While a piece's box is clear of both the stack and the
 * ceiling, every row allows the same moves, so only the lowest of those rows needs searching.
 */
function startingRow(board: Board, piece: Piece): number {
  const isUnderCeiling = piece.row >= -hiddenRows(board);
  const justOverStack = stackTop(board) - TETROMINOES[piece.type].size;
  return isUnderCeiling ? Math.max(piece.row, justOverStack) : piece.row;
}

/** For each orientation, the turns that the rules allow from it. */
function turningsOf(game: Game, piece: Piece): Turning[][] {
  return [0, 1, 2, 3].map((orientation) => {
    const active = moved(piece, 0, 0, orientation);
    return game.settings.rules.turns.map((turn) => ({
      move: TURN_MOVES[turn],
      orientation: orientationAfter(active, turn),
      kicks: kicksFor({ ...game, active }, turn),
    }));
  });
}

/** The same number for two poses that cover the same cells, as an S does after a half turn. */
export function cellsKey({ rows, top, left }: Shape, row: number, column: number): number {
  const outline = rows.reduce((bits, cells) => 16 * bits + cells, 0);
  return (outline * 32 + row + top + 4) * 16 + column + left;
}

/** The piece at a pose. */
export function posed({ type, id }: Piece, { orientation, row, column }: Pose): Piece {
  return { type, orientation, row, column, id };
}

/** Whether the last move on the way to this pose is a turn. */
export function endsInTurn(game: Game, { move }: Pose): boolean {
  return move ? Object.values(TURN_MOVES).includes(move) : game.hasJustTurned;
}

/**
 * One pose for each set of cells where the active piece can rest, by its `cellsKey`. It is reached
 * as a T-spin if it can be. The search goes in rounds: it steers in every way, and then lets each
 * pose fall. So a plain drop is found before any tuck.
 */
export function restingPoses(game: Game): Map<number, Pose> {
  const { board } = game.table;
  const piece = game.active!;
  const { shapes } = TETROMINOES[piece.type];
  const turns = turningsOf(game, piece);
  const reached: Pose[] = [];
  const resting = new Map<number, Pose>();
  const spins = new Map<number, Pose>();

  /** Whether the piece fits there. If it does, and the pose is new, the search takes it in. */
  function visit(
    from: Pose | null,
    move: Move | null,
    orientation: number,
    row: number,
    column: number,
  ): boolean {
    const mark = markOf(orientation, row, column);
    if (marks[mark] === UNTRIED) {
      const hasRoom = fits(board, shapes[orientation]!, row, column);
      marks[mark] = hasRoom ? REACHED : BLOCKED;
      if (hasRoom) reached.push({ orientation, row, column, from, move });
    }
    return marks[mark] === REACHED;
  }

  /** A turn into a place counts even if a drop got there first. */
  function noteSpin(from: Pose, { move, orientation }: Turning, row: number, column: number): void {
    const isOverPose = marks[markOf(orientation, row + 1, column)] === REACHED;
    if (isOverPose || fits(board, shapes[orientation]!, row + 1, column)) return;
    const pose = { orientation, row, column, from, move };
    const key = cellsKey(shapes[orientation]!, row, column);
    if (!spins.has(key) && isSpinPlace(board, posed(piece, pose))) spins.set(key, pose);
  }

  function steer(pose: Pose): void {
    const { orientation, row, column } = pose;
    for (const turn of turns[orientation]!) {
      // As in the engine, a turn takes the first kick that fits.
      for (const kick of turn.kicks) {
        if (!visit(pose, turn.move, turn.orientation, row + kick[0], column + kick[1])) continue;
        if (piece.type === "T") noteSpin(pose, turn, row + kick[0], column + kick[1]);
        break;
      }
    }
    visit(pose, "left", orientation, row, column - 1);
    visit(pose, "right", orientation, row, column + 1);
  }

  /** Takes a pose down until it rests, or meets a pose that the search already has. */
  function fall(pose: Pose): void {
    const known = reached.length;
    if (!visit(pose, "down", pose.orientation, pose.row + 1, pose.column)) {
      const key = cellsKey(shapes[pose.orientation]!, pose.row, pose.column);
      if (!resting.has(key)) resting.set(key, pose);
    } else if (reached.length > known) fall(reached[known]!);
  }

  marks.fill(UNTRIED);
  visit(null, null, piece.orientation, startingRow(board, piece), piece.column);
  let [steered, fallen] = [0, 0];
  while (steered < reached.length) {
    while (steered < reached.length) steer(reached[steered++]!);
    while (fallen < steered) fall(reached[fallen++]!);
    // The poses that those falls passed through have nowhere new to fall to.
    fallen = reached.length;
  }
  for (const [key, spin] of spins) {
    if (!endsInTurn(game, resting.get(key)!)) resting.set(key, spin);
  }
  return resting;
}
