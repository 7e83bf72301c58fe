// Where a piece could go, and how good each place is.
import { COLUMNS, hardDrop, hold, lock, rotate, shift, spawn } from "../../src/engine/index.ts";

const FULL = 2 ** COLUMNS - 1;
const bitCount = (bits) => (bits ? 1 + bitCount(bits & (bits - 1)) : 0);

/** Lower is better: a low piece, and a stack with few edges, holes and deep wells. */
function badness(dropped) {
  const { table } = lock(dropped);
  let total = -4.5 * dropped.active.row - 3 * table.lastLock.rows.length;
  let [above, covered, wellAbove] = [0, 0, 0];
  for (const { filled } of table.board) {
    if (!filled) continue;
    const walled = (filled << 1) | 1 | (2 << COLUMNS);
    const well = ~filled & walled & (walled >> 2) & FULL;
    total +=
      3 * (bitCount((walled ^ (walled >> 1)) & (2 * FULL + 1)) - 2) + 9 * bitCount(filled ^ above);
    total += 8 * bitCount(covered & ~filled) + 3 * bitCount(well) + 5 * bitCount(well & wellAbove);
    [above, covered, wellAbove] = [filled, covered | filled, well];
  }
  return total + 9 * bitCount(above ^ FULL);
}

function* placementsOf(game, holds) {
  const back = game.settings.rules.turns.includes("ccw") ? ["ccw"] : ["cw", "cw", "cw"];
  for (const turns of [[], ["cw"], back, ["cw", "cw"]]) {
    for (const direction of [-1, 1]) {
      let moved = turns.reduce(rotate, game);
      for (let steps = 0, isAtWall = false; !isAtWall; steps++) {
        const [dropped, further] = [hardDrop(moved), shift(moved, direction)];
        isAtWall = further === moved;
        if (steps > 0 || direction < 0)
          yield { holds, turns, direction, steps, isAtWall, badness: badness(dropped) + 4 * holds };
        moved = further;
      }
    }
  }
}

/** Each way to hold, turn and shift the active piece before it drops, the best first. */
export function placements(game) {
  const swapped = spawn(hold(game));
  const withHold = swapped !== game && swapped.active ? placementsOf(swapped, true) : [];
  return [...placementsOf(game, false), ...withHold].sort((a, b) => a.badness - b.badness);
}

/** How bad it would be to drop the active piece now. */
export const badnessNow = (game) => badness(hardDrop(game));
