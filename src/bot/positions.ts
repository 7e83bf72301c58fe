// The boards that a search meets, and where each piece takes them. Each is worked out only once,
// however many ways lead to it and whichever pieces come after.
import { fitsAfter, VISIBLE_ROWS } from "../engine/board.ts";
import { isSpinPlace } from "../engine/lock.ts";
import { LETTERS, TETROMINOES } from "../engine/pieces.ts";
import { type Aim, LOST, type Standing } from "./aim.ts";
import type { Offer } from "./deals.ts";
import { cellsKey, endsInTurn, type Pose, posed, restingPoses } from "./reach.ts";
import { heightOf, isCovered, lockedAt, candidatePlaces, type Stack, withStack } from "./stack.ts";

export interface Position extends Standing {
  /** The aim's `rate`. */
  readonly cost: number;
  /** For each of `LETTERS`, where that piece can lock from its spawn without losing. */
  readonly steps: (readonly Step[] | undefined)[];
}

export interface Step {
  /** The `cellsKey` of the piece as it locks. */
  readonly cells: number;
  readonly to: Position;
}

/** Whether the piece has just spawned, with its box clear of the stack, so it can drop anywhere. */
function isFree({ game, isFresh }: Offer, stack: Stack): boolean {
  const { type, row } = game.active!;
  return isFresh && heightOf(stack) <= VISIBLE_ROWS - row - TETROMINOES[type].size;
}

/** Whether the piece has room to come in. */
export function canEnter(offer: Offer, stack: Stack): boolean {
  if (isFree(offer, stack)) return true;
  return fitsAfter(withStack(offer.game, stack).table.board, offer.game.active!, 0, 0);
}

export class Positions {
  /** How often the search has looked at a position. It is the measure of time and of memory. */
  looks = 0;

  readonly aim: Aim;
  readonly #known = new Map<string, Position>();

  constructor(aim: Aim) {
    this.aim = aim;
  }

  get size(): number {
    return this.#known.size;
  }

  /** The one position for a standing, or null if it is lost. */
  at(standing: Standing): Position | null {
    this.looks++;
    const cost = this.aim.rate(standing);
    if (cost === LOST) return null;
    const { stack, pieces, lines, tally } = standing;
    const key = String.fromCharCode(pieces, lines, tally, ...stack);
    const known = this.#known.get(key);
    if (known) return known;
    const position = { stack, pieces, lines, tally, cost, steps: [] };
    this.#known.set(key, position);
    return position;
  }

  stepsFrom(from: Position, offer: Offer): readonly Step[] {
    this.looks++;
    if (!offer.isFresh) return this.#findSteps(from, offer);
    return (from.steps[LETTERS.indexOf(offer.game.active!.type)] ??= this.#findSteps(from, offer));
  }

  /** Finding a piece's moves costs the most, so it is put off until a place needs more than a drop. */
  #findSteps(from: Position, offer: Offer): Step[] {
    const { aim } = this;
    const piece = offer.game.active!;
    const canDrop = isFree(offer, from.stack);
    let poses: Map<number, Pose> | undefined;
    const poseAt = (cells: number): Pose | undefined =>
      (poses ??= restingPoses(withStack(offer.game, from.stack))).get(cells);

    function tallyAfter(rows: number, cells: number): number | null {
      const plain = aim.tally(from.tally, rows, false);
      const spun = aim.tally(from.tally, rows, true);
      const pose = piece.type === "T" && spun !== plain && poseAt(cells);
      if (!pose || !endsInTurn(offer.game, pose)) return plain;
      const { board } = withStack(offer.game, from.stack).table;
      return isSpinPlace(board, posed(piece, pose)) ? spun : plain;
    }

    const steps: Step[] = [];
    const room = aim.room(from.stack, piece.type);
    for (const place of candidatePlaces(from.stack, room, piece.type)) {
      const { shape, height, left } = place;
      const cells = cellsKey(shape, VISIBLE_ROWS - 1 - height - shape.bottom, left - shape.left);
      const { stack, rows } = lockedAt(from.stack, place);
      const tally = rows > 0 ? tallyAfter(rows, cells) : from.tally;
      if (tally === null) continue;
      const to = this.at({ stack, pieces: from.pieces - 1, lines: from.lines + rows, tally });
      if (to && ((canDrop && !isCovered(from.stack, place)) || poseAt(cells)))
        steps.push({ cells, to });
    }
    return steps;
  }
}
