// Finding a short win: the search is run for one number of pieces after another, the fewest first.
import { type Game, locksLeft } from "../engine/game.ts";
import type { GoalKind } from "../engine/goals.ts";
import { spawn } from "../engine/spawn.ts";
import type { Aim } from "./aim.ts";
import { type Deal, dealer } from "./deals.ts";
import { explore, type Play } from "./explore.ts";
import { linesAim } from "./lines.ts";
import { pictureAim } from "./picture.ts";
import { afterHold, type Placement, placementAt, withHold } from "./placements.ts";
import { Positions } from "./positions.ts";
import { restingPoses } from "./reach.ts";
import type { Work } from "./work.ts";

export type Verdict = "solved" | "impossible" | "unknown";

/** A solution, a turn at a time. */
export interface Plan {
  readonly result: Verdict;
  readonly turns: readonly Placement[];
}

export const DEFAULT_LIMIT = 1_000_000;
/** How many looks a shorter win is worth, and one without Hold, when a lesser one may do. */
const PATIENCE = { shorter: 25_000, withoutHold: 8000, morePerPiece: 200 };
/** How many more pieces than the fewest possible are worth a try. */
const HORIZON = 60;

/** So many steps take a millisecond or two. */
const STEPS_PER_YIELD = 32;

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

/** The first win with so many pieces, unless the looks at `positions` pass `limit` first. */
export function* attempt(
  positions: Positions,
  deal: Deal,
  pieces: number,
  limit: number,
): Work<Play[] | "impossible" | "unknown"> {
  let steps = 0;
  for (const win of explore(positions, deal, pieces)) {
    if (win) return win;
    if (positions.looks > limit) return "unknown";
    if (++steps % STEPS_PER_YIELD === 0) yield;
  }
  return "impossible";
}

/** A win as short as this one that has no Hold, if one is soon found, or else this one. */
function* withoutHold(game: Game, positions: Positions, win: Play[]): Work<Play[]> {
  if (!win.some(({ offer }) => offer.holds)) return win;
  const limit = positions.looks + PATIENCE.withoutHold + PATIENCE.morePerPiece * win.length;
  const plain = yield* attempt(positions, dealer({ usesHold: false })(game), win.length, limit);
  return Array.isArray(plain) ? plain : win;
}

/** A win's placements. Only these few are worth the cost of their actions. */
export function placementsOf(start: Game, plays: readonly Play[]): Placement[] {
  const turns: Placement[] = [];
  for (const { offer, step } of plays) {
    const dealt = spawn(turns.at(-1)?.game ?? start);
    if (dealt.table.result) break;
    const game = offer.holds ? afterHold(dealt)! : dealt;
    const placement = placementAt(game, restingPoses(game).get(step.cells)!);
    turns.push(offer.holds ? withHold(placement) : placement);
  }
  return turns;
}

/** `solve`, a little at a time, for a game that `isSolvable`. */
export function* solving(given: Game, limit: number = DEFAULT_LIMIT): Work<Plan> {
  const game = spawn(given);
  if (game.table.result === "goal") return { result: "solved", turns: [] };
  if (!game.active) return { result: "impossible", turns: [] };
  const aim = aimOf(game);
  const allowed = aim.counts.filter((pieces) => pieces <= locksLeft(game));
  let counts = allowed.filter((pieces) => pieces <= allowed[0]! + HORIZON);
  let result: Verdict = counts.length < allowed.length ? "unknown" : "impossible";
  let looksLeft = limit;
  let stride = 1;
  while (counts.length > 0 && looksLeft > 0) {
    const pieces = counts[0]!;
    const positions = new Positions(aim);
    const patience = PATIENCE.shorter + PATIENCE.morePerPiece * pieces;
    const looks = counts.length > 1 ? Math.min(patience, looksLeft) : looksLeft;
    const win = yield* attempt(positions, dealer()(game), pieces, looks);
    if (Array.isArray(win)) {
      return {
        result: "solved",
        turns: placementsOf(game, yield* withoutHold(game, positions, win)),
      };
    }
    looksLeft -= positions.looks;
    // Each failure to decide lengthens the stride, but never past the last count.
    counts = counts.slice(Math.max(1, Math.min(stride, counts.length - 1)));
    if (win === "unknown") {
      result = "unknown";
      stride *= 2;
    }
  }
  return { result: counts.length > 0 ? "unknown" : result, turns: [] };
}
