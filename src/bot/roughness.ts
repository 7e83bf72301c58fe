// How hard a stack is to build on. A row is its `filled` bits, so one operation looks at ten cells.
import { COLUMNS } from "../engine/board.ts";
import { ALL_COLUMNS } from "../engine/row.ts";
import type { Stack } from "./stack.ts";

/** For each row of bits, walls included, how many are set. */
const COUNTS = new Uint8Array(2 ** (COLUMNS + 2));
for (let bits = 1; bits < COUNTS.length; bits++) COUNTS[bits] = COUNTS[bits >> 1]! + (bits & 1);

export function countCells(bits: number): number {
  return COUNTS[bits]!;
}

/** A row with the walls as blocks, one on either side. */
export function walled(filled: number): number {
  return 1 | (filled << 1) | (1 << (COLUMNS + 1));
}

/** What each fault costs. */
const COSTS = {
  /** A block and a gap side by side. */
  sideEdge: 3,
  /** A block and a gap, one on top of the other. */
  flatEdge: 9,
  /** A gap with a block somewhere above it. */
  hole: 8,
  /** A gap between two blocks. */
  well: 3,
  /** The same, under another. */
  deepWell: 5,
};

/** It is 0 for an empty board. The more edges, holes and wells, the higher. */
export function roughness({ rows, length }: Stack): number {
  let cost = 0;
  let above = 0;
  let covered = 0;
  let wellsAbove = 0;
  for (let height = length - 1; height >= 0; height--) {
    const filled = rows[height]!;
    if (filled === 0) continue;
    const blocks = walled(filled);
    const wells = ~filled & blocks & (blocks >> 2) & ALL_COLUMNS;
    // Every row has two side edges at least, and the last bit compares a wall with nothing.
    cost += COSTS.sideEdge * (countCells(blocks ^ (blocks >> 1)) - 3);
    cost += COSTS.flatEdge * countCells(filled ^ above);
    cost += COSTS.hole * countCells(covered & ~filled);
    cost += COSTS.well * countCells(wells);
    cost += COSTS.deepWell * countCells(wells & wellsAbove);
    above = filled;
    covered |= filled;
    wellsAbove = wells;
  }
  // The floor is a full row. Each column has one flat edge at least, where its stack ends.
  return cost + COSTS.flatEdge * (countCells(above ^ ALL_COLUMNS) - COLUMNS);
}
