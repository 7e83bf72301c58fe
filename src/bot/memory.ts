// What the searches of one game learn, and the bound on how much of it is kept.
import type { Game } from "../engine/game.ts";
import type { Aim } from "./aim.ts";
import type { Deal } from "./deals.ts";
import { type Position, Positions } from "./positions.ts";
import { HashTable } from "./table.ts";

/** How many tucks and Holds a win has, or may have. */
export interface Effort {
  readonly tucks: number;
  readonly holds: number;
}

/** What a search may spend from one turn on. */
export interface Allowance extends Effort {
  /** How many of the turn's plays it may try. */
  readonly width: number;
}

/** More than any search can use. It is a whole number, so that a typed array can hold it. */
export const PLENTY = 1_000_000_000;
export const ANY_EFFORT: Effort = { tucks: PLENTY, holds: PLENTY };

/** A search stops once its arrays are larger than this. The last of them to grow has doubled. */
const MOST_BYTES = 16_000_000;

// A failure's fields.
const TUCKS = 0;
const HOLDS = 1;
const WIDTH = 2;

/** A transposition table: for a position and a deal, the allowance with which they last failed. */
export class Failures {
  readonly #table = new HashTable(WIDTH + 1);
  readonly #key = [0, 0];

  get bytes(): number {
    return this.#table.bytes;
  }

  recordFor(position: Position, deal: Deal): number {
    this.#key[0] = position;
    this.#key[1] = deal.id;
    return this.#table.recordFor(this.#key, 2);
  }

  /** The width of a failed search that had at least this effort to spend, or 0 if there is none. */
  widthTried(record: number, { tucks, holds }: Effort): number {
    const table = this.#table;
    const hadAsMuch = table.get(record, TUCKS) >= tucks && table.get(record, HOLDS) >= holds;
    return hadAsMuch ? table.get(record, WIDTH) : 0;
  }

  /** `width` is `PLENTY` if every play was tried. */
  note(record: number, { tucks, holds }: Effort, width: number): void {
    this.#table.set(record, TUCKS, tucks);
    this.#table.set(record, HOLDS, holds);
    this.#table.set(record, WIDTH, width);
  }
}

/** Searches can share one, if their deals come from one dealer. */
export class Memory {
  readonly positions: Positions;
  readonly failures = new Failures();

  constructor(game: Game, aim: Aim) {
    this.positions = new Positions(game, aim);
  }

  get isFull(): boolean {
    return this.positions.bytes + this.failures.bytes > MOST_BYTES;
  }
}
