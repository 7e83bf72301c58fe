// Makes an exercise of a diagram.
import type { Cell } from "../engine/kicks.ts";
import { cellsOf, type Letter, type Piece } from "../engine/pieces.ts";
import { type CleanSetup, cleanSetup } from "../engine/setup.ts";
import { Refusal } from "../shared/validation.ts";
import type { Page } from "./decode.ts";
import { cropped, type Rows, settled, withBlocksOf } from "./field.ts";
import { paintedPieces, restsOn } from "./painted.ts";
import { pagesIn } from "./pasted.ts";
import { afterPlaying, type Quiz } from "./quiz.ts";
import { lettersOf, placedOn, quizOn } from "./read.ts";

export interface ExerciseOptions {
  /** The page to start on, or the picture to build, from 0. */
  readonly page?: number | null;
  readonly mirror?: boolean | null;
}

/** One piece as the author places it, on the board as it stands by then. */
export interface Step {
  readonly type: Letter;
  readonly cells: readonly Cell[];
  readonly spin: boolean;
}

export interface Exercise {
  readonly setup: CleanSetup;
  /** The shortest board that leaves room to turn each piece. */
  readonly rows: number;
  readonly steps: readonly Step[];
}

/** Where to begin, and what to place from there. */
interface Plan {
  readonly page: number;
  readonly board: Rows;
  readonly pieces: readonly Piece[];
  /** The board that the pieces leave, or null if one can't lie where the diagram has it. */
  readonly built: Rows | null;
}

function afterPlacing(board: Rows | null, piece: Piece): Rows | null {
  return board && restsOn(board, piece) ? settled(withBlocksOf(board, piece)) : null;
}

/** Pages before the first piece are a title or a preview, so the exercise starts with that piece. */
function planOfPlaced(pages: readonly Page[]): Plan | null {
  const page = pages.findIndex(({ piece, locks }) => piece && locks);
  if (page < 0) return null;
  const { board } = pages[page]!;
  const pieces = placedOn(pages);
  return { page, board, pieces, built: pieces.reduce(afterPlacing, board) };
}

/** Where the last page adds nothing to the first, as in one picture, its plain blocks are the start. */
function planOfPainted(pages: readonly Page[]): Plan {
  const first = pages[0]!.board;
  const last = pages.at(-1)!.board;
  const outline = last.map((row) => row.replace(/[^.]/g, "X"));
  const board = matches(first, outline) ? last.map((row) => row.replace(/[^X]/g, ".")) : first;
  const pieces = paintedPieces(board, last);
  return { page: 0, board, pieces, built: settled(pieces.reduce(withBlocksOf, board)) };
}

/** A plain block in the target takes any block. */
function matches(board: Rows, target: Rows): boolean {
  const blocks = board.join("");
  return [...target.join("")].every((wanted, index) =>
    wanted === "X" ? blocks[index] !== "." : blocks[index] === wanted,
  );
}

function canDeal(quiz: Quiz, pieces: readonly Piece[]): boolean {
  const play = (left: Quiz | null, { type }: Piece): Quiz | null =>
    left && afterPlaying(left, type);
  return pieces.reduce(play, quiz) !== null;
}

/** The challenge of building a diagram's last board from its first. Throws a `Refusal`. */
export function exerciseOf(textOrUrl: string, options: ExerciseOptions = {}): Exercise {
  const pages = pagesIn(textOrUrl).slice(options.page ?? 0);
  const { page, board, pieces, built } = planOfPlaced(pages) ?? planOfPainted(pages);
  if (pieces.length === 0) {
    const allowed = "a diagram that places pieces, or has whole ones painted in their colours";
    throw new Refusal("fumen", textOrUrl, allowed);
  }
  const target = settled(pages.at(-1)!.boardAfter);
  if (!built || !matches(built, target)) {
    const allowed = "a diagram whose last board comes from playing its pieces on the first";
    throw new Refusal("fumen", textOrUrl, allowed);
  }
  const quiz = quizOn(pages, page);
  const isClear = cropped(target).length === 0;
  const setup = cleanSetup({
    board: cropped(board),
    ...(quiz && canDeal(quiz, pieces) ? quiz : { queue: lettersOf(pieces) }),
    pieces: pieces.length,
    ...(isClear ? { goal: "clear" } : { goal: "shape", target: cropped(target) }),
    gravity: "off",
  });
  const steps = pieces.map((piece) => ({ type: piece.type, cells: cellsOf(piece), spin: false }));
  return { setup, rows: 20, steps };
}

export function puzzleFromFumen(textOrUrl: string, options: ExerciseOptions = {}): CleanSetup {
  return exerciseOf(textOrUrl, options).setup;
}
