// The one search: depth first, with the most promising play first. On its own that would stay for
// long under a poor early play, so it goes in rounds, as a limited discrepancy search. Taking a
// turn's second best play is one discrepancy, its third best two, and each round allows more.
import type { Game } from "../engine/game.ts";
import { type Aim, WON } from "./aim.ts";
import type { Deal, Offer } from "./deals.ts";
import { type Position, Positions, type Step, STEP_SIZE } from "./positions.ts";
import type { Stack } from "./stack.ts";
import { HashTable } from "./table.ts";

/** One piece, played to one place. */
export interface Play {
  readonly from: Position;
  readonly offer: Offer;
  readonly step: Step;
  /** The lower, the sooner it is tried. */
  readonly cost: number;
}

/** How many tucks and Holds a win has, or may have. */
export interface Effort {
  readonly tucks: number;
  readonly holds: number;
}

/** More than any search can use. It is a whole number, so that a typed array can hold it. */
const PLENTY = 1_000_000_000;
export const ANY_EFFORT: Effort = { tucks: PLENTY, holds: PLENTY };

/** What these add to a play's cost, so that the first win to be found is an easy one. */
const COSTS = { tuck: 8, hold: 2 };

/** What one search may keep. Growing an array takes some more for a moment. */
const MOST_BYTES = 24_000_000;

/** What searches of one game learn, and share. Their deals must come from one dealer. */
export class Memory {
  readonly positions: Positions;
  /** A transposition table: for a position and a deal, the allowances with which they have failed. */
  readonly failures = new HashTable(3);

  constructor(game: Game, aim: Aim) {
    this.positions = new Positions(game, aim);
  }

  get isFull(): boolean {
    return this.positions.bytes + this.failures.bytes > MOST_BYTES;
  }
}

// A failure's fields. The last is how many plays of its turn were allowed: 0 in a new record.
const TUCKS = 0;
const HOLDS = 1;
const WIDTH = 2;

/** A turn on the line of play that is being tried. Its `Effort` is what is left to spend. */
interface Turn extends Effort {
  readonly previous: Turn | null;
  /** The play that led here. The first turn has none. */
  readonly play: Play | null;
  readonly pieces: number;
  /** Its record among the failures. */
  readonly failure: number;
  readonly untried: Play[];
  /** How many plays it may try: one more than the discrepancies that are left. */
  readonly width: number;
  tried: number;
  /** Whether a play here, or in a later turn, was left for another round. */
  isUnfinished: boolean;
}

/** Takes the play of least cost out of a list. Most turns try few, so sorting would take longer. */
function takeBest(plays: Play[]): Play {
  let best = 0;
  for (let index = 1; index < plays.length; index++) {
    if (plays[index]!.cost < plays[best]!.cost) best = index;
  }
  const play = plays[best]!;
  plays[best] = plays[plays.length - 1]!;
  plays.pop();
  return play;
}

function playsUpTo(last: Play, turn: Turn): Play[] {
  const plays = [last];
  for (let each = turn; each.play; each = each.previous!) plays.push(each.play);
  return plays.reverse();
}

const key = [0, 0];

/** A search for wins with so many pieces, and at most so much effort. It can stop and go on. */
export class Search {
  readonly #positions: Positions;
  readonly #failures: HashTable;
  readonly #deal: Deal;
  readonly #pieces: number;
  readonly #effort: Effort;
  #turn: Turn | null = null;
  #starts: Iterator<Stack>;
  /** The round's width, and how many starts it has tried. Each after the first is a discrepancy. */
  #width: number;
  #startsTried = 0;
  #isRoundUnfinished = false;

  constructor(memory: Memory, deal: Deal, pieces: number, effort: Effort) {
    this.#positions = memory.positions;
    this.#failures = memory.failures;
    this.#deal = deal;
    this.#pieces = pieces;
    this.#effort = effort;
    this.#starts = memory.positions.aim.starts(pieces);
    this.#width = memory.positions.aim.isOpenAbove || pieces > 7 ? 1 : PLENTY;
  }

