// Finding random pieces with which a puzzle can be won.
import { isSolvable, solving } from "../bot/search.ts";
import type { Work } from "../bot/work.ts";
import { startGame } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { randomName } from "../shared/text.ts";
import { withTimeLimit } from "./slices.ts";

/**
 * The search for a deal runs when a page loads, so it must be short. It gives up after so many
 * deals, or after so many ms of its own work, because one deal can take 0.1 ms or a second.
 */
const MAX_DEALS = 2000;
const MAX_MS = 1500;

/** The solver's limit for one deal. Trying another deal is quicker than settling a hard one. */
const LIMIT_PER_DEAL = 200_000;

/** Whether a setup is a puzzle whose pieces are left to chance. */
export function needsDeal(setup: CleanSetup): boolean {
  return Boolean(setup.pieces) && !setup.queue && !setup.seed && isSolvable(startGame(setup));
}

function* tryDeals(setup: CleanSetup, first: string): Work<string | null> {
  for (let deals = 0; deals < MAX_DEALS; deals++) {
    const seed = deals === 0 ? first : randomName();
    const { result } = yield* solving(startGame({ ...setup, seed }), LIMIT_PER_DEAL);
    if (result === "solved") return seed;
    yield;
  }
  return null;
}

/** A seed on which the puzzle can be won: the first, or else a random one. Null if none is found. */
export function winnableSeed(setup: CleanSetup, first: string): Work<string | null> {
  return withTimeLimit(tryDeals(setup, first), MAX_MS);
}
