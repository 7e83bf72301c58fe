// Makes an exercise of a diagram: one that is won only as its author meant.
import * as v from "valibot";
import { VISIBLE_ROWS } from "../engine/board.ts";
import { clearsOf } from "../engine/clears.ts";
import { type CleanSetup, cleanSetup } from "../engine/setup.ts";
import { fields, parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import { builtFrom, locksOf, paintedOn } from "./building.ts";
import type { Page } from "./decode.ts";
import { faultOf } from "./fault.ts";
import { cropped, drawn, type DrawnPiece, heightOfPiece } from "./field.ts";
import { mirroredPiece, mirroredQuiz, mirroredRows } from "./mirror.ts";
import { pagesIn } from "./pasted.ts";
import { firstPicture, lowestPicture, planOf } from "./plan.ts";
import { canDeal } from "./quiz.ts";
import { lettersOf, quizOn } from "./read.ts";

export interface ExerciseOptions {
  /** The page to start on, or the picture to build, from 0. */
  readonly page?: number | null;
  readonly mirror?: boolean | null;
}

/** One piece as the author places it, on the board as it stands by then. */
export interface Step extends DrawnPiece {
  readonly spin: boolean;
}

export interface Exercise {
  readonly setup: CleanSetup;
  /** The shortest board that leaves room to turn each piece. */
  readonly rows: number;
  readonly steps: readonly Step[];
}

/** With this many rows over the stack, a piece reaches all that it would on a full board. */
const HEADROOM = 4;
const FEWEST_ROWS = 6;

function checked(options: ExerciseOptions, pages: readonly Page[]): ExerciseOptions {
  const page = v.nullish(wholeNumber(0, pages.length - 1));
  const mirror = v.nullish(v.boolean("true or false"));
  return parseOrThrow(fields({ page, mirror }), options, "options");
}

function mirroredPage(page: Page): Page {
  const piece = page.piece && mirroredPiece(page.piece);
  return { ...page, board: mirroredRows(page.board), piece };
}

function faultOfPage(pages: readonly Page[], page: number): string {
  const name = pages.length > 1 ? `page ${page + 1} of ${pages.length}` : "this one";
  return `${name} ${faultOf(lowestPicture(pages[page]!.board))}`;
}

/** The exercise in a diagram, with the author's way through it. Throws a `Refusal`. */
export function exerciseOf(textOrUrl: string, options: ExerciseOptions = {}): Exercise {
  function refuse(fault: string): never {
    throw new Refusal("fumen", textOrUrl, `a diagram whose pieces can be played: ${fault}`);
  }

  const written = pagesIn(textOrUrl);
  const { page: named = null, mirror } = checked(options, written);
  const pages = mirror ? written.map(mirroredPage) : written;
  const { page, board, pieces } =
    planOf(pages, named) ?? refuse(faultOfPage(written, named ?? firstPicture(pages)));
  const { last, picture } = builtFrom(board, pieces);

  let locks = locksOf(board, pieces);
  if (locks.length < pieces.length) {
    // Tools list a solution's pieces in any order that stacks, whether or not it can be played.
    const stuck = `piece ${locks.length + 1}, the ${pieces[locks.length]!.type}`;
    const reordered = picture && paintedOn(board, picture);
    locks = reordered ?? refuse(`${stuck}, can't get to its place or rest there`);
  }
  const steps = locks.map(({ piece, spin }) => ({ ...drawn(piece), spin }));

  const writtenQuiz = quizOn(pages, page);
  const quiz = writtenQuiz && mirror ? mirroredQuiz(writtenQuiz) : writtenQuiz;
  const target = cropped(last).length > 0 ? cropped(picture ?? last) : null;
  const clears = clearsOf(locks);
  const setup = cleanSetup({
    board: cropped(board),
    ...(quiz && canDeal(quiz, steps) ? quiz : { queue: lettersOf(steps) }),
    pieces: steps.length,
    goal: target ? "shape" : "clear",
    target,
    // Plain clears of one to three rows are seldom the point, so alone they aren't asked for.
    clears: /ts|4/.test(clears) ? clears : null,
    gravity: "off",
  });

  const stack = Math.max(cropped(board).length, ...new Set(steps.map(heightOfPiece)));
  const rows = Math.max(FEWEST_ROWS, stack + HEADROOM, target?.length ?? 0);
  return { setup, rows: Math.min(rows, VISIBLE_ROWS), steps };
}

/** A diagram as a challenge. Throws a `Refusal`. */
export function puzzleFromFumen(textOrUrl: string, options: ExerciseOptions = {}): CleanSetup {
  return exerciseOf(textOrUrl, options).setup;
}
