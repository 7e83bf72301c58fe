// Works out which pieces a diagram's author means to be played, and from which board.
import { LETTERS } from "../engine/pieces.ts";
import { EMPTY_TEXT } from "../engine/row.ts";
import { paintedOn } from "./building.ts";
import { type DrawnPiece, type Rows, settled, withBlocksOf, withHeight, without } from "./field.ts";
import type { Page } from "./quiz.ts";
import { placedOn } from "./read.ts";

export interface Plan {
  /** The page that it starts on. */
  readonly page: number;
  readonly board: Rows;
  /** Each lies on the board that those before it leave. */
  readonly pieces: readonly DrawnPiece[];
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

/** The pieces that each page adds, for as long as each builds on the one before. */
function piecesByPage(start: Rows, pages: readonly Page[]): readonly (readonly DrawnPiece[])[] {
  const added: (readonly DrawnPiece[])[] = [];
  let board = start;
  for (const page of pages) {
    const pieces = piecesAdded(board, page);
    if (!pieces) break;
    added.push(pieces);
    for (const piece of pieces) board = settled(withBlocksOf(board, piece));
  }
  return added;
}

/** The placed pieces. A page without one is a title, a preview or an aside, and is passed over. */
function planOfPlaced(pages: readonly Page[], from: number): Plan | null {
  const placing = pages.slice(from).filter(({ piece, locks }) => piece && locks);
  const [first] = placing;
  if (!first) return null;
  const { board } = first;
  return { page: pages.indexOf(first), board, pieces: piecesByPage(board, placing).flat() };
}

/** What later pages paint on the first, if they all build on each other. */
function planOfStages(pages: readonly Page[]): Plan | null {
  const { board } = pages[0]!;
  const added = piecesByPage(board, pages);
  const pieces = added.flat();
  return added.length === pages.length && pieces.length > 0 ? { page: 0, board, pieces } : null;
}

/** Authors save pages by painting one picture over another, with empty rows between them. */
export function lowestPicture(rows: Rows): Rows {
  const lowest = rows.slice(rows.lastIndexOf(EMPTY_TEXT) + 1);
  return lowest.length > 0 ? withHeight(lowest, rows.length) : rows;
}

/** One picture: its grey blocks are the board, and its colours the pieces. */
function planOfPicture(pages: readonly Page[], page: number): Plan | null {
  function planFor(picture: Rows): Plan | null {
    const board = without(LETTERS, picture);
    const pieces = paintedOn(board, picture);
    return pieces && { page, board, pieces };
  }
  const whole = pages[page]!.board;
  return planFor(whole) ?? planFor(lowestPicture(whole));
}

/** The page whose picture is meant when none is named. */
export function firstPicture(pages: readonly Page[]): number {
  return Math.max(0, pages.findIndex(hasColours));
}

/** The plan of the page that is named, or else of the whole diagram. Null if it has none. */
export function planOf(pages: readonly Page[], page: number | null): Plan | null {
  const placed = planOfPlaced(pages, page ?? 0);
  if (page === null)
    return placed ?? planOfStages(pages) ?? planOfPicture(pages, firstPicture(pages));
  const named = pages[page]!;
  if (named.piece || !hasColours(named)) return placed ?? planOfPicture(pages, page);
  // Colours that make no picture may be what earlier pieces left, on a pause between two moves.
  const isPause = placed && silhouette(placed.board) === silhouette(named.board);
  return planOfPicture(pages, page) ?? (isPause ? placed : null);
}
