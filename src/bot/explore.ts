// The one search: depth first, with the most promising move first. A plain one would be stuck for
// long under a poor early move, so each pass has a slack. Taking the second best move spends 1 of
// it, the third 2, and so on. The slack doubles until a pass leaves no move out.
import { WON } from "./aim.ts";
import { type Deal, FORESIGHT, type Offer } from "./deals.ts";
import { canEnter, type Position, type Positions, type Step } from "./positions.ts";

/** One piece, played to one place. */
export interface Play {
  readonly offer: Offer;
  readonly step: Step;
}

/** A turn that the search is in the middle of. */
interface Turn {
  readonly position: Position;
  readonly deal: Deal;
  readonly slack: number;
  readonly plays: Play[];
  /** How many of the plays have been tried. */
  tried: number;
  /** Whether nothing that follows from them was left out for lack of slack. */
  isWhole: boolean;
}

const FIRST_SLACK = 3;

/** Whether the pieces that a position needs are among those that can still be played. */
function hasPiecesFor(positions: Positions, position: Position, { letters }: Deal): boolean {
  if (position.pieces > FORESIGHT) return true;
  position.needs ??= positions.aim.needs(position);
  if (!position.needs) return true;
  let left = letters.slice(0, position.pieces + 1);
  for (const letter of position.needs) {
    if (!left.includes(letter)) return false;
    left = left.replace(letter, "");
  }
  return true;
}

function playsFrom(positions: Positions, position: Position, deal: Deal): Play[] {
  const plays: Play[] = [];
  if (!hasPiecesFor(positions, position, deal)) return plays;
  for (const offer of deal.offers) {
    if (offer.holds && !canEnter(deal.offers[0]!, position.stack)) continue;
    for (const step of positions.stepsFrom(position, offer)) plays.push({ offer, step });
  }
  return plays;
}

/** Moves the cheapest untried play up behind the tried ones. Few are tried, so a sort costs more. */
function nextPlay({ plays, tried }: Turn): Play | undefined {
  let best = tried;
  for (let index = tried + 1; index < plays.length; index++) {
    if (plays[index]!.step.to.cost < plays[best]!.step.to.cost) best = index;
  }
  if (best > tried) [plays[tried], plays[best]] = [plays[best]!, plays[tried]!];
  return plays[tried];
}

/** One pass from one position. It returns whether nothing was left out. */
function* pass(
  positions: Positions,
  start: Position,
  deal: Deal,
  slack: number,
): Generator<Play[] | null, boolean> {
  const path: Turn[] = [];
  let isWhole = true;
  function enter(position: Position, deal: Deal, slack: number): void {
    const plays = playsFrom(positions, position, deal);
    path.push({ position, deal, slack, plays, tried: 0, isWhole: true });
  }
  enter(start, deal, slack);
  while (path.length > 0) {
    const turn = path.at(-1)!;
    const play = nextPlay(turn);
    const slack = turn.slack - turn.tried++;
    if (!play || slack < 0) {
      isWhole = turn.isWhole && !play;
      turn.deal.searched.set(turn.position, isWhole ? Infinity : turn.slack);
      path.pop();
      if (!isWhole && path.length > 0) path.at(-1)!.isWhole = false;
    } else if (play.step.to.cost === WON) {
      yield path.map(({ plays, tried }) => plays[tried - 1]!);
    } else {
      const next = play.offer.next();
      const before = next.searched.get(play.step.to) ?? -1;
      if (before < slack) {
        enter(play.step.to, next, slack);
        yield null;
      } else if (before < Infinity) turn.isWhole = false;
    }
  }
  return isWhole;
}

/** Yields each win that it finds with so many pieces, and null after each step of its work. */
export function* explore(
  positions: Positions,
  deal: Deal,
  pieces: number,
): Generator<Play[] | null, void> {
  for (let slack = FIRST_SLACK, isWhole = false; !isWhole; slack *= 2) {
    isWhole = true;
    // The choice of a start spends slack as the choice of a move does.
    let slackLeft = slack;
    for (const stack of positions.aim.starts(pieces)) {
      yield null;
      if (slackLeft < 0) {
        isWhole = false;
        break;
      }
      const start = positions.at({ stack, pieces, lines: 0, tally: 0 });
      if (start && !(yield* pass(positions, start, deal, slackLeft--))) isWhole = false;
    }
  }
}
