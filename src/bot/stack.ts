// A board as the search keeps it: one number a row, so that one operation looks at ten cells.
import { type Board, onFloor } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { type Letter, type Shape, TETROMINOES } from "../engine/pieces.ts";
import { ALL_COLUMNS } from "../engine/row.ts";

/** Rows from the floor up. The ten low bits of each are its filled cells, and an aim has the rest. */
export type Stack = readonly number[];

/** Where a piece lies: the height of its lowest cell, and the column of its leftmost. */
export interface Place {
  readonly shape: Shape;
  readonly height: number;
  readonly left: number;
}

/** Each piece's orientations, less those that look like another. */
const SHAPES = new Map<string, readonly Shape[]>(
  Object.entries(TETROMINOES).map(([type, { shapes }]) => {
    const byLook = new Map(shapes.map((shape) => [`${shape.rows}`, shape]));
    return [type, [...byLook.values()]];
  }),
);

export function heightOf(stack: Stack): number {
  let height = stack.length;
  while (height > 0 && (stack[height - 1]! & ALL_COLUMNS) === 0) height--;
  return height;
}

export function stackOf(board: Board): Stack {
  const rows = board.map(({ filled }) => filled).reverse();
  return rows.slice(0, heightOf(rows));
}

/** The game with this stack for its board. */
export function withStack(game: Game, stack: Stack): Game {
  const rows = stack.map((row) => ({ filled: row & ALL_COLUMNS, blocks: 0 }));
  const board = onFloor(game.settings.rules.emptyBoard, rows.slice(0, heightOf(stack)).reverse());
  return { ...game, table: { ...game.table, board } };
}

/** A bit for each column where the shape's left edge could be, with all its cells on `room`. */
function leftsThatFit(room: Stack, shape: Shape, height: number): number {
  let lefts = ALL_COLUMNS;
  for (const cell of shape.offsets) {
    lefts &= (room[height + shape.bottom - cell[0]] ?? 0) >> (cell[1] - shape.left);
  }
  return lefts;
}

/**
 * Where a piece would fit on `room` and not fall. This only narrows the search down, and moves
 * nothing: whether the piece can get to a place under a block is for `restingPoses` to say.
 */
export function candidatePlaces(stack: Stack, room: Stack, type: Letter): Place[] {
  const places: Place[] = [];
  const gaps = room.map((_, up) => ALL_COLUMNS & ~(stack[up] ?? 0));
  for (const shape of SHAPES.get(type)!) {
    for (let height = 0; height + shape.rows.length <= room.length; height++) {
      let lefts = leftsThatFit(room, shape, height);
      if (lefts && height > 0) lefts &= ~leftsThatFit(gaps, shape, height - 1);
      for (let left = 0; lefts > 0; lefts >>= 1, left++) {
        if (lefts & 1) places.push({ shape, height, left });
      }
    }
  }
  return places;
}

/** Whether a piece on `room` could cover each of these cells of a row, with no row cleared first. */
export function canCover(room: Stack, type: Letter, up: number, cells: number): boolean {
  let uncovered = cells;
  for (const shape of SHAPES.get(type)!) {
    for (const cell of shape.offsets) {
      const height = up - shape.bottom + cell[0];
      if (height >= 0) uncovered &= ~(leftsThatFit(room, shape, height) << (cell[1] - shape.left));
      if (uncovered === 0) return true;
    }
  }
  return false;
}

/** The cells that a piece has at one height. */
function cellsAt({ shape: { rows }, height, left }: Place, up: number): number {
  const fromTop = height + rows.length - 1 - up;
  return fromTop >= 0 && up >= height ? rows[fromTop]! << left : 0;
}

/** Whether a block is anywhere above the piece, so that it can't simply drop there. */
export function isCovered(stack: Stack, place: Place): boolean {
  let columns = 0;
  for (let up = place.height; up < stack.length; up++) {
    if (stack[up]! & columns) return true;
    columns |= cellsAt(place, up);
  }
  return false;
}

/** The stack once a piece has locked, and how many rows that cleared. */
export function lockedAt(before: Stack, place: Place): { stack: Stack; rows: number } {
  const height = Math.max(before.length, place.height + place.shape.rows.length);
  const stack: number[] = [];
  for (let up = 0; up < height; up++) {
    const row = (up < before.length ? before[up]! : 0) | cellsAt(place, up);
    if ((row & ALL_COLUMNS) !== ALL_COLUMNS) stack.push(row);
  }
  return { stack, rows: height - stack.length };
}
