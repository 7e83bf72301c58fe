// How many of a puzzle's deals can be won.
import { createGame, type Game, startGame } from "../engine/game.ts";
import { LETTERS } from "../engine/pieces.ts";
import type { Setup } from "../engine/setup.ts";
import { Refusal } from "../shared/validation.ts";
import { dealer } from "./deals.ts";
import { Positions } from "./positions.ts";
import { aimOf, attempt, DEFAULT_LIMIT } from "./search.ts";
import { checkSolvable } from "./solve.ts";
import { finishNow, type Work } from "./work.ts";

export interface Chances {
  readonly wins: number;
  readonly total: number;
}

/** Most looks are at known positions, which take little more memory. */
const MOST_LOOKS = 20_000_000;

/** Every order of so many different pieces that begins with these. */
function orders(length: number, start: string = ""): string[] {
  if (start.length === length) return [start];
  return LETTERS.filter((next) => !start.includes(next)).flatMap((next) =>
    orders(length, start + next),
  );
}

function* counting(game: Game, pieces: number): Work<Chances> {
  const aim = aimOf(game);
  // All the queues share what is learnt about boards, and about the pieces that they end with.
  const searches = aim.counts
    .filter((count) => count <= pieces)
    .map((count) => ({ count, positions: new Positions(aim), dealOf: dealer() }))
    .reverse();
  const queues = orders(Math.min(pieces + 1, LETTERS.length));
  let wins = 0;
  for (const queue of queues) {
    const dealt = startGame({ ...game.settings.setup, queue });
    for (const { count, positions, dealOf } of searches) {
      // The positions that are kept count against each deal, so that memory stays within bounds.
      const limit = Math.min(positions.looks + DEFAULT_LIMIT - positions.size, MOST_LOOKS);
      const win = yield* attempt(positions, dealOf(dealt), count, limit);
      if (win === "unknown") {
        throw new Refusal("pieces", pieces, "fewer: this puzzle has too many ways to try");
      }
      if (win === "impossible") continue;
      wins++;
      break;
    }
    yield;
  }
  return { wins, total: queues.length };
}

/** `chances` as a generator, which does a little more of the work at each `next()`. */
export function chancesInSteps(setup: Setup): Work<Chances> {
  const game = createGame(setup);
  const { pieces, queue } = game.settings.setup;
  if (queue !== undefined)
    throw new Refusal("queue", queue, "left out, since every order is tried");
  if (!pieces || pieces > LETTERS.length) throw new Refusal("pieces", pieces, "from 1 to 7");
  return counting(checkSolvable(game), pieces);
}

/** How many orders of `pieces` + 1 different pieces, or of all seven, can be won. */
export function chances(setup: Setup): Chances {
  return finishNow(chancesInSteps(setup));
}
