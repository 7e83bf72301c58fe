import * as v from "valibot";
import { checkedGame } from "../engine/checked.ts";
import type { Game } from "../engine/game.ts";
import { fields, parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import type { Move } from "./reach.ts";
import { isSolvable, solving, type Verdict } from "./search.ts";
import { finishNow } from "./work.ts";

export interface Solution {
  readonly result: Verdict;
  /** They win when played with gravity off and no clearing pause. Empty unless it is solved. */
  readonly actions: readonly Move[];
}

export interface SolveOptions {
  /** How many positions the search may play on from, before it gives up with `unknown`. */
  readonly limit?: number;
}

const optionsSchema = fields({ limit: v.nullish(wholeNumber(1, 1_000_000_000)) });

/** Searches for a win, with Hold. The game needs `pieces`, and any goal but `time`. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  const { goal, pieces } = checkedGame(game).settings.setup;
  const { limit } = parseOrThrow(optionsSchema, options, "options");
  if (pieces === undefined) throw new Refusal("pieces", pieces, "given, so that a search can end");
  if (!isSolvable(game)) throw new Refusal("goal", goal, "lines:N, clear or shape");
  const { result, turns } = finishNow(solving(game, limit ?? undefined));
  return { result, actions: turns.flatMap((turn) => turn.actions) };
}
