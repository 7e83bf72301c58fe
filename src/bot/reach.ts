// Every place that the active piece can reach, and the plainest keys that take it there.
// A pose is three numbers, so no game is made for it.
import { type Board, fits, hiddenRows, stackTop } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { type Cell, type Turn, TURNS } from "../engine/kicks.ts";
import { isSpinPlace } from "../engine/lock.ts";
import { kicksFor, type Move, orientationAfter } from "../engine/moves.ts";
import { moved, type Piece, type Shape, TETROMINOES } from "../engine/pieces.ts";

/** A pose, and how the piece got there. */
export interface Pose {
  readonly orientation: number;
  readonly row: number;
  readonly column: number;
  /** The pose before this one, and the move from it: `down` may go many rows. The first has neither. */
  readonly from: Pose | null;
  readonly move: Move | null;
  /** The sum of `EFFORT` on the way here. */
  readonly effort: number;
}

/** The ways to each set of cells where a piece can lock, by `cellsKey`. Each ends in a hard drop. */
export interface Routes {
  readonly plainest: ReadonlyMap<number, Pose>;
  /** The plainest way that is a T-spin, for the places that have one. */
  readonly spins: ReadonlyMap<number, Pose>;
}

/** One turn from one orientation. */
export interface Turning {
  readonly move: Move;
  readonly orientation: number;
  readonly kicks: readonly Cell[];
}

/**
 * How hard a person finds each move. Lowering the piece costs more than any steering above the
 * stack, so a plain drop always beats a tuck.
 */
const EFFORT = {
  /** A shift or a turn, before the piece is lowered. */
  above: 1,
  /** Down until the piece stops. */
  lowering: 20,
  /** Down by so many rows, which must be counted. */
  loweringPartWay: 30,
  shift: 2,
  turn: 6,
  /** A turn that also moves the piece. */
  kick: 9,
};

const TURN_MOVES: Readonly<Record<Turn, Move>> = { cw: "rotateCw", ccw: "rotateCcw" };

const POSES = 4 * 32 * 16;
const [UNTRIED, BLOCKED, NOT_REACHED] = [-1, -2, 2 ** 15 - 1];

// All searches share these, because wiping is quicker than allocating.
/** For each pose, the least effort that is known to reach it, or else one of the three marks above. */
const efforts = new Int16Array(POSES);
/** For each pose, whether the search has let a piece fall from it or through it. */
const hasFallen = new Uint8Array(POSES);

/** A pose's index in those. A box can stick out of the board, and a kick can try further out. */
function indexOf(orientation: number, row: number, column: number): number {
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
export function turningsOf(game: Game, piece: Piece): Turning[][] {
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

/** The turn that a move makes, if it is one. */
export function turnOf(move: Move | null): Turn | undefined {
  return TURNS.find((turn) => TURN_MOVES[turn] === move);
}

/** Whether the piece must be lowered on the way here, as for a tuck or a spin. */
export function needsLowering(pose: Pose | null): boolean {
  return pose !== null && (pose.move === "down" || needsLowering(pose.from));
}

/**
 * Finds the routes by Dijkstra's algorithm: it always goes on from the pose of least effort. Given the
 * key of some `wanted` cells, it stops once it has the plainest route to those.
 */
export function routesOf(game: Game, wanted: number = -1): Routes {
  const { board } = game.table;
  const piece = game.active!;
  const { shapes } = TETROMINOES[piece.type];
  const turnings = turningsOf(game, piece);
  /** The poses to go on from, listed by their effort. */
  const waiting: Pose[][] = [];
  const plainest = new Map<number, Pose>();
  const spins = new Map<number, Pose>();

  function hasRoom(orientation: number, row: number, column: number): boolean {
    const index = indexOf(orientation, row, column);
    if (efforts[index] === UNTRIED) {
      efforts[index] = fits(board, shapes[orientation]!, row, column) ? NOT_REACHED : BLOCKED;
    }
    return efforts[index] !== BLOCKED;
  }

  /** Takes a pose in, if the piece fits there and no easier way to it is known. */
  function reach(
    from: Pose | null,
    move: Move | null,
    orientation: number,
    row: number,
    column: number,
    effort: number,
  ): void {
    const index = indexOf(orientation, row, column);
    if (!hasRoom(orientation, row, column) || efforts[index]! <= effort) return;
    efforts[index] = effort;
    while (waiting.length <= effort) waiting.push([]);
    waiting[effort]!.push({ orientation, row, column, from, move, effort });
  }

  /** Notes a hard drop from a pose to this row, unless the list has an easier way to those cells. */
  function noteDrop(routes: Map<number, Pose>, from: Pose, row: number): void {
    const { orientation, column, effort } = from;
    const key = cellsKey(shapes[orientation]!, row, column);
    const known = routes.get(key);
    if (known && known.effort <= effort) return;
    routes.set(key, { orientation, row, column, from, move: "hardDrop", effort });
  }

  /** Call it for a pose that a turn led to. It counts even if a drop gets there more easily. */
  function noteSpin(pose: Pose): void {
    const isResting = !hasRoom(pose.orientation, pose.row + 1, pose.column);
    if (isResting && isSpinPlace(board, posed(piece, pose))) noteDrop(spins, pose, pose.row);
  }

  const effortAfter = ({ effort }: Pose, whenLowered: number): number =>
    effort + (effort < EFFORT.lowering ? EFFORT.above : whenLowered);

  /** As in the engine, a turn takes the first kick that fits. */
  function turn(from: Pose, { move, orientation, kicks }: Turning): void {
    for (const kick of kicks) {
      const row = from.row + kick[0];
      const column = from.column + kick[1];
      if (!hasRoom(orientation, row, column)) continue;
      const effort = effortAfter(from, kick === kicks[0] ? EFFORT.turn : EFFORT.kick);
      if (piece.type === "T") noteSpin({ orientation, row, column, from, move, effort });
      return reach(from, move, orientation, row, column, effort);
    }
  }

  function shift(from: Pose, move: Move, column: number): void {
    reach(from, move, from.orientation, from.row, column, effortAfter(from, EFFORT.shift));
  }

  /** Goes down until the piece rests, or joins the fall of an easier pose. */
  function fall(from: Pose): void {
    const { orientation, column } = from;
    for (let row = from.row; !hasFallen[indexOf(orientation, row, column)]; row++) {
      hasFallen[indexOf(orientation, row, column)] = 1;
      const isResting = !hasRoom(orientation, row + 1, column);
      const effort = from.effort + (isResting ? EFFORT.lowering : EFFORT.loweringPartWay);
      reach(from, "down", orientation, row, column, effort);
      if (isResting) return noteDrop(plainest, from, row);
    }
  }

  efforts.fill(UNTRIED);
  hasFallen.fill(0);
  const { orientation, column } = piece;
  const row = startingRow(board, piece);
  reach(null, null, orientation, row, column, 0);
  if (game.hasJustTurned) noteSpin({ orientation, row, column, from: null, move: null, effort: 0 });
  for (let effort = 0; effort < waiting.length && !plainest.has(wanted); effort++) {
    for (const pose of waiting[effort]!) {
      const hasEasierWay = efforts[indexOf(pose.orientation, pose.row, pose.column)]! < effort;
      if (hasEasierWay) continue;
      for (const turning of turnings[pose.orientation]!) turn(pose, turning);
      shift(pose, "left", pose.column - 1);
      shift(pose, "right", pose.column + 1);
      fall(pose);
    }
  }
  return { plainest, spins };
}
