// The one search. It dives: it takes the most promising play, turn after turn, until it wins or is
// stuck. Backing up a turn at a time would keep it for long under a poor early play, so it goes in
// rounds. In each, it dives again from every turn so far, by that turn's next best play.
import { WON } from "./aim.ts";
import { type Deal, hasTs, type Offer } from "./deals.ts";
import { canEnter, type Position, type Positions, type Step } from "./positions.ts";

/** One piece, played to one place. */
export interface Play {
  readonly offer: Offer;
  readonly step: Step;
}

interface Turn {
  readonly position: Position;
  readonly deal: Deal;
  /** The turn before this one, and the play that was made there. The first turn has none. */
  readonly from: { readonly turn: Turn; readonly play: Play } | null;
  /** The most promising is last. */
  readonly untried: Play[];
  /** How many of its plays aren't yet known to lose. */
  hopes: number;
}

/** Stands for one search. Later searches skip all that a failed one has met. */
export interface Search {
  hasFailed: boolean;
}

const FAILED: Search = { hasFailed: true };

function playsAt(positions: Positions, position: Position, deal: Deal): Play[] {
  const plays: Play[] = [];
  if (!hasTs(deal, positions.aim.spinsLeft(position.tally), position.pieces)) return plays;
  for (const offer of deal.offers) {
    // A piece that has no room to come in ends the game before it can be held.
    if (!canEnter(offer, position.stack)) break;
    for (const step of positions.stepsFrom(position, offer)) plays.push({ offer, step });
  }
  return plays.sort((a, b) => a.step.to.cost - b.step.to.cost).reverse();
}

/** Notes a turn with no hope left, and each earlier one whose last hope it was. */
function noteLosses(last: Turn): void {
  for (let turn: Turn | undefined = last; turn?.hopes === 0; turn = turn.from?.turn) {
    turn.deal.met.set(turn.position, FAILED);
    if (turn.from) turn.from.turn.hopes--;
  }
}

function playsOfWin(last: Turn["from"]): Play[] {
  const plays: Play[] = [];
  for (let from = last; from; from = from.turn.from) plays.push(from.play);
  return plays.reverse();
}

/** Yields each win that it finds with so many pieces, and null after each step of its work. */
export function* explore(
  positions: Positions,
  firstDeal: Deal,
  pieces: number,
): Generator<Play[] | null, void> {
  const search: Search = { hasFailed: false };
  let open: Turn[] = [];

  /** Null if this search has come here before, by other plays. */
  function turnAt(position: Position, deal: Deal, from: Turn["from"]): Turn | null {
    const earlier = deal.met.get(position);
    if (earlier === search) return null;
    deal.met.set(position, search);
    const untried = earlier?.hasFailed ? [] : playsAt(positions, position, deal);
    const turn = { position, deal, from, untried, hopes: untried.length };
    noteLosses(turn);
    return turn;
  }

  const starts = positions.aim.starts(pieces);
  for (let next = starts.next(); !next.done || open.length > 0; next = starts.next()) {
    yield null;
    // One more start joins each round. The latest turns go first, since their dives are shortest.
    const start = !next.done && positions.at({ stack: next.value, pieces, lines: 0, tally: 0 });
    const round: (Turn | null)[] = open.sort((a, b) => a.position.pieces - b.position.pieces);
    if (start) round.push(turnAt(start, firstDeal, null));
    open = [];
    for (let turn of round) {
      while (turn?.untried.length) {
        open.push(turn);
        const play = turn.untried.pop()!;
        const from = { turn, play };
        const isWin = play.step.to.cost === WON;
        turn = isWin ? null : turnAt(play.step.to, play.offer.next(), from);
        yield isWin ? playsOfWin(from) : null;
      }
    }
  }
  search.hasFailed = true;
}
