// The pieces still to come, as a search sees them: apart from any board.
import { VISIBLE_ROWS } from "../engine/board.ts";
import { type Game, spawnPose } from "../engine/game.ts";
import { type Letter, LETTERS, type Piece, TETROMINOES } from "../engine/pieces.ts";
import { afterDraw, peek } from "../engine/supply.ts";
import { HashTable } from "./table.ts";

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
  /** Two deals of one dealer share an id only if the same pieces are held and to come. */
  readonly id: number;
  /** The piece that comes by itself is first. */
  readonly offers: readonly Offer[];
  /** How many Ts are in Hold or still to come. */
  readonly ts: number;
}

/** Hold is empty, or has one of the seven pieces. */
const HOLD_STATES = 1 + LETTERS.length;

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

/** Makes the deals of one game, whatever its queue. Queues that end alike share their deals' ids. */
export class Dealer {
  readonly #game: Game;
  /** Gives each list of pieces an id, from its first piece and the id of the rest. */
  readonly #lists = new HashTable(0);

  constructor(game: Game) {
    this.#game = game;
  }

  /** The first deal for so many turns, when these letters follow the active piece, if there is one. */
  firstDeal(letters: readonly Letter[], turns: number): Deal {
    const { active, table, settings } = this.#game;
    // An empty Hold brings one more piece within reach.
    const inReach = turns + Number(settings.rules.hold && !table.held);
    const deal = this.#dealFor((active ? [active.type, ...letters] : letters).slice(0, inReach));
    if (!active) return deal;
    const [own, ...byHold] = deal.offers;
    const offers = [asItStands(own!, this.#game), ...(table.holdUsed ? [] : byHold)];
    // No later deal is like this one, so it takes an id that they can't have.
    return { ...deal, id: -deal.id, offers };
  }

  /** The deal that starts a queue. Later deals are made when they are first asked for. */
  #dealFor(queue: readonly Letter[]): Deal {
    const game = this.#game;
    /** For each number of pieces dealt: the id of the rest of the queue, and how many Ts it has. */
    const ids = new Array<number>(queue.length + 1).fill(0);
    const ts = new Array<number>(queue.length + 1).fill(0);
    for (let dealt = queue.length - 1; dealt >= 0; dealt--) {
      ids[dealt] = this.#lists.recordFor([LETTERS.indexOf(queue[dealt]!), ids[dealt + 1]!], 2);
      ts[dealt] = ts[dealt + 1]! + Number(queue[dealt] === "T");
    }
    const known = new Array<Deal | undefined>(HOLD_STATES * (queue.length + 1));

    function dealAt(dealt: number, held: Letter | null): Deal {
      const holdState = held ? 1 + LETTERS.indexOf(held) : 0;
      return (known[HOLD_STATES * dealt + holdState] ??= {
        id: HOLD_STATES * ids[dealt]! + holdState,
        offers: offersAt(dealt, held),
        ts: ts[dealt]! + Number(held === "T"),
      });
    }

    /** `dealt` and `held` are as they will be after the turn. */
    function offer(type: Letter, holds: boolean, dealt: number, held: Letter | null): Offer {
      let next: Deal | undefined;
      return offerOf(game, type, holds, () => (next ??= dealAt(dealt, held)));
    }

    function offersAt(dealt: number, held: Letter | null): Offer[] {
      // When the queue is spent, the held piece comes last.
      if (dealt === queue.length) return held ? [offer(held, false, dealt, null)] : [];
      const type = queue[dealt]!;
      const own = offer(type, false, dealt + 1, held);
      if (held) return [own, offer(held, true, dealt + 1, type)];
      const canHold = game.settings.rules.hold && dealt + 1 < queue.length;
      return canHold ? [own, offer(queue[dealt + 1]!, true, dealt + 2, type)] : [own];
    }

    return dealAt(0, game.table.held);
  }
}
