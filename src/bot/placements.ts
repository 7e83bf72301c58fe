// Where a piece can lock, and the actions that take it there.
import { checkedGame } from "../engine/checked.ts";
import type { Game } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import { lock } from "../engine/lock.ts";
import type { Move } from "../engine/moves.ts";
import { cellsOf } from "../engine/pieces.ts";
import { canHold, hold, spawn } from "../engine/spawn.ts";
import { endsInTurn, type Pose, posed, restingPoses } from "./reach.ts";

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

/** The placement at one of the active piece's resting poses. */
export function placementAt(before: Game, rest: Pose): Placement {
  const { settings, table, active, score } = before;
  // The last fall is the hard drop.
  let release = rest;
  while (release.move === "down") release = release.from!;

  // Following the poses back gives the actions from last to first.
  const actions: Move[] = ["hardDrop"];
  let downs = 0;
  for (let pose = release; pose.from; pose = pose.from) {
    actions.push(pose.move!);
    if (pose.move === "down") downs++;
  }
  let start = release;
  while (start.from) start = start.from;
  actions.reverse();

  // The search skipped the empty rows over the stack. They belong to the piece's first fall.
  const skipped = start.row - active!.row;
  let dropped = rest.row - release.row;
  if (downs > 0) {
    actions.splice(actions.indexOf("down"), 0, ...Array<Move>(skipped).fill("down"));
    downs += skipped;
  } else dropped += skipped;

  const { softDropPoints, hardDropPoints } = settings.rules;
  const points = downs * softDropPoints + dropped * hardDropPoints;
  const piece = posed(active!, rest);
  const hasJustTurned = dropped === 0 && endsInTurn(before, rest);
  const game = lock({ settings, table, active: piece, hasJustTurned, score: score + points });
  return { cells: cellsOf(piece), spin: game.table.lastLock!.spin, actions, game };
}

/** Every set of cells where the active piece can lock, tucks and kicks included. */
export function placements(game: Game): Placement[] {
  const { active } = checkedGame(game);
  return active ? [...restingPoses(game).values()].map((pose) => placementAt(game, pose)) : [];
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

/** Every way to play this turn: the active piece's placements, then those that begin with Hold. */
export function waysToPlay(game: Game): Placement[] {
  const swapped = afterHold(game);
  return [...placements(game), ...(swapped ? placements(swapped).map(withHold) : [])];
}
