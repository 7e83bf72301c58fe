// One row of fixed cells, packed into two numbers so that a lock makes next to no garbage.
// Only this file knows how a block's letter is stored.
import { LETTERS, type Letter } from "./pieces.ts";

export const ROW_LENGTH = 10;

export interface Row {
  /** One bit for each column, set where there is a block. Column 0 is the lowest bit. */
  readonly filled: number;
  /** One octal digit for each column: the block's place in `BLOCKS`. */
  readonly blocks: number;
}

export const EMPTY_ROW: Row = { filled: 0, blocks: 0 };

/** The `filled` of a row with no gap. With `**`, V8 would store it as a float, which is slower. */
export const ALL_COLUMNS = (1 << ROW_LENGTH) - 1;

export const FULL_ROW: Row = { filled: ALL_COLUMNS, blocks: 0 };

/** A block is plain, or keeps the letter of its piece. That makes eight kinds: an octal digit. */
const BLOCKS: readonly string[] = ["X", ...LETTERS];
const BITS_PER_BLOCK = 3;
export const EMPTY_TEXT: string = ".".repeat(ROW_LENGTH);

/** For each way to fill four columns, the same digits read as octal: 0b0110 gives 0o0110. */
const OCTAL_ONES: readonly number[] = Array.from({ length: 16 }, (_, cells) =>
  parseInt(cells.toString(2), 8),
);

export function isEmpty(row: Row): boolean {
  return row.filled === 0;
}

export function isFull(row: Row): boolean {
  return row.filled === ALL_COLUMNS;
}

/** The row with one row of a piece added. `cells` has a bit for each, counted from `left`. */
export function withBlocks(row: Row, cells: number, left: number, type: Letter): Row {
  const digits = OCTAL_ONES[cells]! * BLOCKS.indexOf(type);
  return {
    filled: row.filled | (cells << left),
    blocks: row.blocks | (digits << (BITS_PER_BLOCK * left)),
  };
}

/** What a cell holds: `.` for nothing, `X` for a plain block, or a piece's letter. */
export function cellAt(row: Row, column: number): string {
  const digit = (row.blocks >> (BITS_PER_BLOCK * column)) & 0o7;
  return hasBlock(row, column) ? BLOCKS[digit]! : ".";
}

export function hasBlock(row: Row, column: number): boolean {
  return ((row.filled >> column) & 1) === 1;
}

/** Reads ten characters, each `.`, `X` or a piece's letter. */
export function rowFromText(text: string): Row {
  return [...text].reduceRight(
    ({ filled, blocks }, cell) => ({
      filled: 2 * filled + Number(cell !== "."),
      blocks: 8 * blocks + Math.max(0, BLOCKS.indexOf(cell)),
    }),
    EMPTY_ROW,
  );
}

export function rowToText(row: Row): string {
  if (isEmpty(row)) return EMPTY_TEXT;
  return [...EMPTY_TEXT].map((_, column) => cellAt(row, column)).join("");
}
