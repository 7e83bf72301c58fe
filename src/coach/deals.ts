// Finding random pieces with which a puzzle can be won.
import { isSolvable, solving } from "../bot/search.ts";
import type { Work } from "../bot/work.ts";
import { startGame } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { randomName } from "../shared/text.ts";

/** A search gives up after this many deals, or this many that were too hard to settle. */
const MAX_DEALS = 2000;
const MAX_UNKNOWN = 5;

/** Whether a setup is a puzzle whose pieces are left to chance. */
export function needsDeal(setup: CleanSetup): boolean {
  return Boolean(setup.pieces) && !setup.queue && !setup.seed && isSolvable(startGame(setup));
}

/** A seed on which the puzzle can be won: the first, or else a random one. */
export function* winnableSeed(setup: CleanSetup, first: string): Work<string | null> {
  let unknown = 0;
  for (let deals = 0; deals < MAX_DEALS && unknown < MAX_UNKNOWN; deals++) {
    const seed = deals === 0 ? first : randomName();
    const { result } = yield* solving(startGame({ ...setup, seed }));
    if (result === "solved") return seed;
    if (result === "unknown") unknown++;
    yield;
  }
  return null;
}
