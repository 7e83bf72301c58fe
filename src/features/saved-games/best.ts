// Which of two results is the better.
import { isRace } from "../../element/view/figures.ts";
import type { Game } from "../../engine/game.ts";
import type { GoalKind } from "../../engine/goals.ts";
import type { Context } from "../../machine/context.ts";

/** Whether a game with this goal counts only once it is won. Otherwise its score counts as it grows. */
const NEEDS_WIN: Readonly<Record<GoalKind, boolean>> = {
  lines: true,
  time: false,
  clear: true,
  shape: true,
};

function needsWin({ settings: { goal, clears } }: Game): boolean {
  return clears.length > 0 || (goal !== null && NEEDS_WIN[goal.kind]);
}

/** The game's result so far, if it is better than `best`. */
export function improvement({ game, now }: Context, best: number | null): number | null {
  if (needsWin(game) && game.table.result !== "goal") return null;
  if (isRace(game)) return now < (best ?? Infinity) ? now : null;
  return game.score > (best ?? 0) ? game.score : null;
}
