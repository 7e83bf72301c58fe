// Works out which pieces a diagram's author means to be played, and from which board.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { LETTERS } from "../engine/pieces.ts";
import { EMPTY_TEXT } from "../engine/row.ts";
import { paintedOn } from "./building.ts";
import { type DrawnPiece, type Rows, settled, withBlocksOf, withHeight, without } from "./field.ts";
import { canDeal, type Page } from "./quiz.ts";
import { placedOn } from "./read.ts";

export interface Plan {
  /** The page that it starts on. */
  readonly page: Page;
  readonly board: Rows;
  /** Each lies on the board that those before it leave. */
  readonly pieces: readonly DrawnPiece[];
}

/** A full row of grey blocks. Authors leave one in a diagram to show a row that has been cleared. */
const CLEARED_ROW = "X".repeat(COLUMNS);

/** The page without such rows. In a game they would count as part of the first piece's clear. */
export function withoutClearedRows(page: Page): Page {
  const { board, piece, placed } = page;
  if (!board.includes(CLEARED_ROW)) return page;
  const kept = board.filter((row) => row !== CLEARED_ROW);
  const lowered = ([row, column]: Cell): Cell => {
    const below = board.slice(row + board.length - VISIBLE_ROWS + 1);
    return [row + below.filter((text) => text === CLEARED_ROW).length, column];
  };
  const moved = piece && { ...piece, cells: piece.cells.map(lowered) };
  return { ...page, board: withHeight(kept, board.length), piece: moved, placed: placed && moved };
}

function hasColours({ board }: Page): boolean {
  return board.some((row) => /[^.X]/.test(row));
}

/** Which cells are filled. Authors paint earlier pieces grey, so colours can't be compared. */
function silhouette(rows: Rows): string {
  return rows.join("").replace(/[^.]/g, "X");
}

/** What a page places on a board, or paints on it. Null if the page doesn't build on that board. */
function piecesAdded(board: Rows, page: Page): readonly DrawnPiece[] | null {
  const placed = placedOn([page]);
  if (silhouette(page.board) === silhouette(board)) return placed;
  return paintedOn(board, placed.reduce(withBlocksOf, page.board));
}

/** The pieces that pages add to the first one's board, for as long as each builds on the last. */
function planOfPages(pages: readonly Page[], mustUseAll: boolean): Plan | null {
  const [first] = pages;
  if (!first) return null;
  const pieces: DrawnPiece[] = [];
  let { board } = first;
  for (const page of pages) {
    const added = piecesAdded(board, page);
    if (!added && mustUseAll) return null;
    if (!added) break;
    pieces.push(...added);
    for (const piece of added) board = settled(withBlocksOf(board, piece));
  }
  return pieces.length > 0 ? { page: first, board: first.board, pieces } : null;
}

/** Authors save pages by painting one picture over another, with empty rows between them. */
export function lowestPicture(rows: Rows): Rows {
  const lowest = rows.slice(rows.lastIndexOf(EMPTY_TEXT) + 1);
  return lowest.length > 0 ? withHeight(lowest, rows.length) : rows;
}

/** One picture: its grey blocks are the board, and its colours the pieces. */
function planOfPicture(page: Page, picture: Rows = page.board): Plan | null {
  const board = without(LETTERS, picture);
  const pieces = paintedOn(board, picture);
  if (pieces) return { page, board, pieces };
  const lowest = lowestPicture(picture);
  return `${lowest}` === `${picture}` ? null : planOfPicture(page, lowest);
}

/** The page whose picture is meant when none is named. */
export function firstPicture(pages: readonly Page[]): number {
  return Math.max(0, pages.findIndex(hasColours));
}

/** Whether a page has a quiz with pieces left. Its colours are then a stack, and not a picture to build. */
export function isQuiz({ quiz }: Page): boolean {
  return Boolean(quiz?.queue);
}

/** The pieces that later pages paint on the first one's board, if the quiz deals just those. */
function paintedAnswer(pages: readonly Page[]): Plan | null {
  const plan = planOfPages(pages, true);
  return plan?.page.quiz && canDeal(plan.page.quiz, plan.pieces) ? plan : null;
}

/** The plan of the page that is named, or else of the whole diagram. Null if it has none. */
export function planOf(pages: readonly Page[], index: number | null): Plan | null {
  // Between placed pieces, a page without one is a title, a preview or an aside.
  const placing = pages.slice(index ?? 0).filter((page) => page.placed);
  const placed = planOfPages(placing, false);
  const page = pages[index ?? firstPicture(pages)]!;
  if (isQuiz(page)) return placed ?? paintedAnswer(pages.slice(index ?? 0));
  if (index === null) return placed ?? planOfPages(pages, true) ?? planOfPicture(page);
  if (page.piece || !hasColours(page)) return placed ?? planOfPicture(page);
  // Colours that make no picture may be what earlier pieces left, on a pause between two moves.
  const isPause = placed && silhouette(placed.board) === silhouette(page.board);
  return planOfPicture(page) ?? (isPause ? placed : null);
}
