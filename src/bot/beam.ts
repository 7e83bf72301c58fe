// The most promising positions after one lock of the solver's search.
import type { Game } from "../engine/game.ts";
import { isEmpty } from "../engine/row.ts";
import type { Pose } from "./reach.ts";

/** A game between two turns, and how the search got there. */
export interface Position {
  readonly game: Game;
  /** How far it seems from a win. Infinity if it can't be won. */
  readonly distance: number;
  readonly turn: { readonly from: Position; readonly holds: boolean; readonly pose: Pose } | null;
}

/** The same text for two games that have locked as many pieces, and have the same future. */
function keyOf({ settings, table }: Game): string {
  // Only a shape cares which piece a block came from.
  const hasLetters = settings.targetBoard !== null;
  let key = `${table.held} ${table.supply.dealt} `;
  table.board.forEach((row, index) => {
    if (isEmpty(row)) return;
    key += String.fromCharCode(index, row.filled) + (hasLetters ? `${row.blocks} ` : "");
  });
  return key;
}

/** Keeps the `width` nearest of the positions that it is offered, each only once. */
export class Beam {
  /** Whether no position that might win has been let go for lack of room. */
  hasKeptAll = true;

  readonly #width: number;
  readonly #seen = new Set<string>();
  readonly #positions: Position[] = [];
  /** A position this far away is no better than `width` others. */
  #cutOff = Infinity;

  constructor(width: number) {
    this.#width = width;
  }

  offer(position: Position): void {
    if (position.distance >= this.#cutOff) return;
    const key = keyOf(position.game);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#positions.push(position);
    // Trimming now and then keeps memory small, without a sort for every offer.
    if (this.#positions.length > 2 * this.#width) this.best();
  }

  /** The positions that are kept, the nearest first. */
  best(): Position[] {
    const positions = this.#positions.sort((a, b) => a.distance - b.distance);
    if (positions.length > this.#width) {
      positions.length = this.#width;
      this.#cutOff = positions.at(-1)!.distance;
      this.hasKeptAll = false;
    }
    return positions;
  }
}
