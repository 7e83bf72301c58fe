// Searches for a given number of pieces: for any win, and then for the easiest.
import type { Aim } from "./aim.ts";
import type { Deal } from "./deals.ts";
import { ENDGAME } from "./endgame.ts";
import { type Found, isSmall, type Play, Search, SHORT } from "./explore.ts";
import { ANY_EFFORT, type Effort, type Memory } from "./memory.ts";
import type { Work } from "./work.ts";

/** So many looks take a millisecond or two. */
const LOOKS_PER_YIELD = 2000;

/** How many looks fewer tucks are worth, and as many again for fewer Holds. */
const PATIENCE = { small: 400_000, short: 100_000, long: 12_000, morePerPiece: 300 };

function patienceFor(aim: Aim, pieces: number): number {
  if (isSmall(aim, pieces)) return PATIENCE.small;
  return pieces <= SHORT ? PATIENCE.short : PATIENCE.long + PATIENCE.morePerPiece * pieces;
}

/** The first win with so many pieces and so much effort, unless the looks or the memory run out. */
export function* attempt(
  memory: Memory,
  deal: Deal,
  pieces: number,
  effort: Effort,
  looks: number,
): Work<Found> {
  const { positions } = memory;
  const search = new Search(memory, deal, pieces, effort);
  const end = positions.looks + looks;
  while (positions.looks < end && !memory.isFull) {
    const found = search.run(Math.min(LOOKS_PER_YIELD, end - positions.looks));
    if (found !== "unknown") return found;
    yield;
  }
  return "unknown";
}

/**
 * Some win with so many pieces, from a new memory. A small puzzle usually has one of plain drops and
 * few Holds, so those are tried first: `easiest` then has nothing left to do.
 */
export function* firstWin(memory: Memory, deal: Deal, pieces: number, looks: number): Work<Found> {
  const { positions } = memory;
  // With very few pieces, the whole search is over too soon for it to pay.
  const triesDropsFirst = isSmall(positions.aim, pieces) && pieces > ENDGAME;
  for (const holds of triesDropsFirst ? [0, 1, 2] : []) {
    const effort = { tucks: 0, holds };
    const found = yield* attempt(memory, deal, pieces, effort, looks - positions.looks);
    if (found !== "impossible") return found;
  }
  return yield* attempt(memory, deal, pieces, ANY_EFFORT, looks - positions.looks);
}

/** Of the wins as short as `first`, one with the fewest tucks, and then the fewest Holds. */
export function* easiest(memory: Memory, deal: Deal, first: Play[]): Work<Play[]> {
  const pieces = first.length;
  let win = first;
  const effortOfWin = (): Effort => ({
    tucks: win.filter(({ step }) => memory.positions.isTuck(step)).length,
    holds: win.filter(({ offer }) => offer.holds).length,
  });

  /** Lowers one part of the effort, while the other stays within `most`. */
  function* lower(part: keyof Effort, most: Effort): Work<void> {
    const end = memory.positions.looks + patienceFor(memory.positions.aim, pieces);
    // A binary search, which starts at 0 because that is the quickest to try.
    let least = 0;
    while (least < effortOfWin()[part] && memory.positions.looks < end) {
      const middle = Math.floor((least + effortOfWin()[part] - 1) / 2);
      const count = least === 0 ? 0 : middle;
      // One hard try mustn't use up the looks that an easier one needs.
      const looks = Math.ceil((end - memory.positions.looks) / 2);
      const found = yield* attempt(memory, deal, pieces, { ...most, [part]: count }, looks);
      if (Array.isArray(found)) win = found;
      else least = count + 1;
    }
  }

  yield* lower("tucks", ANY_EFFORT);
  yield* lower("holds", effortOfWin());
  return win;
}
