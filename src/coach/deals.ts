// Finding random pieces with which a puzzle can be won.
import { isSolvable, solving } from "../bot/search.ts";
import type { Work } from "../bot/work.ts";
import { startGame } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { randomName } from "../shared/text.ts";

/**
 * The search for a deal runs when a page loads, so it must be short and use little memory.
 * It gives up after so many deals, or after so many steps of a millisecond or two in all.
 */
const MAX_DEALS = 2000;
const MAX_STEPS = 600;

/** The solver's limit for one deal. Trying another deal is quicker than settling a hard one. */
const LIMIT_PER_DEAL = 200_000;

/** Whether a setup is a puzzle whose pieces are left to chance. */
export function needsDeal(setup: CleanSetup): boolean {
  return Boolean(setup.pieces) && !setup.queue && !setup.seed && isSolvable(startGame(setup));
}

/** A seed on which the puzzle can be won: the first, or else a random one. */
export function* winnableSeed(setup: CleanSetup, first: string): Work<string | null> {
  let steps = 0;
  for (let deals = 0; deals < MAX_DEALS; deals++) {
    const seed = deals === 0 ? first : randomName();
    const search = solving(startGame({ ...setup, seed }), LIMIT_PER_DEAL);
    let step = search.next();
    while (!step.done) {
      if (++steps > MAX_STEPS) return null;
      yield;
      step = search.next();
    }
    if (step.value.result === "solved") return seed;
    yield;
  }
  return null;
}
