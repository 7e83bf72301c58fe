// The boards that a search meets, and where each piece takes them. Each is worked out only once,
// however many ways lead to it and whichever pieces come after.
import { type Board, fitsAfter, onFloor, VISIBLE_ROWS } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { isSpinPlace } from "../engine/lock.ts";
import { type Letter, LETTERS, type Shape, TETROMINOES } from "../engine/pieces.ts";
import { ALL_COLUMNS } from "../engine/row.ts";
import { type Aim, LOST, type Stack, type Standing } from "./aim.ts";
import type { Offer } from "./deals.ts";
import { cellsKey, endsInTurn, type Pose, posed, restingPoses } from "./reach.ts";

export interface Position extends Standing {
  readonly cost: number;
  /** The aim's `needs`, once they have been asked for. */
  needs: string | null;
  /** For each offer's `slot`, where its piece can lock without losing. */
  readonly steps: (readonly Step[] | undefined)[];
}

export interface Step {
  /** The `cellsKey` of the piece as it locks. */
  readonly cells: number;
  readonly to: Position;
}

/** Each piece's orientations, less those that look like an earlier one. */
const SHAPES = new Map<Letter, readonly Shape[]>(
  LETTERS.map((type) => {
    const byLook = new Map(TETROMINOES[type].shapes.map((shape) => [`${shape.rows}`, shape]));
    return [type, [...byLook.values()]];
  }),
);

function heightOf(stack: Stack): number {
  let height = stack.length;
  while (height > 0 && (stack[height - 1]! & ALL_COLUMNS) === 0) height--;
  return height;
}

/** The game with this stack for its board. */
function withStack(game: Game, stack: Stack): Game {
  const rows = stack
    .slice(0, heightOf(stack))
    .map((row) => ({ filled: row & ALL_COLUMNS, blocks: 0 }));
  const board: Board = onFloor(game.settings.rules.emptyBoard, rows.reverse());
  return { ...game, table: { ...game.table, board } };
}

/** Whether the piece has just spawned, with its box clear of the stack, so it can drop anywhere. */
function isFree({ game, isFresh }: Offer, stack: Stack): boolean {
  const { type, row } = game.active!;
  return isFresh && heightOf(stack) <= VISIBLE_ROWS - row - TETROMINOES[type].size;
}

/** Whether the piece has room to come in. If not, the game is over before it can be held. */
export function canEnter(offer: Offer, stack: Stack): boolean {
  if (isFree(offer, stack)) return true;
  return fitsAfter(withStack(offer.game, stack).table.board, offer.game.active!, 0, 0);
}

export class Positions {
  /** A measure of the work done so far, and of the memory that it takes. */
  work = 0;

  readonly aim: Aim;
  readonly #known = new Map<string, Position>();

  constructor(aim: Aim) {
    this.aim = aim;
  }

  /** The one position for a standing, or null if it is lost. */
  at(standing: Standing): Position | null {
    const cost = this.aim.rate(standing);
    if (cost === LOST) return null;
    const { stack, pieces, lines, tally } = standing;
    const key = String.fromCharCode(pieces, tally, ...stack);
    let position = this.#known.get(key);
    if (!position) {
      position = { stack, pieces, lines, tally, cost, needs: null, steps: [] };
      this.#known.set(key, position);
      this.work++;
    }
    return position;
  }

  stepsFrom(from: Position, offer: Offer): readonly Step[] {
    return (from.steps[offer.slot] ??= this.#findSteps(from, offer));
  }

  /** It looks at the places that the aim allows first, since the moves to them cost far more. */
  #findSteps(from: Position, offer: Offer): Step[] {
    if (!canEnter(offer, from.stack)) return [];
    const { stack } = from;
    const piece = offer.game.active!;
    const top = heightOf(stack);
    const free = isFree(offer, stack);
    const room: number[] = [];
    for (let height = 0; height < top + 4; height++)
      room.push(this.aim.room(stack[height], piece.type));
    const steps: Step[] = [];
    let game: Game | undefined;
    let poses: Map<number, Pose> | undefined;
    for (const shape of SHAPES.get(piece.type)!) {
      for (let height = 0; height <= top; height++) {
        let fitting = ALL_COLUMNS;
        let resting = height === 0 ? ALL_COLUMNS : 0;
        for (const cell of shape.offsets) {
          const up = height + shape.bottom - cell[0];
          fitting &= room[up]! >> (cell[1] - shape.left);
          if (up > 0 && up <= top)
            resting |= (stack[up - 1]! & ALL_COLUMNS) >> (cell[1] - shape.left);
        }
        for (let lefts = fitting & resting, left = 0; lefts > 0; lefts >>= 1, left++) {
          if (!(lefts & 1)) continue;
          const after: number[] = [];
          const end = height + shape.rows.length;
          let covered = 0,
            isCovered = false,
            rows = 0;
          for (let up = 0; up < Math.max(stack.length, end); up++) {
            const before = up < stack.length ? stack[up]! : 0;
            const cells = up >= height && up < end ? shape.rows[end - 1 - up]! << left : 0;
            if (before & covered) isCovered = true;
            covered |= cells;
            if (((before | cells) & ALL_COLUMNS) === ALL_COLUMNS) rows++;
            else after.push(before | cells);
          }
          const cells = cellsKey(
            shape,
            VISIBLE_ROWS - 1 - height - shape.bottom,
            left - shape.left,
          );
          let tally: number | null = from.tally;
          if (rows > 0) {
            tally = this.aim.tally(from.tally, rows, false);
            const spun = this.aim.tally(from.tally, rows, true);
            if (piece.type === "T" && spun !== tally) {
              game ??= withStack(offer.game, stack);
              const pose = (poses ??= restingPoses(game)).get(cells);
              if (
                pose &&
                endsInTurn(game, pose) &&
                isSpinPlace(game.table.board, posed(piece, pose))
              )
                tally = spun;
            }
          }
          if (tally === null) continue;
          const to = this.at({
            stack: after,
            pieces: from.pieces - 1,
            lines: from.lines + rows,
            tally,
          });
          if (!to) continue;
          if (
            (!free || isCovered) &&
            !(poses ??= restingPoses(withStack(offer.game, stack))).has(cells)
          )
            continue;
          steps.push({ cells, to });
        }
      }
    }
    return steps;
  }
}
