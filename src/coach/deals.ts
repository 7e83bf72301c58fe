// Finding random pieces with which a puzzle can be won.
import { DEFAULT_LIMIT, isSolvable, solving } from "../bot/search.ts";
import type { Work } from "../bot/work.ts";
import { startGame } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { randomName } from "../shared/text.ts";
import { withTimeLimit } from "./slices.ts";

/** Any search gives up after this many deals. */
const MAX_DEALS = 2000;

/** How hard to search. Time bounds it, because one deal can take 0.1 ms to settle, or a second. */
export interface Effort {
  /** Ms of work in all. */
  readonly ms: number;
  /** The solver's limit for each deal. */
  readonly limit: number;
}

/** For a search that nobody has asked for, as when a page loads. It passes over hard deals. */
export const QUICK: Effort = { ms: 1500, limit: 100_000 };

/** For a player who has pressed New Deal. */
export const THOROUGH: Effort = { ms: 6000, limit: DEFAULT_LIMIT };

/** Whether a setup is a puzzle whose pieces are left to chance. */
export function needsDeal(setup: CleanSetup): boolean {
  return Boolean(setup.pieces) && !setup.queue && !setup.seed && isSolvable(startGame(setup));
}

function* tryDeals(setup: CleanSetup, first: string, limit: number): Work<string | null> {
  for (let deals = 0; deals < MAX_DEALS; deals++) {
    const seed = deals === 0 ? first : randomName();
    const game = startGame({ ...setup, seed });
    const { result } = yield* solving(game, limit, { anyWin: true });
    if (result === "solved") return seed;
    yield;
  }
  return null;
}

/** A seed on which the puzzle can be won: the first, or else a random one. Null if none is found. */
export function winnableSeed(
  setup: CleanSetup,
  first: string,
  { ms, limit }: Effort = QUICK,
): Work<string | null> {
  return withTimeLimit(tryDeals(setup, first, limit), ms);
}
