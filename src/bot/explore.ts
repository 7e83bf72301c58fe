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

/** The plays that lead to a turn, the last first. */
type Path = { readonly play: Play; readonly before: Path } | null;

interface Turn {
  readonly path: Path;
  /** The most promising is last. */
  readonly untried: Play[];
}

export interface Search {
  readonly positions: Positions;
  /** Whether it ran to its end with no win taken. Later searches can then skip all that it met. */
  readonly hasFailed: boolean;
}

function playsOf(last: Path): Play[] {
  const plays: Play[] = [];
  for (let path = last; path; path = path.before) plays.push(path.play);
  return plays.reverse();
}

/** The turn's plays, or none if it can't win or the search has been here by another path. */
function playsAt(search: Search, position: Position, deal: Deal): Play[] {
  const { positions } = search;
  const plays: Play[] = [];
  const earlier = deal.met.get(position);
  if (earlier === search || earlier?.hasFailed) return plays;
  deal.met.set(position, search);
  if (!hasTs(deal, positions.aim.spinsLeft(position.tally), position.pieces)) return plays;
  for (const offer of deal.offers) {
    // A piece that has no room to come in ends the game before it can be held.
    if (!canEnter(offer, position.stack)) break;
    for (const step of positions.stepsFrom(position, offer)) plays.push({ offer, step });
  }
  return plays.sort((a, b) => a.step.to.cost - b.step.to.cost).reverse();
}

/** Dives once from each turn, and returns the turns for the next round. */
function* round(search: Search, turns: Turn[]): Generator<Play[] | null, Turn[]> {
  const open: Turn[] = [];
  for (let turn of turns) {
    while (turn.untried.length > 0) {
      open.push(turn);
      const play = turn.untried.pop()!;
      const path = { play, before: turn.path };
      const isWin = play.step.to.cost === WON;
      turn = { path, untried: isWin ? [] : playsAt(search, play.step.to, play.offer.next()) };
      yield isWin ? playsOf(path) : null;
    }
  }
  return open;
}

/** Yields each win that it finds with so many pieces, and null after each step of its work. */
export function* explore(
  positions: Positions,
  deal: Deal,
  pieces: number,
): Generator<Play[] | null, void> {
  const search = { positions, hasFailed: false };
  let turns: Turn[] = [];
  // One more start joins each round.
  for (const stack of positions.aim.starts(pieces)) {
    yield null;
    const start = positions.at({ stack, pieces, lines: 0, tally: 0 });
    if (!start) continue;
    turns.push({ path: null, untried: playsAt(search, start, deal) });
    turns = yield* round(search, turns);
  }
  while (turns.length > 0) turns = yield* round(search, turns);
  search.hasFailed = true;
}