  /** Goes on until the next win, or until no other is left, or for about so many looks. */
  run(looks: number): Play[] | "impossible" | "unknown" {
    const positions = this.#positions;
    const end = positions.looks + looks;
    while (positions.looks < end) {
      const turn = this.#turn;
      if (!turn) {
        if (!this.#start()) return "impossible";
      } else if (turn.untried.length === 0 || turn.tried === turn.width) {
        this.#leave(turn);
      } else {
        const play = takeBest(turn.untried);
        if (!positions.canTake(play.from, play.offer, play.step)) continue;
        if (positions.costOf(play.step) === WON) return playsUpTo(play, turn);
        this.#follow(turn, play);
      }
    }
    return "unknown";
  }

  /** Moves on to the next start, or the next round. Returns false if all has been tried. */
  #start(): boolean {
    const { aim } = this.#positions;
    const next = this.#starts.next();
    if (!next.done && this.#startsTried < this.#width) {
      const width = this.#width === PLENTY ? PLENTY : this.#width - this.#startsTried;
      this.#startsTried++;
      const position = this.#positions.start(next.value, this.#pieces);
      const { tucks, holds } = this.#effort;
      if (position) this.#enter(null, position, this.#deal, this.#pieces, tucks, holds, width);
      return true;
    }
    if (next.done && !this.#isRoundUnfinished) return false;
    this.#starts = aim.starts(this.#pieces);
    this.#startsTried = 0;
    this.#isRoundUnfinished = false;
    this.#width = Math.ceil(1.3 * this.#width);
    return true;
  }

  #follow(turn: Turn, play: Play): void {
    const { from, offer, step } = play;
    const tucks = turn.tucks - Number(this.#positions.isTuck(step));
    const holds = turn.holds - Number(offer.holds);
    const width = turn.width === PLENTY ? PLENTY : turn.width - turn.tried;
    turn.tried++;
    const position = this.#positions.after(from, step);
    this.#enter(play, position, offer.next(), turn.pieces - 1, tucks, holds, width);
  }

  /** Begins a turn, unless it has failed before with as much allowed. */
  #enter(
    play: Play | null,
    position: Position,
    deal: Deal,
    pieces: number,
    tucksLeft: number,
    holdsLeft: number,
    width: number,
  ): void {
    this.#positions.looks++;
    // A turn spends one of each at most, so any more make no difference.
    const tucks = Math.min(tucksLeft, pieces);
    const holds = Math.min(holdsLeft, pieces);
    const failures = this.#failures;
    key[0] = position;
    key[1] = deal.id;
    const failure = failures.recordFor(key, key.length);
    const failedWidth = failures.get(failure, WIDTH);
    const hadAsMuch =
      failures.get(failure, TUCKS) >= tucks && failures.get(failure, HOLDS) >= holds;
    if (hadAsMuch && failedWidth >= width) {
      if (failedWidth !== PLENTY) this.#noteUnfinished();
      return;
    }
    const untried = this.#playsAt(position, deal, tucks > 0, holds > 0);
    this.#turn = {
      previous: this.#turn,
      play,
      pieces,
      failure,
      untried,
      tucks,
      holds,
      width,
      tried: 0,
      isUnfinished: false,
    };
  }

  /** Notes that a turn has failed, and goes back to the one before. */
  #leave(turn: Turn): void {
    const isUnfinished = turn.isUnfinished || turn.untried.length > 0;
    this.#failures.set(turn.failure, TUCKS, turn.tucks);
    this.#failures.set(turn.failure, HOLDS, turn.holds);
    this.#failures.set(turn.failure, WIDTH, isUnfinished ? turn.width : PLENTY);
    this.#turn = turn.previous;
    if (isUnfinished) this.#noteUnfinished();
  }

  #noteUnfinished(): void {
    if (this.#turn) this.#turn.isUnfinished = true;
    else this.#isRoundUnfinished = true;
  }

  #playsAt(from: Position, deal: Deal, mayTuck: boolean, mayHold: boolean): Play[] {
    const positions = this.#positions;
    const plays: Play[] = [];
    if (deal.ts < positions.spinsLeft(from)) return plays;
    for (const offer of deal.offers) {
      if (offer.holds && !mayHold) break;
      // A piece that has no room to come in ends the game before it can be held.
      if (!positions.canEnter(from, offer)) break;
      const first = positions.firstStep(from, offer);
      const end = positions.endOf(first);
      for (let step = first; step < end; step += STEP_SIZE) {
        const isTuck = positions.isTuck(step);
        if (isTuck && !mayTuck) continue;
        const cost =
          positions.costOf(step) + (isTuck ? COSTS.tuck : 0) + (offer.holds ? COSTS.hold : 0);
        plays.push({ from, offer, step, cost });
      }
    }
    return plays;
  }
}
