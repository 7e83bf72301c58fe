import * as v from "valibot";
import { checkedGame } from "../engine/checked.ts";
import type { Game } from "../engine/game.ts";
import { fields, parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import type { Move } from "../engine/moves.ts";
import { isSolvable, solving, type Verdict } from "./search.ts";
import { finishNow } from "./work.ts";

export interface Solution {
  readonly result: Verdict;
  /** They win when played with gravity off and no clearing pause. Empty unless it is solved. */
  readonly actions: readonly Move[];
}

export interface SolveOptions {
  /** How many positions the search may look at, before it gives up with `unknown`. */
  readonly limit?: number;
}

const optionsSchema = fields({ limit: v.nullish(wholeNumber(1, 1_000_000_000)) });

/** Returns the game, or throws a `Refusal` if it has nothing to solve. */
export function checkSolvable(game: Game): Game {
  if (isSolvable(game)) return game;
  const { goal, setup } = game.settings;
  if (goal?.kind === "lines") throw new Refusal("pieces", undefined, "given, for a goal of lines");
  throw new Refusal("goal", setup.goal, "one that placing pieces can meet, such as clear");
}

/** Searches for the win with the fewest pieces, then the fewest tucks and spins, then Holds. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  checkSolvable(checkedGame(game));
  const { limit } = parseOrThrow(optionsSchema, options, "options");
  const { result, turns } = finishNow(solving(game, limit ?? undefined));
  return { result, actions: turns.flatMap((turn) => turn.actions) };
}
