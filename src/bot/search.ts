// A beam search: it goes a lock at a time, and keeps only the most promising positions of each.
// If that fails it starts again and keeps more. Once it fails having kept all, there is no win.
import type { Game } from "../engine/game.ts";
import { lock } from "../engine/lock.ts";
import { spawn } from "../engine/spawn.ts";
import { Beam, type Position } from "./beam.ts";
import { FEWEST_PIECES } from "./bounds.ts";
import { distanceOf } from "./distance.ts";
import { afterHold, type Placement, placementAt, posed, withHold } from "./placements.ts";
import { restingPoses } from "./reach.ts";
import type { Work } from "./work.ts";

export type Verdict = "solved" | "impossible" | "unknown";

/** A solution, a turn at a time. */
export interface Plan {
  readonly result: Verdict;
  readonly turns: readonly Placement[];
}

const DEFAULT_LIMIT = 50_000;
/** Each attempt keeps this many times as many positions as the one before. */
const WIDENING = 3;

/** Whether the solver takes this game: it has `pieces`, and a goal that a lock can meet. */
export function isSolvable({ settings: { goal, pieceLimit } }: Game): boolean {
  return pieceLimit !== null && goal !== null && FEWEST_PIECES[goal.kind] !== null;
}

/** Every position that is one lock on. */
function* positionsAfter(position: Position): Generator<Position> {
  const game = spawn(position.game);
  const swapped = afterHold(game);
  for (const start of [game, swapped]) {
    if (!start?.active) continue;
    const { settings, table, active } = start;
    for (const pose of restingPoses(start, active)) {
      const locked = lock({
        settings,
        table,
        active: posed(active, pose),
        hasJustTurned: false,
        score: 0,
      });
      const turn = { from: position, holds: start === swapped, pose };
      yield { game: locked, distance: distanceOf(locked), turn };
    }
  }
}

/** The placements that lead to a position. Only these few are worth the cost of their actions. */
function turnsTo(end: Position): Placement[] {
  const turns: Placement[] = [];
  for (let turn = end.turn; turn; turn = turn.from.turn) {
    const game = spawn(turn.from.game);
    const { holds, pose } = turn;
    turns.push(holds ? withHold(placementAt(afterHold(game)!, pose)) : placementAt(game, pose));
  }
  return turns.reverse();
}

/** `solve`, a position at a time, for a game that `isSolvable`. */
export function* solving(game: Game, limit: number = DEFAULT_LIMIT): Work<Plan> {
  if (game.table.result === "goal") return { result: "solved", turns: [] };
  let searched = 0;
  for (let width = 1; ; width *= WIDENING) {
    let hasKeptAll = true;
    let positions: Position[] = [{ game, distance: 0, turn: null }];
    while (positions.length > 0) {
      const beam = new Beam(width);
      for (const position of positions) {
        if (searched++ === limit) return { result: "unknown", turns: [] };
        for (const next of positionsAfter(position)) {
          if (next.game.table.result === "goal") return { result: "solved", turns: turnsTo(next) };
          beam.offer(next);
        }
        yield;
      }
      positions = beam.best();
      hasKeptAll &&= beam.hasKeptAll;
    }
    if (hasKeptAll) return { result: "impossible", turns: [] };
  }
}
