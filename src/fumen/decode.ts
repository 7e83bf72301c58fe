// Reads a diagram's data, page by page. The `tetris-fumen` package, which writes our diagrams, can
// read them too, but in quadratic time, and it doesn't say where a page ends or notice lost pages.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import type { Letter } from "../engine/pieces.ts";
import { EMPTY_TEXT } from "../engine/row.ts";
import { Damage, DigitReader } from "./digits.ts";
import { blockAt, drawn, flipped, settled, withBlocksOf, withHeight } from "./field.ts";
import type { DrawnPiece, Rows } from "./field.ts";

export interface DecodedPage {
  /** The fixed cells, without the piece. */
  readonly board: Rows;
  readonly piece: DrawnPiece | null;
  /** Whether the piece is placed for good. If not, the page only shows it on its way. */
  readonly locks: boolean;
  /** Null if the comment of the page before goes on. */
  readonly comment: string | null;
  /** The offset just after its data, or null if it promises further pages. */
  readonly end: number | null;
  /** Whether its last digits are valid, but not what a diagram is likely to end with. */
  readonly endsOddly: boolean;
}

/** A board, and the row of garbage that waits under its floor. */
type Field = readonly [board: Rows, garbage: string];

interface Action {
  readonly piece: DrawnPiece | null;
  readonly flags: number;
  /** It places no piece somewhere, or changes the board for a page to come. */
  readonly isOdd: boolean;
}

/** Cells and pieces, in the order of the format's numbers for them. */
const BLOCKS = ".ILOZTJSX";
const PIECES: readonly (Letter | null)[] = [null, "I", "L", "O", "Z", "T", "J", "S"];

/** Our orientation for each of the format's four. It gives I, S and Z only two poses each. */
const ORIENTATIONS: Readonly<Record<Letter, readonly number[]>> = {
  I: [0, 3, 0, 3],
  O: [0, 0, 0, 0],
  T: [2, 1, 0, 3],
  S: [2, 3, 2, 3],
  Z: [2, 1, 2, 1],
  J: [2, 1, 0, 3],
  L: [2, 1, 0, 3],
};

const FLAGS = { rises: 1, mirrors: 2, hasComment: 8, floats: 16 };

function changed(cell: string, change: number): string {
  const block = BLOCKS[BLOCKS.indexOf(cell) + change];
  if (!block) throw new Damage();
  return block;
}

/** Cells come as runs of "add this to so many cells". Returns the same field if one run adds 0. */
function readField(digits: DigitReader, before: Field): Field {
  const old = before[0].join("") + before[1];
  let cells = "";
  while (cells.length < old.length) {
    const run = digits.read(2, 17 * old.length);
    const change = Math.floor(run / old.length) - 8;
    const length = (run % old.length) + 1;
    // Some published diagrams end on a run that is one cell too long, and other readers take them.
    if (cells.length + length > old.length + 1) throw new Damage();
    if (cells === "" && change === 0 && length === old.length) return before;
    const stretch = old.slice(cells.length, cells.length + length);
    cells += change === 0 ? stretch : [...stretch].map((cell) => changed(cell, change)).join("");
  }
  const rows = cells.match(/.{10}/g)!;
  return [rows.slice(0, -1), rows.at(-1)!];
}

/** One number holds the piece's kind, its pose, the cell of its pivot, and the page's flags. */
function readAction(digits: DigitReader, board: Rows): Action {
  const cellCount = (board.length + 1) * COLUMNS;
  const action = digits.read(3, 32 * cellCount * 32);
  const flags = Math.floor(action / 32 / cellCount);
  const type = PIECES[action % 8];
  const pivot = Math.floor(action / 32) % cellCount;
  const isOdd = (flags & (FLAGS.rises | FLAGS.mirrors)) > 0 || (!type && pivot > 0);
  if (!type) return { piece: null, flags, isOdd };

  const toCorner = type === "O" ? 0 : 1;
  const piece = drawn({
    type,
    orientation: ORIENTATIONS[type][Math.floor(action / 8) % 4]!,
    row: Math.floor(pivot / COLUMNS) + VISIBLE_ROWS - board.length - toCorner,
    column: (pivot % COLUMNS) - toCorner,
    id: 0,
  });
  if (!piece.cells.every((cell) => blockAt(board, ...cell))) throw new Damage();
  return { piece, flags, isOdd };
}

/** A length, then printable ASCII in base 96, four characters to a number. Spaces fill the last. */
function readComment(digits: DigitReader): { text: string; isOdd: boolean } {
  const length = digits.read(2);
  let text = "";
  while (text.length < length) {
    const four = digits.read(5, 96 ** 4);
    const codes = [0, 1, 2, 3].map((place) => 32 + (Math.floor(four / 96 ** place) % 96));
    text += String.fromCharCode(...codes);
  }
  // The format is defined by `escape`, so `decodeURIComponent` would misread it.
  return { text: unescape(text.slice(0, length)), isOdd: text.trimEnd().length > length };
}

/** The piece is fixed and full rows go. Then the garbage may rise, and the board may flip. */
function afterLock([board, garbage]: Field, piece: DrawnPiece | null, flags: number): Field {
  const cleared = settled(piece ? withBlocksOf(board, piece) : board);
  const rises = flags & FLAGS.rises;
  const risen = rises ? [...cleared.slice(1), garbage] : cleared;
  return [flags & FLAGS.mirrors ? flipped(risen) : risen, rises ? EMPTY_TEXT : garbage];
}

/** The pages up to the first damage, and how many digits made sense. */
export function decode(data: string, height: number): { pages: DecodedPage[]; reach: number } {
  const digits = new DigitReader(data);
  const pages: DecodedPage[] = [];
  let field: Field = [withHeight([], height), EMPTY_TEXT];
  /** How many of the next pages bring no cells of their own. */
  let repeats = 0;
  try {
    while (!digits.isAtEnd) {
      const shown: Field = repeats > 0 ? field : readField(digits, field);
      if (repeats > 0) repeats--;
      else if (shown === field) repeats = digits.read(1);
      const [board] = shown;
      const action = readAction(digits, board);
      const { piece, flags } = action;
      const comment = flags & FLAGS.hasComment ? readComment(digits) : null;
      const locks = !(flags & FLAGS.floats);
      field = locks ? afterLock(shown, piece, flags) : shown;
      const end = repeats > 0 ? null : digits.offset;
      const endsOddly = (comment ?? action).isOdd;
      pages.push({ board, piece, locks, comment: comment?.text ?? null, end, endsOddly });
    }
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
  }
  return { pages, reach: digits.offset };
}
