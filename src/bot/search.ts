// Finding a short win: the search is run for one number of pieces after another, the fewest first.
import { type Game, locksLeft } from "../engine/game.ts";
import type { GoalKind } from "../engine/goals.ts";
import { spawn } from "../engine/spawn.ts";
import type { Aim } from "./aim.ts";
import { easiest, firstWin } from "./attempts.ts";
import { Dealer, lettersToCome } from "./deals.ts";
import { isSmall, type Play } from "./explore.ts";
import { linesAim } from "./lines.ts";
import { Memory } from "./memory.ts";
import { pictureAim } from "./picture.ts";
import { afterHold, type Placement, placementAt, withHold } from "./placements.ts";
import { cellsKeyOf } from "./places.ts";
import type { Positions } from "./positions.ts";
import { routesOf } from "./reach.ts";
import type { Work } from "./work.ts";

export type Verdict = "solved" | "impossible" | "unknown";

/** A solution, a turn at a time. */
export interface Plan {
  readonly result: Verdict;
  readonly turns: readonly Placement[];
}

export const DEFAULT_LIMIT = 1_000_000;
/** How many looks a shorter win is worth, when a longer one may do. */
const PATIENCE = { small: 400_000, other: 50_000, morePerPiece: 300 };
/** How many more pieces than the fewest possible are worth a try. */
const HORIZON = 60;
/** Each turn of a win takes memory, so no longer one is looked for. It is enough for 500 lines. */
const MOST_PIECES = 1300;

/** How each goal is searched. Null for one that no placement wins. */
const AIMS: Readonly<Record<GoalKind, ((game: Game) => Aim) | null>> = {
  lines: linesAim,
  time: null,
  clear: pictureAim,
  shape: pictureAim,
};

/** Whether a game is a puzzle to solve. A race to a number of lines isn't, without a limit. */
export function isSolvable({ settings: { goal, clears, pieceLimit } }: Game): boolean {
  if (!goal) return clears.length > 0;
  const isRace = goal.kind === "lines" && pieceLimit === null && clears.length === 0;
  return AIMS[goal.kind] !== null && !isRace;
}

/** The aim of a game that `isSolvable`. */
export function aimOf(game: Game): Aim {
  return AIMS[game.settings.goal?.kind ?? "lines"]!(game);
}

/** Where pieces may go anywhere, the search with the most of them finds the shorter wins too. */
export function countsForAnyWin(aim: Aim, counts: number[]): number[] {
  return aim.isOpen ? counts.slice(-1) : counts;
}

/** A win's placements. Only these few are worth the cost of their actions. */
export function placementsOf(start: Game, positions: Positions, win: readonly Play[]): Placement[] {
  const turns: Placement[] = [];
  for (const { offer, step } of win) {
    const dealt = spawn(turns.at(-1)?.game ?? start);
    if (dealt.table.result) break;
    const game = offer.holds ? afterHold(dealt)! : dealt;
    const cells = cellsKeyOf(positions.placeOf(step));
    const routes = positions.isSpin(step) ? routesOf(game).spins : routesOf(game, cells).plainest;
    const placement = placementAt(game, routes.get(cells)!);
    turns.push(offer.holds ? withHold(placement) : placement);
  }
  return turns;
}

/**
 * `solve`, a little at a time, for a game that `isSolvable`. With `anyWin` it gives the first
 * win that it finds, which is quicker than finding the shortest and easiest.
 */
export function* solving(
  given: Game,
  limit: number = DEFAULT_LIMIT,
  { anyWin = false } = {},
): Work<Plan> {
  const game = spawn(given);
  if (game.table.result === "goal") return { result: "solved", turns: [] };
  if (!game.active) return { result: "impossible", turns: [] };
  const aim = aimOf(game);
  const allowed = aim.counts.filter((pieces) => pieces <= locksLeft(game));
  let counts = allowed.filter((pieces) => pieces <= Math.min(allowed[0]! + HORIZON, MOST_PIECES));
  let result: Verdict = counts.length < allowed.length ? "unknown" : "impossible";
  if (anyWin) counts = countsForAnyWin(aim, counts);
  let looksLeft = limit;
  let stride = 1;
  while (counts.length > 0 && looksLeft > 0) {
    const pieces = counts[0]!;
    const memory = new Memory(game, aim);
    const deal = new Dealer(game).firstDeal(lettersToCome(game, pieces), pieces);
    const patience =
      PATIENCE[isSmall(aim, pieces) ? "small" : "other"] + PATIENCE.morePerPiece * pieces;
    const looks = counts.length > 1 ? Math.min(patience, looksLeft) : looksLeft;
    const win = yield* firstWin(memory, deal, pieces, looks);
    if (Array.isArray(win)) {
      const best = anyWin ? win : yield* easiest(memory, deal, win);
      return { result: "solved", turns: placementsOf(game, memory.positions, best) };
    }
    looksLeft -= memory.positions.looks;
    // Each failure to decide lengthens the stride, but never past the last count.
    counts = counts.slice(Math.max(1, Math.min(stride, counts.length - 1)));
    if (win === "unknown") {
      result = "unknown";
      stride *= 2;
    }
  }
  return { result: counts.length > 0 ? "unknown" : result, turns: [] };
}
