// Finding a short win: the search is run for one number of pieces after another, the fewest first.
import { type Game, locksLeft } from "../engine/game.ts";
import type { GoalKind } from "../engine/goals.ts";
import { spawn } from "../engine/spawn.ts";
import type { Aim } from "./aim.ts";
import { type Deal, Dealer, lettersToCome } from "./deals.ts";
import { ANY_EFFORT, type Effort, Memory, type Play, Search } from "./explore.ts";
import { linesAim } from "./lines.ts";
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
/** How many looks a shorter win is worth, and an easier one, when a lesser one may do. */
const PATIENCE = { shorter: 50_000, easier: 12_000, easierIfShort: 100_000, morePerPiece: 300 };
/** A win of up to so many pieces is short: nearly always, every other can be tried. */
const SHORT = 7;
/** How many more pieces than the fewest possible are worth a try. */
const HORIZON = 60;

/** So many looks take a millisecond or two. */
const LOOKS_PER_YIELD = 5000;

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

/** The first win with so many pieces and so much effort, unless the looks or the memory run out. */
export function* attempt(
  memory: Memory,
  deal: Deal,
  pieces: number,
  effort: Effort,
  looks: number,
): Work<Play[] | "impossible" | "unknown"> {
  const { positions } = memory;
  const search = new Search(memory, deal, pieces, effort);
  const end = positions.looks + looks;
  while (positions.looks < end && !memory.isFull) {
    const found = search.run(Math.min(LOOKS_PER_YIELD, end - positions.looks));
    if (found !== "unknown") return found;
    yield;
  }
  return "unknown";
}

/** Of the wins that are as short as this one, that with the fewest tucks, and then the fewest Holds. */
function* easiest(memory: Memory, deal: Deal, first: Play[]): Work<Play[]> {
  const pieces = first.length;
  const patience = pieces <= SHORT ? PATIENCE.easierIfShort : PATIENCE.easier;
  let win = first;
  const effortOfWin = (): Effort => ({
    tucks: win.filter(({ step }) => memory.positions.isTuck(step)).length,
    holds: win.filter(({ offer }) => offer.holds).length,
  });

  /** Lowers one part of the effort, while the other stays within `most`. */
  function* lower(part: keyof Effort, most: Effort): Work<void> {
    const end = memory.positions.looks + patience + PATIENCE.morePerPiece * pieces;
    // A binary search, which starts at 0 because that is the quickest to try.
    let least = 0;
    while (least < effortOfWin()[part] && memory.positions.looks < end) {
      const count = least && Math.floor((least + effortOfWin()[part] - 1) / 2);
      const looks = Math.ceil((end - memory.positions.looks) / 2);
      const found = yield* attempt(memory, deal, pieces, { ...most, [part]: count }, looks);
      if (Array.isArray(found)) win = found;
      else least = count + 1;
    }
  }

  yield* lower("tucks", ANY_EFFORT);
  yield* lower("holds", effortOfWin());
  return win;
}

/** A win's placements. Only these few are worth the cost of their actions. */
export function placementsOf(start: Game, positions: Positions, win: readonly Play[]): Placement[] {
  const turns: Placement[] = [];
  for (const { offer, step } of win) {
    const dealt = spawn(turns.at(-1)?.game ?? start);
    if (dealt.table.result) break;
    const game = offer.holds ? afterHold(dealt)! : dealt;
    const routes = routesOf(game)[positions.isSpin(step) ? "spins" : "plainest"];
    const placement = placementAt(game, routes.get(cellsKeyOf(positions.placeOf(step)))!);
    turns.push(offer.holds ? withHold(placement) : placement);
  }
  return turns;
}

/**
 * `solve`, a little at a time, for a game that `isSolvable`. With `anyWin` it gives the first of the
 * shortest wins that it finds, which is quicker.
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
  let counts = allowed.filter((pieces) => pieces <= allowed[0]! + HORIZON);
  let result: Verdict = counts.length < allowed.length ? "unknown" : "impossible";
  let looksLeft = limit;
  let stride = 1;
  while (counts.length > 0 && looksLeft > 0) {
    const pieces = counts[0]!;
    const memory = new Memory(game, aim);
    const deal = new Dealer(game).firstDeal(lettersToCome(game, pieces), pieces);
    const patience = PATIENCE.shorter + PATIENCE.morePerPiece * pieces;
    const looks = counts.length > 1 ? Math.min(patience, looksLeft) : looksLeft;
    const win = yield* attempt(memory, deal, pieces, ANY_EFFORT, looks);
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
