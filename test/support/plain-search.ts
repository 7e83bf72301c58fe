// Searches that try the engine's public steps one by one, with no short cuts. The bot's are held to them.
import { hardDrop, hold, lock, rotate, shift, softDrop, spawn } from "../../src/engine/index.ts";
import { cellsOf } from "../../src/engine/pieces.ts";

const MOVES = Object.entries({
  rotateCw: (game) => rotate(game, "cw"),
  rotateCcw: (game) => rotate(game, "ccw"),
  left: (game) => shift(game, -1),
  right: (game) => shift(game, 1),
  down: softDrop,
});

const poseOf = ({ active, hasJustTurned }) =>
  `${active.orientation} ${active.row} ${active.column} ${active.type === "T" && hasJustTurned}`;

/** What `placements` lists, each with the fewest actions that reach it. */
export function plainPlacements(start, { mayLower = true } = {}) {
  const queue = [{ game: start, actions: [] }];
  const seen = new Set([poseOf(start)]);
  const found = new Map();
  for (const { game, actions } of queue) {
    const dropped = hardDrop(game);
    const cells = cellsOf(dropped.active);
    const key = `${cells}`;
    if (!found.has(key) || (dropped.hasJustTurned && !found.get(key).spin)) {
      const locked = lock(dropped);
      const { spin } = locked.table.lastLock;
      if (spin || !found.has(key))
        found.set(key, { cells, spin, actions: [...actions, "hardDrop"], game: locked });
    }
    for (const [action, move] of MOVES) {
      if (action === "down" && !mayLower) continue;
      const next = move(game);
      const pose = poseOf(next);
      if (seen.has(pose)) continue;
      seen.add(pose);
      queue.push({ game: next, actions: [...actions, action] });
    }
  }
  return [...found.values()];
}

/** Whether any series of placements wins a game with `pieces`. Nothing is pruned. */
export function canBeWon(before, placementsOf = plainPlacements) {
  const game = spawn(before);
  if (!game.active) return game.table.result === "goal";
  return [...new Set([game, spawn(hold(game))])]
    .filter(({ active }) => active)
    .some((start) => placementsOf(start).some(({ game }) => canBeWon(game, placementsOf)));
}

/** What a piece, a tuck or spin, and a Hold each add to a win's effort. The greater comes first. */
const EFFORT = { hardDrop: 10_000, down: 100, hold: 1 };

/** The effort of one turn's actions. */
export const effortOf = (actions) =>
  [...new Set(actions)].reduce((sum, action) => sum + (EFFORT[action] ?? 0), 0);

/** The least effort that wins a game with `pieces`, or Infinity. Nothing is pruned. */
export function leastEffort(before, waysOf) {
  const game = spawn(before);
  if (!game.active) return game.table.result === "goal" ? 0 : Infinity;
  return Math.min(
    ...waysOf(game).map((way) => effortOf(way.actions) + leastEffort(way.game, waysOf)),
  );
}
