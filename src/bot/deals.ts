// The pieces still to come, as a search sees them: apart from any board.
import { VISIBLE_ROWS } from "../engine/board.ts";
import { type Game, spawnPose } from "../engine/game.ts";
import { type Letter, LETTERS, type Piece, TETROMINOES } from "../engine/pieces.ts";
import { afterDraw, peek } from "../engine/supply.ts";

/** One piece that can be played in a turn. */
export interface Offer {
  readonly piece: Piece;
  /** The piece's index in `LETTERS`. */
  readonly kind: number;
  /** Whether it is the piece that Hold brings. */
  readonly holds: boolean;
  /** Whether the piece is as it spawned. Only the first of a search can have been moved. */
  readonly isFresh: boolean;
  /** Over a stack of up to this height the piece can turn freely, and drop down any column. */
  readonly clearance: number;
  /** The deal of the turn after. */
  readonly next: () => Deal;
}

export interface Deal {
  /** No two deals of one dealer share an id. */
  readonly id: number;
  /** The piece that comes by itself is first. */
  readonly offers: readonly Offer[];
  /** How many Ts are in Hold or still to come. */
  readonly ts: number;
}

/** The pieces to come, as a linked list. Queues that end alike share their ends. */
interface Queue {
  readonly first: Letter | null;
  readonly rest: Queue | null;
  readonly ts: number;
  /** The queues that have one more piece in front, by that piece. */
  readonly longer: Map<Letter, Queue>;
  /** Its deals, by the piece in Hold. */
  readonly deals: Map<Letter | null, Deal>;
}

function newQueue(first: Letter | null, rest: Queue | null): Queue {
  const ts = (rest?.ts ?? 0) + Number(first === "T");
  return { first, rest, ts, longer: new Map(), deals: new Map() };
}

/** The offer of a piece that has just spawned. */
export function offerOf(game: Game, type: Letter, holds: boolean, next: () => Deal): Offer {
  const piece = spawnPose(type, game.settings.topRow, 0);
  const clearance = VISIBLE_ROWS - piece.row - TETROMINOES[type].size;
  return { piece, kind: LETTERS.indexOf(type), holds, isFresh: true, clearance, next };
}

/** The same offer for the game's active piece, which the player may have moved. */
function asItStands(offer: Offer, { active, hasJustTurned }: Game): Offer {
  const { row, column, orientation } = active!;
  const isAtSpawn = row === offer.piece.row && column === offer.piece.column && orientation === 0;
  if (isAtSpawn && !hasJustTurned) return offer;
  return { ...offer, piece: active!, isFresh: false, clearance: -1 };
}

/** The next `count` pieces after the active one, or as many as there are. */
export function lettersToCome(game: Game, count: number): Letter[] {
  const letters: Letter[] = [];
  for (let { supply } = game.table; letters.length < count; supply = afterDraw(supply)) {
    const letter = peek(supply);
    if (!letter) break;
    letters.push(letter);
  }
  return letters;
}

/** Makes the deals of one game, whatever its queue. */
export class Dealer {
  readonly #game: Game;
  readonly #noPieces = newQueue(null, null);
  #dealCount = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  /** The first deal for so many turns, when these letters follow the active piece, if there is one. */
  firstDeal(letters: readonly Letter[], turns: number): Deal {
    const { active, table, settings } = this.#game;
    // An empty Hold brings one more piece within reach.
    const inReach = turns + Number(settings.rules.hold && !table.held);
    const pieces = (active ? [active.type, ...letters] : letters).slice(0, inReach);
    const queue = pieces.reduceRight((rest, first) => {
      if (!rest.longer.has(first)) rest.longer.set(first, newQueue(first, rest));
      return rest.longer.get(first)!;
    }, this.#noPieces);
    const deal = this.#dealOf(queue, table.held);
    if (!active) return deal;
    const [own, ...byHold] = deal.offers;
    const offers = [asItStands(own!, this.#game), ...(table.holdUsed ? [] : byHold)];
    return { id: this.#dealCount++, offers, ts: deal.ts };
  }

  #dealOf(queue: Queue, held: Letter | null): Deal {
    let deal = queue.deals.get(held);
    if (!deal) {
      const ts = queue.ts + Number(held === "T");
      deal = { id: this.#dealCount++, offers: this.#offersOf(queue, held), ts };
      queue.deals.set(held, deal);
    }
    return deal;
  }

  #offersOf(queue: Queue, held: Letter | null): Offer[] {
    const { first, rest } = queue;
    // When the queue is spent, the held piece comes last.
    if (!first || !rest) return held ? [this.#offer(held, false, queue, null)] : [];
    const own = this.#offer(first, false, rest, held);
    if (!this.#game.settings.rules.hold) return [own];
    if (held) return [own, this.#offer(held, true, rest, first)];
    return rest.first ? [own, this.#offer(rest.first, true, rest.rest!, first)] : [own];
  }

  /** `queue` and `held` are as they will be after the turn. */
  #offer(type: Letter, holds: boolean, queue: Queue, held: Letter | null): Offer {
    let next: Deal | undefined;
    return offerOf(this.#game, type, holds, () => (next ??= this.#dealOf(queue, held)));
  }
}
