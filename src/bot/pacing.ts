// Giving placements their times, at a pace that a person can follow.
import { delayOf, type Game } from "../engine/game.ts";
import type { Placement } from "./placements.ts";
import type { Move } from "../engine/moves.ts";

export type TimedMove = readonly [time: number, action: Move];

/** Ms for a look at each new piece. */
const FIRST_LOOK = 160;

/** Ms of waiting before each move. */
const WAITS: Readonly<Record<Move, number>> = {
  left: 80,
  right: 80,
  down: 30,
  rotateCw: 120,
  rotateCcw: 120,
  hold: 160,
  hardDrop: 160,
};

/** The clearing pause that follows a game's last lock, in ms. A hard drop within it is lost. */
function pauseAfterLock(game: Game): number {
  const hasCleared = game.table.lastLock!.rows.length > 0;
  return hasCleared ? (delayOf(game, "clearDelay") ?? 0) : 0;
}

/** The inputs of a placement whose piece spawns at `start`, and the time of the next spawn. */
export function paced(placement: Placement, start: number): { inputs: TimedMove[]; end: number } {
  let time = start + FIRST_LOOK;
  const inputs = placement.actions.map((move): TimedMove => [(time += WAITS[move]), move]);
  return { inputs, end: time + pauseAfterLock(placement.game) };
}
