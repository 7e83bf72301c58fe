// Which of two results is the better.
import type { Game } from "../../engine/game.ts";
import type { GoalKind } from "../../engine/goals.ts";
import type { Context } from "../../machine/context.ts";

const RANKED_BY: Readonly<Record<GoalKind, "time" | "score">> = {
  lines: "time",
  time: "score",
  clear: "score",
  shape: "score",
};

/** Whether the least time is best in this game, and not the highest score. */
export function isRace({ settings: { goal } }: Game): boolean {
  return goal !== null && RANKED_BY[goal.kind] === "time";
}

/** The game's result so far, if it is better than `best`. A race has one only once it is won. */
export function improvement({ game, now }: Context, best: number | null): number | null {
  if (!isRace(game)) return game.score > (best ?? 0) ? game.score : null;
  const isWon = game.table.result === "goal";
  return isWon && now < (best ?? Infinity) ? now : null;
}
