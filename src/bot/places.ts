// The places where a piece might lie on a stack, found for all ten columns at once.
import { VISIBLE_ROWS } from "../engine/board.ts";
import { CELLS_IN_PIECE, LETTERS, type Piece, type Shape, TETROMINOES } from "../engine/pieces.ts";
import { ALL_COLUMNS } from "../engine/row.ts";
import type { Aim, Standing } from "./aim.ts";
import { cellsKey } from "./reach.ts";
import { heightOf, type Stack } from "./stack.ts";

/** One way for a piece to lie. An S has two forms, as a half turn leaves it looking the same. */
export interface Form {
  /** Its index in `FORMS`. */
  readonly id: number;
  /** Its piece's index in `LETTERS`. */
  readonly kind: number;
  /** The orientations that look like this, and the shape of the first. */
  readonly orientations: readonly number[];
  readonly shape: Shape;
  /** Its rows from the bottom up, with a bit for each cell. */
  readonly rows: readonly number[];
  /** For each of its four cells, how far that is above its bottom, and right of its left edge. */
  readonly ups: readonly number[];
  readonly rights: readonly number[];
}

const FORMS: readonly Form[] = LETTERS.flatMap((type, kind) => {
  const { shapes } = TETROMINOES[type];
  const looks = shapes.map(({ rows }) => `${rows}`);
  return [...new Set(looks)].map((look) => {
    const orientations = [0, 1, 2, 3].filter((orientation) => looks[orientation] === look);
    return { kind, orientations, shape: shapes[orientations[0]!]! };
  });
}).map(({ kind, orientations, shape }, id) => ({
  id,
  kind,
  orientations,
  shape,
  rows: shape.rows.toReversed(),
  ups: shape.offsets.map(([row]) => shape.bottom - row),
  rights: shape.offsets.map(([, column]) => column - shape.left),
}));

/** For each of `LETTERS`, the forms of that piece. */
const FORMS_BY_KIND = LETTERS.map((_, kind) => FORMS.filter((form) => form.kind === kind));

/**
 * Where a piece lies, packed into one number: its form, the height of its lowest cell, the column of
 * its leftmost, and whether a block is anywhere above it.
 */
export type Place = number;

const placeOf = (form: Form, height: number, left: number, isCovered: boolean): Place =>
  (height << 10) | (Number(isCovered) << 9) | (left << 5) | form.id;
export const isCovered = (place: Place): boolean => ((place >> 9) & 1) === 1;
export const formOf = (place: Place): Form => FORMS[place & 31]!;
export const leftOf = (place: Place): number => (place >> 5) & 15;
export const bottomOf = (place: Place): number => place >> 10;

/** A piece that lies there. */
export function pieceAt(place: Place): Piece {
  const { kind, orientations, shape } = formOf(place);
  const row = VISIBLE_ROWS - 1 - bottomOf(place) - shape.bottom;
  const column = leftOf(place) - shape.left;
  return { type: LETTERS[kind]!, orientation: orientations[0]!, row, column, id: 0 };
}

export function cellsKeyOf(place: Place): number {
  const { row, column } = pieceAt(place);
  return cellsKey(formOf(place).shape, row, column);
}

/** The index of the lowest bit that is set. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** A bit for each column where the form's left edge could be, with all four cells on `room`. */
function leftsThatFit(room: readonly number[], { ups, rights }: Form, height: number): number {
  return (
    (room[height + ups[0]!]! >> rights[0]!) &
    (room[height + ups[1]!]! >> rights[1]!) &
    (room[height + ups[2]!]! >> rights[2]!) &
    (room[height + ups[3]!]! >> rights[3]!)
  );
}

/** Whether a piece on `room` could cover each of these cells of a row, with no row cleared first. */
export function canCover(room: Stack, kind: number, height: number, cells: number): boolean {
  let uncovered = cells;
  for (const form of FORMS_BY_KIND[kind]!) {
    for (let cell = 0; cell < form.ups.length; cell++) {
      const bottom = height - form.ups[cell]!;
      if (bottom < 0 || bottom + form.rows.length > room.length) continue;
      uncovered &= ~(leftsThatFit(room.rows, form, bottom) << form.rights[cell]!);
      if (uncovered === 0) return true;
    }
  }
  return false;
}

/** Writes the stack as it is after a lock into `after`. Returns how many rows that cleared. */
function lockInto(after: Stack, before: Stack, place: Place): number {
  const cells = formOf(place).rows;
  const bottom = bottomOf(place);
  const top = bottom + cells.length;
  const length = Math.max(before.length, top);
  let kept = 0;
  for (let height = 0; height < length; height++) {
    let row = height < before.length ? before.rows[height]! : 0;
    if (height >= bottom && height < top) row |= cells[height - bottom]! << leftOf(place);
    if ((row & ALL_COLUMNS) !== ALL_COLUMNS) after.rows[kept++] = row;
  }
  after.length = kept;
  return length - kept;
}

/** The same for a whole standing. The tally stays as it was, for `countClear` to add to. */
export function playInto(after: Standing, before: Standing, place: Place): number {
  const rows = lockInto(after.stack, before.stack, place);
  after.pieces = before.pieces - 1;
  after.lines = before.lines + rows;
  after.tally = before.tally;
  return rows;
}

// Scratch rows for `findPlaces`: the cells that the piece may fill, the empty ones, and the empty
// ones that have no block above.
const room: number[] = [];
const empty: number[] = [];
const uncovered: number[] = [];

/**
 * Writes into `places` each place where a piece would fit the aim and not fall, and returns how many.
 * This moves nothing: whether the piece can get to a place that `isCovered` is for flood.ts to say.
 */
export function findPlaces(places: Place[], stack: Stack, kind: number, aim: Aim): number {
  const length = aim.isOpen ? heightOf(stack) + CELLS_IN_PIECE : stack.length;
  while (room.length < length) for (const rows of [room, empty, uncovered]) rows.push(0);
  let open = ALL_COLUMNS;
  for (let height = length - 1; height >= 0; height--) {
    const row = height < stack.length ? stack.rows[height]! : 0;
    open &= ~row;
    room[height] = aim.room(row, kind);
    empty[height] = ALL_COLUMNS & ~row;
    uncovered[height] = open;
  }
  let count = 0;
  for (const form of FORMS_BY_KIND[kind]!) {
    for (let height = 0; height + form.rows.length <= length; height++) {
      let lefts = leftsThatFit(room, form, height);
      if (lefts !== 0 && height > 0) lefts &= ~leftsThatFit(empty, form, height - 1);
      if (lefts === 0) continue;
      const drops = leftsThatFit(uncovered, form, height);
      for (; lefts !== 0; lefts &= lefts - 1) {
        const left = lowestBit(lefts);
        places[count++] = placeOf(form, height, left, ((drops >> left) & 1) === 0);
      }
    }
  }
  return count;
}
