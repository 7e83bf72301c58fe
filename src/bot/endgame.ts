// Most of a search is spent on its last few pieces, and nearly all of that fails. When only plain
// drops are allowed, trying those pieces afresh is quicker than storing each position on the way.
import { countClear, LOST, newStanding, type Standing, WON } from "./aim.ts";
import type { Deal, Offer } from "./deals.ts";
import { findPlaces, isCovered, playInto, type Place } from "./places.ts";
import type { Positions } from "./positions.ts";

/** How many pieces the endgame has, at most. */
export const ENDGAME = 4;

/** Scratch space for each number of pieces that are left. */
const scratch = Array.from({ length: ENDGAME + 1 }, () => ({
  places: [] as Place[],
  after: newStanding(),
}));

/** False only if no plain drops with so many Holds can win. It is for an aim that isn't open. */
export function mayWinByDrops(
  positions: Positions,
  standing: Standing,
  deal: Deal,
  holds: number,
): boolean {
  if (positions.aim.spinsLeft(standing.tally) > 0) return true;
  for (const offer of deal.offers) {
    const holdsLeft = offer.holds ? holds - 1 : holds;
    if (holdsLeft >= 0 && mayWinWith(positions, standing, offer, holdsLeft)) return true;
  }
  return false;
}

function mayWinWith(positions: Positions, before: Standing, offer: Offer, holds: number): boolean {
  // Close under the spawn, a piece can slide under a block with no need to be lowered.
  if (before.stack.length > offer.clearance) return true;
  const { aim } = positions;
  const { places, after } = scratch[before.pieces]!;
  const count = findPlaces(places, before.stack, offer.kind, aim);
  positions.looks += 1 + count;
  for (let index = 0; index < count; index++) {
    const place = places[index]!;
    if (isCovered(place)) continue;
    const rows = playInto(after, before, place);
    if (rows > 0 && !countClear(aim, after, rows, false)) continue;
    const rating = aim.rate(after, false);
    if (rating === LOST) continue;
    if (rating === WON || mayWinByDrops(positions, after, offer.next(), holds)) return true;
  }
  return false;
}
