// Tries every way to play a puzzle, so that a test can show that one has no solution.
import {
  describe,
  hardDrop,
  hold,
  lock,
  rotate,
  shift,
  softDrop,
  spawn,
} from "../../src/engine/index.ts";

const MOVES = {
  left: (game) => shift(game, -1),
  right: (game) => shift(game, 1),
  rotateCw: (game) => rotate(game, "cw"),
  rotateCcw: (game) => rotate(game, "ccw"),
  down: softDrop,
  hold: (game) => spawn(hold(game)),
  hardDrop: (game) => spawn(lock(hardDrop(game))),
};

function isWon(game) {
  const { kind, target } = game.settings.goal;
  return kind === "lines" ? game.table.lines >= target : describe(game).occupancy === 0;
}

/** A shortest list of actions that wins a game from `createGame`, or null if none does. */
export function solve(start) {
  const queue = [{ game: spawn(start), actions: [] }];
  const seen = new Set();
  for (const { game, actions } of queue) {
    for (const [action, move] of Object.entries(MOVES)) {
      const next = move(game);
      const { active, table } = next;
      if (action === "hardDrop" && isWon(next)) return [...actions, action];
      if (!active || table.lastLock?.count >= start.settings.setup.pieces) continue;
      const key = JSON.stringify([
        { ...active, id: 0 },
        table.board.map((row) => row.filled),
        table.held,
        table.holdUsed,
        table.supply,
      ]);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ game: next, actions: [...actions, action] });
    }
  }
  return null;
}
