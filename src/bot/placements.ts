// Where a piece can lock, and the actions that take it there.
import { checkedGame } from "../engine/checked.ts";
import type { Game } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import { lock } from "../engine/lock.ts";
import { type Move, rotate } from "../engine/moves.ts";
import { cellsOf } from "../engine/pieces.ts";
import { canHold, hold, spawn } from "../engine/spawn.ts";
import { type Pose, posed, routesOf, turnOf } from "./reach.ts";

/** One place for the active piece. */
export interface Placement {
  /** The four cells that it locks on, in reading order. */
  readonly cells: readonly Cell[];
  /** Whether the lock is a T-spin. */
  readonly spin: boolean;
  /** What puts it there while gravity is off. The last is `hardDrop`. */
  readonly actions: readonly Move[];
  /** The game after the lock, before the next piece spawns. */
  readonly game: Game;
}

/** What a lock needs to know of the last move, to tell a T-spin and a mini. */
type LastTurn = Pick<Game, "hasJustTurned" | "tookFifthKick">;

const NO_TURN: LastTurn = { hasJustTurned: false };

/** How that stands when the piece has come to this pose. */
function lastTurnAt(before: Game, { from, move }: Pose): LastTurn {
  if (!from) return before;
  const turn = turnOf(move);
  if (!turn) return NO_TURN;
  return rotate({ ...before, active: posed(before.active!, from) }, turn);
}

/** The placement at the end of one of the active piece's routes. */
export function placementAt(before: Game, end: Pose): Placement {
  const { settings, table, active } = before;
  const { softDropPoints, hardDropPoints } = settings.rules;
  const route: Pose[] = [];
  for (let pose = end; pose.from; pose = pose.from) route.push(pose);
  route.reverse();

  const actions: Move[] = [];
  let { score } = before;
  // The search skipped the empty rows over the stack. They belong to the piece's first fall.
  let skipped = route[0]!.from!.row - active!.row;
  let fallen = 0;
  for (const { move, row, from } of route) {
    if (move === "down" || move === "hardDrop") {
      fallen = skipped + row - from!.row;
      skipped = 0;
      score += fallen * (move === "down" ? softDropPoints : hardDropPoints);
    }
    const presses = move === "down" ? fallen : 1;
    for (let press = 0; press < presses; press++) actions.push(move!);
  }

  const piece = posed(active!, end);
  const { hasJustTurned, tookFifthKick } = fallen > 0 ? NO_TURN : lastTurnAt(before, end.from!);
  const game = lock({ settings, table, active: piece, hasJustTurned, tookFifthKick, score });
  return { cells: cellsOf(piece), spin: game.table.lastLock!.spin, actions, game };
}

/** The active piece's placements. `prefersSpin` chooses for a place that has a T-spin too. */
function placementsBy(game: Game, prefersSpin: (plainest: Placement) => boolean): Placement[] {
  if (!game.active) return [];
  const { plainest, spins } = routesOf(game);
  return [...plainest].map(([cells, route]) => {
    const placement = placementAt(game, route);
    const spin = spins.get(cells);
    return spin && prefersSpin(placement) ? placementAt(game, spin) : placement;
  });
}

/** Every set of cells where the active piece can lock, tucks and kicks included. */
export function placements(game: Game): Placement[] {
  return placementsBy(checkedGame(game), () => true);
}

/** The game once Hold has brought the other piece, or null if it can't. */
export function afterHold(game: Game): Game | null {
  const swapped = canHold(game) ? spawn(hold(game)) : null;
  return swapped?.active ? swapped : null;
}

/** The same placement, for the piece that Hold brings. */
export function withHold({ cells, spin, actions, game }: Placement): Placement {
  return { cells, spin, actions: ["hold", ...actions], game };
}

export function usesHold({ actions }: Placement): boolean {
  return actions[0] === "hold";
}

/** The active piece's placements, then those that begin with Hold. */
function withAndWithoutHold(game: Game, list: (game: Game) => Placement[]): Placement[] {
  const swapped = afterHold(game);
  return [...list(game), ...(swapped ? list(swapped).map(withHold) : [])];
}

/** Every way to play this turn, each as a T-spin if it can be one. */
export function waysToPlay(game: Game): Placement[] {
  return withAndWithoutHold(game, placements);
}

/** The same ways as a hint gives them: a T spins only if the game's `clears` would fail without. */
export function easiestWays(game: Game): Placement[] {
  const isWrongClear = ({ game }: Placement): boolean => game.table.result === "wrong-clear";
  return withAndWithoutHold(game, (start) => placementsBy(start, isWrongClear));
}
