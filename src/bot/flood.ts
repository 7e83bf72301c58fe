// Whether a piece can get under a block, by a flood fill that moves it in all columns at once.
// reach.ts says the same and finds the keys too, but is far slower. A test compares the two.
import { type Letter, type Shape, TETROMINOES } from "../engine/pieces.ts";
import { ALL_COLUMNS } from "../engine/row.ts";
import { bottomOf, formOf, leftOf, type Place } from "./places.ts";
import type { Turning } from "./reach.ts";
import { filledAt, heightOf, type Stack } from "./stack.ts";

/** A piece's box can stick out of the board by this many columns, or rows. */
const MARGIN = 2;
/** A kick goes up by this many rows at most. */
const HIGHEST_KICK = 2;
const LEVELS = 32;

// These are indexed by `indexOf`. Each number has a bit for every column of the piece's box.
const fitting = new Int32Array(4 * LEVELS);
const reached = new Int32Array(4 * LEVELS);
const turned = new Int32Array(4 * LEVELS);

/** A level is the height of the bottom row of the piece's box, plus `MARGIN`. */
const indexOf = (orientation: number, level: number): number => 4 * level + orientation;

const shifted = (bits: number, columns: number): number =>
  columns < 0 ? bits >> -columns : bits << columns;

/** For each level, the empty cells of that row, shifted by `MARGIN`. None are under the floor. */
const empty = new Int32Array(LEVELS + 4);

/** The columns where a shape fits, when the top row of its box is on this level. */
function columnsThatFit({ offsets }: Shape, top: number): number {
  let columns = ~0;
  for (let index = 0; index < offsets.length; index++) {
    const cell = offsets[index]!;
    columns &= empty[top - cell[0]]! >> cell[1];
  }
  return columns;
}

/** These columns, and all that steps to the left and right lead to. */
function spread(columns: number, room: number): number {
  const wider = (columns | (columns << 1) | (columns >> 1)) & room;
  return wider === columns ? columns : spread(wider, room);
}

/** Turns the piece in these columns. As in the engine, each takes the first kick that fits. */
function turn({ orientation, kicks }: Turning, level: number, columns: number): void {
  let unturned = columns;
  for (const kick of kicks) {
    if (level < kick[0]) continue;
    const to = indexOf(orientation, level - kick[0]);
    const arrived = shifted(unturned, kick[1]) & fitting[to]!;
    reached[to]! |= arrived;
    unturned &= ~shifted(arrived, -kick[1]);
    if (unturned === 0) return;
  }
}

/** Makes every move from the poses reached so far, from the top down. Returns whether any was new. */
function sweep(topLevel: number, turnings: readonly (readonly Turning[])[]): boolean {
  let hasNew = false;
  for (let level = topLevel; level >= 0; level--) {
    for (let orientation = 0; orientation < 4; orientation++) {
      const at = indexOf(orientation, level);
      const fromAbove = reached[indexOf(orientation, level + 1)]! & fitting[at]!;
      const columns = spread(reached[at]! | fromAbove, fitting[at]!);
      const fresh = columns & ~turned[at]!;
      if (fresh === 0) continue;
      reached[at] = turned[at] = columns;
      for (const turning of turnings[orientation]!) turn(turning, level, fresh);
      hasNew = true;
    }
  }
  return hasNew;
}

/**
 * Finds all that a piece can reach from clear above the stack. Returns a test of a place, which
 * holds until the next call.
 */
export function flood(
  stack: Stack,
  type: Letter,
  turnings: readonly (readonly Turning[])[],
): (place: Place) => boolean {
  const { shapes, size } = TETROMINOES[type];
  const topLevel = heightOf(stack) + MARGIN;
  for (let level = MARGIN; level < topLevel + HIGHEST_KICK + size; level++) {
    empty[level] = (ALL_COLUMNS & ~filledAt(stack, level - MARGIN)) << MARGIN;
  }
  for (let level = 0; level <= topLevel + HIGHEST_KICK; level++) {
    for (let orientation = 0; orientation < 4; orientation++) {
      const at = indexOf(orientation, level);
      fitting[at] = columnsThatFit(shapes[orientation]!, level + size - 1);
      reached[at] = level >= topLevel ? fitting[at] : 0;
      turned[at] = 0;
    }
  }
  let hasNew = true;
  while (hasNew) hasNew = sweep(topLevel, turnings);
  return (place) =>
    formOf(place).orientations.some((orientation) => {
      const { bottom, left } = shapes[orientation]!;
      const level = bottomOf(place) - (size - 1 - bottom) + MARGIN;
      const column = leftOf(place) - left + MARGIN;
      return (reached[indexOf(orientation, level)]! >> column) & 1;
    });
}
