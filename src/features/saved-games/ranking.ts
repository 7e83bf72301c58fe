// Which of two results is the better. The best result and the ten best games share this measure.
import type { Result } from "../../engine/game.ts";
import type { GoalKind } from "../../engine/goals.ts";
import type { CleanSetup } from "../../engine/setup.ts";
import type { Context } from "../../machine/context.ts";
import type { SavedGame } from "./saved-game.ts";

/** Whether a game with this goal counts only once it is won. Otherwise its score counts as it grows. */
const NEEDS_WIN: Readonly<Record<GoalKind, boolean>> = {
  lines: true,
  time: false,
  clear: true,
  shape: true,
};

interface ResultSoFar {
  readonly score: number;
  readonly elapsed: number;
  readonly result: Result | null;
}

const goalKindOf = ({ goal }: CleanSetup): GoalKind | undefined => goal?.split(":")[0] as GoalKind;

/** Whether the aim is the least time, and not the highest score. */
export const isRaceSetup = (setup: CleanSetup): boolean => goalKindOf(setup) === "lines";

/** What games are compared by: a race's time, or else the score. Null if there is none yet. */
export function measureOf(
  setup: CleanSetup,
  { score, elapsed, result }: ResultSoFar,
): number | null {
  const kind = goalKindOf(setup);
  const needsWin = setup.clears !== undefined || (kind !== undefined && NEEDS_WIN[kind]);
  if (needsWin && result !== "goal") return null;
  return isRaceSetup(setup) ? elapsed : score || null;
}

/** For sorting: negative if `a` is the better measure. Any measure is better than none. */
function compareMeasures(setup: CleanSetup, a: number | null, b: number | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return isRaceSetup(setup) ? a - b : b - a;
}

/** The game's measure so far, if it is better than `best`. */
export function improvement({ game, now }: Context, best: number | null): number | null {
  const { setup } = game.settings;
  const value = measureOf(setup, { score: game.score, elapsed: now, result: game.table.result });
  return compareMeasures(setup, value, best) < 0 ? value : null;
}

/** Sorts the games of one list, best first. Of two equal games, the earlier one is better. */
export function sortByResult(games: readonly SavedGame[]): SavedGame[] {
  // A loaded game may have another goal than its list. It can't be measured against the others.
  const typical = games.find(({ unrankedReason }) => unrankedReason !== "loaded") ?? games[0];
  const setup = typical?.setup ?? {};
  const measure = (game: SavedGame): number | null =>
    game.setup.goal === setup.goal ? measureOf(setup, game) : null;
  return games.toSorted(
    (a, b) =>
      compareMeasures(setup, measure(a), measure(b)) ||
      b.lines - a.lines ||
      b.pieces - a.pieces ||
      a.playedAt - b.playedAt,
  );
}

/** Whether two setups have the same speed. A player's own speed has a best of its own. */
export function hasSamePace(a: CleanSetup, b: CleanSetup): boolean {
  return a.gravity === b.gravity && a.clearDelay === b.clearDelay;
}

/** The games of one list that hold a best: for each speed, the best one that may set it. */
export function recordHolders(games: readonly SavedGame[]): SavedGame[] {
  const ranked = sortByResult(games.filter(({ unrankedReason }) => unrankedReason === null));
  const bestAtPaceOf = ({ setup }: SavedGame): SavedGame | undefined =>
    ranked.find((other) => hasSamePace(other.setup, setup));
  return ranked.filter((game) => game === bestAtPaceOf(game));
}
