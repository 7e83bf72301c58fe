// The one reader of boards: as people type them, as wikis and solution-finder print them, and as
// bots send them. Its clean form is a list of rows from the top down, in `.`, `X` and letters.
import * as v from "valibot";
import { EMPTY_TEXT, ROW_LENGTH } from "./row.ts";

export type WrittenRow = string | readonly (string | null)[];
export type WrittenBoard = string | readonly WrittenRow[];

/** The visible rows and the hidden ones. */
const MOST_ROWS = 24;
/** The height of a board in the protocol that bots speak, which lists its rows from the floor up. */
const BOT_ROWS = 40;
/** Anything longer is refused unread. It leaves room for deep indentation. */
const LONGEST = 10_000;

/** A row between walls, which may have spaces in it, or else a run with no separator in it. */
const ROW_IN_TEXT = /\|[^|\n/]{10}\||[^\s/|]+/g;

function isShort(data: unknown): data is WrittenBoard {
  return (typeof data === "string" || Array.isArray(data)) && data.length <= LONGEST;
}

function isBoard(data: unknown): boolean {
  return isShort(data) && (typeof data === "string" || Array.from(data).every(isShort));
}

/** A row's cells as one text. Spaces at its ends are gaps only if it needs them to be whole. */
function textOf(row: WrittenRow): string {
  if (typeof row !== "string") return Array.from(row, (cell) => cell ?? ".").join("");
  return row.length === ROW_LENGTH ? row : row.trim().replace(/^\|(.*)\|$/, "$1");
}

function cleanRow(row: WrittenRow): string {
  return textOf(row).toUpperCase().replace(/[-_ ]/g, ".").replace(/[#G]/g, "X");
}

function rowsOf(board: WrittenBoard): readonly string[] {
  const written = typeof board === "string" ? (board.match(ROW_IN_TEXT) ?? []) : board;
  const rows = written.map(cleanRow);
  const startsWithHeight = rows.length > 1 && /^\d\d?$/.test(rows[0]!);
  if (startsWithHeight) return rows.slice(1);
  const isFromBot = rows.length === BOT_ROWS && Array.isArray(written[0]);
  const startsAtFloor = isFromBot && rows[0] !== EMPTY_TEXT && rows.at(-1) === EMPTY_TEXT;
  return startsAtFloor ? rows.toReversed() : rows;
}

/** What the rows must be and aren't, in the words of a `Refusal`. Null if they are good. */
function faultIn(rows: readonly string[]): string | null {
  const index = rows.findIndex((row) => !/^[.XIOTSZJL]{10}$/.test(row));
  if (index < 0) {
    const isTooTall = rows.slice(0, -MOST_ROWS).some((row) => row !== EMPTY_TEXT);
    return isTooTall ? `at most ${MOST_ROWS} rows high, written from the top down` : null;
  }
  const row = rows[index]!;
  const stray = /[^.XIOTSZJL]/u.exec(row);
  const place = `row ${index + 1} from the top has`;
  if (stray) return `made of . (a gap), X (a block) and pieces' letters: ${place} "${stray[0]}"`;
  const hint =
    row.length < ROW_LENGTH
      ? 'Write each gap as ".", since a space can end a row'
      : "Put a space or / between rows";
  return `${ROW_LENGTH} cells wide: ${place} ${row.length}. ${hint}`;
}

export const board: v.GenericSchema<unknown, readonly string[]> = v.pipe(
  v.custom<WrittenBoard>(isBoard, `text or a list, of at most ${MOST_ROWS} rows`),
  v.transform(rowsOf),
  v.check(
    (rows) => faultIn(rows) === null,
    ({ input }) => faultIn(input)!,
  ),
  v.transform((rows) => rows.slice(-MOST_ROWS)),
);
