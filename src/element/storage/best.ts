// Which of two results is the better.
import type { Game } from "../../engine/game.ts";
import type { GoalKind } from "../../engine/goals.ts";
import type { Context } from "../../machine/context.ts";

const RANKED_BY: Readonly<Record<GoalKind, "time" | "score" | "winningScore">> = {
  lines: "time",
  time: "score",
  clear: "winningScore",
  shape: "winningScore",
};

/** Whether the least time is best in this game, and not the highest score. */
export function isRace({ settings: { goal } }: Game): boolean {
  return goal !== null && RANKED_BY[goal.kind] === "time";
}

/** Whether a game counts only once it is won. Otherwise its score counts as it grows. */
function needsWin({ settings: { goal, clears } }: Game): boolean {
  return clears.length > 0 || (goal !== null && RANKED_BY[goal.kind] !== "score");
}

/** The game's result so far, if it is better than `best`. */
export function improvement({ game, now }: Context, best: number | null): number | null {
  if (needsWin(game) && game.table.result !== "goal") return null;
  if (isRace(game)) return now < (best ?? Infinity) ? now : null;
  return game.score > (best ?? 0) ? game.score : null;
}
