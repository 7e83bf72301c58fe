// The one search: depth first, with the most promising play first. On its own that would stay for
// long under a poor early play, so it goes in rounds, as a limited discrepancy search. Taking a
// turn's second best play is one discrepancy, its third best two, and each round allows more.
import { type Aim, WON } from "./aim.ts";
import type { Deal, Offer } from "./deals.ts";
import { ENDGAME, mayWinByDrops } from "./endgame.ts";
import { type Allowance, type Effort, type Failures, type Memory, PLENTY } from "./memory.ts";
import { type Position, type Positions, type Step, STEP_SIZE } from "./positions.ts";
import type { Stack } from "./stack.ts";

/** One piece, played to one place. */
export interface Play {
  readonly from: Position;
  readonly offer: Offer;
  readonly step: Step;
  /** The lower, the sooner it is tried. */
  readonly cost: number;
}

/** A win, or why there is none: `unknown` if the search stopped early. */
export type Found = Play[] | "impossible" | "unknown";

/** Decides which wins are found first. */
export interface Strategy {
  /** What a tuck and a Hold add to a play's cost. */
  readonly tuckCost: number;
  readonly holdCost: number;
  /** Whether a small puzzle is searched in rounds too. */
  readonly alwaysInRounds: boolean;
}

/** The first win to be found is an easy one. */
const EASY_FIRST: Strategy = { tuckCost: 8, holdCost: 2, alwaysInRounds: false };

/** How much wider each round is than the last. */
const WIDENING = 1.3;

/** A win of up to so many pieces is short. */
export const SHORT = 7;

/** Whether there are so few plays that all can soon be tried, with no need for rounds. */
export function isSmall(aim: Aim, pieces: number): boolean {
  return !aim.isOpen && pieces <= SHORT;
}

/** A turn on the line of play that is being tried. Its allowance is what is left to spend. */
interface Turn extends Allowance {
  readonly previous: Turn | null;
  /** The play that led here. The first turn has none. */
  readonly play: Play | null;
  readonly pieces: number;
  /** Its record among the failures. */
  readonly failure: number;
  readonly untried: Play[];
  tried: number;
  /** Whether a play here, or in a later turn, was left for another round. */
  isUnfinished: boolean;
}

/** Takes the first play of least cost out of a list. Most turns try few, so a sort is slower. */
function takeBest(plays: Play[]): Play {
  let best = 0;
  for (let index = 1; index < plays.length; index++) {
    if (plays[index]!.cost < plays[best]!.cost) best = index;
  }
  return plays.splice(best, 1)[0]!;
}

function playsUpTo(last: Play, turn: Turn): Play[] {
  const plays = [last];
  for (let each = turn; each.play; each = each.previous!) plays.push(each.play);
  return plays.reverse();
}

/** What is left of a width after so many discrepancies. */
const narrowed = (width: number, discrepancies: number): number =>
  width === PLENTY ? PLENTY : width - discrepancies;

/** A search for wins with so many pieces, and at most so much effort. It can stop and go on. */
export class Search {
  readonly #positions: Positions;
  readonly #failures: Failures;
  readonly #deal: Deal;
  readonly #pieces: number;
  readonly #effort: Effort;
  readonly #strategy: Strategy;
  #turn: Turn | null = null;
  #starts: Iterator<Stack>;
  /** The round's width, and how many starts it has tried. Each after the first is a discrepancy. */
  #width: number;
  #startsTried = 0;
  #isRoundUnfinished = false;

  constructor(memory: Memory, deal: Deal, pieces: number, effort: Effort, strategy = EASY_FIRST) {
    this.#positions = memory.positions;
    this.#failures = memory.failures;
    this.#deal = deal;
    this.#pieces = pieces;
    this.#effort = effort;
    this.#strategy = strategy;
    this.#starts = memory.positions.aim.starts(pieces);
    const isInRounds = strategy.alwaysInRounds || !isSmall(memory.positions.aim, pieces);
    this.#width = isInRounds ? 1 : PLENTY;
  }

  /** Goes on until the next win, or until no other is left, or for about so many looks. */
  run(looks: number): Found {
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
      const width = narrowed(this.#width, this.#startsTried++);
      const position = this.#positions.start(next.value, this.#pieces);
      const allowance = { tucks: this.#effort.tucks, holds: this.#effort.holds, width };
      if (position) this.#enter(null, position, this.#deal, this.#pieces, allowance);
      return true;
    }
    if (next.done && !this.#isRoundUnfinished) return false;
    this.#starts = aim.starts(this.#pieces);
    this.#startsTried = 0;
    this.#isRoundUnfinished = false;
    this.#width = Math.ceil(WIDENING * this.#width);
    return true;
  }

  /** Makes a play, and goes on to the turn after it. */
  #follow(turn: Turn, play: Play): void {
    const positions = this.#positions;
    const { from, offer, step } = play;
    const pieces = turn.pieces - 1;
    // A turn spends one of each at most, so more than `pieces` makes no difference.
    const tucks = Math.min(pieces, turn.tucks - Number(positions.isTuck(step)));
    const holds = Math.min(pieces, turn.holds - Number(offer.holds));
    const width = narrowed(turn.width, turn.tried++);
    const deal = offer.next();
    const isEndgame = tucks === 0 && pieces <= ENDGAME && !positions.aim.isOpen;
    if (isEndgame) {
      const standing = positions.standingAfter(from, step);
      if (!mayWinByDrops(positions, standing, deal, holds)) return;
    }
    this.#enter(play, positions.after(from, step), deal, pieces, { tucks, holds, width });
  }

  /** Begins a turn, unless it has failed before with as much allowed. */
  #enter(
    play: Play | null,
    position: Position,
    deal: Deal,
    pieces: number,
    allowance: Allowance,
  ): void {
    this.#positions.looks++;
    const { tucks, holds, width } = allowance;
    const failure = this.#failures.recordFor(position, deal);
    const failedWidth = this.#failures.widthTried(failure, allowance);
    if (failedWidth >= width) {
      if (failedWidth !== PLENTY) this.#noteUnfinished();
      return;
    }
    const untried = this.#playsAt(position, deal, allowance);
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
    this.#failures.note(turn.failure, turn, isUnfinished ? turn.width : PLENTY);
    this.#turn = turn.previous;
    if (isUnfinished) this.#noteUnfinished();
  }

  #noteUnfinished(): void {
    if (this.#turn) this.#turn.isUnfinished = true;
    else this.#isRoundUnfinished = true;
  }

  /** The plays that the allowance leaves, and that don't lose at once. */
  #playsAt(from: Position, deal: Deal, { tucks, holds }: Allowance): Play[] {
    const positions = this.#positions;
    const { tuckCost, holdCost } = this.#strategy;
    const plays: Play[] = [];
    if (deal.ts < positions.spinsLeft(from)) return plays;
    for (const offer of deal.offers) {
      if (offer.holds && holds === 0) break;
      // A piece that has no room to come in ends the game before it can be held.
      if (!positions.canEnter(from, offer)) break;
      const first = positions.firstStep(from, offer);
      const end = positions.endOf(first);
      for (let step = first; step < end; step += STEP_SIZE) {
        const isTuck = positions.isTuck(step);
        if (isTuck && tucks === 0) continue;
        const costOfEffort = (isTuck ? tuckCost : 0) + (offer.holds ? holdCost : 0);
        plays.push({ from, offer, step, cost: positions.costOf(step) + costOfEffort });
      }
    }
    return plays;
  }
}
