// Makes an exercise of a diagram: one that is won only as its author meant.
import * as v from "valibot";
import type { Placement } from "../bot/placements.ts";
import { finishNow } from "../bot/work.ts";
import { VISIBLE_ROWS } from "../engine/board.ts";
import { clearsOf } from "../engine/clears.ts";
import { createGame } from "../engine/game.ts";
import { rowToText } from "../engine/row.ts";
import { type CleanSetup, cleanSetup } from "../engine/setup.ts";
import { fields, parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import { following, paintedOn, pictureOf } from "./building.ts";
import { faultOfPicture, faultOfPlace } from "./fault.ts";
import { cropped, type DrawnPiece, type Rows } from "./field.ts";
import { mirroredPage } from "./mirror.ts";
import { pagesIn } from "./pasted.ts";
import { firstPicture, isQuiz, lowestPicture, planOf, withoutClearedRows } from "./plan.ts";
import { canDeal, type Page } from "./quiz.ts";
import { lettersOf, quizOn } from "./read.ts";

export interface ExerciseOptions {
  /** The page to start on, or the picture to build, from 0. */
  readonly page?: number | null;
  readonly mirror?: boolean | null;
}

export interface Exercise {
  readonly setup: CleanSetup;
  /** The shortest board that leaves room to turn each piece. */
  readonly rows: number;
  /** Each piece as the author places it, on the board as it stands by then. */
  readonly steps: readonly DrawnPiece[];
}

/** With this many rows over the stack, a piece reaches all that it would on a full board. */
const HEADROOM = 4;
const FEWEST_ROWS = 6;

function checked(options: ExerciseOptions, pages: readonly Page[]): ExerciseOptions {
  const page = v.nullish(wholeNumber(0, pages.length - 1));
  const mirror = v.nullish(v.boolean("true or false"));
  return parseOrThrow(fields({ page, mirror }), options, "options");
}

function play(board: Rows, pieces: readonly DrawnPiece[]): readonly Placement[] {
  return finishNow(following(createGame({ board, queue: lettersOf(pieces), hold: "off" }), pieces));
}

const boardAfter = ({ game }: Placement): Rows => game.table.board.map(rowToText);

function faultOfPage(pages: readonly Page[], page: number): string {
  const name = pages.length > 1 ? `page ${page + 1} of ${pages.length}` : "this one";
  if (isQuiz(pages[page]!))
    return `${name} is a quiz with no placed piece, so it is a position and has no goal`;
  return `${name} ${faultOfPicture(lowestPicture(pages[page]!.board))}`;
}

/** The exercise in a diagram, with the author's way through it. Throws a `Refusal`. */
export function exerciseOf(textOrUrl: string, options: ExerciseOptions = {}): Exercise {
  function refuse(fault: string): never {
    throw new Refusal("fumen", textOrUrl, `a diagram that makes an exercise: ${fault}`);
  }

  const written = pagesIn(textOrUrl);
  const { page: named = null, mirror } = checked(options, written);
  const pages = (mirror ? written.map(mirroredPage) : written).map(withoutClearedRows);
  const { page, board, pieces } =
    planOf(pages, named) ?? refuse(faultOfPage(written, named ?? firstPicture(pages)));
  const picture = pictureOf(board, pieces);

  let steps = pieces;
  let turns = play(board, steps);
  const stuck = pieces[turns.length];
  if (stuck) {
    const fault = faultOfPlace(turns.map(boardAfter).at(-1) ?? board, stuck);
    // Tools list a solution's pieces in any order that stacks, whether or not it can be played.
    steps =
      (picture && paintedOn(board, picture)) ??
      refuse(`piece ${turns.length + 1}, the ${stuck.type}, ${fault ?? "can't get to its place"}`);
    turns = play(board, steps);
  }

  const quiz = quizOn(page);
  const boards = turns.map((turn) => cropped(boardAfter(turn)));
  const last = boards.pop()!;
  const target = last.length > 0 ? cropped(picture ?? last) : null;
  const clears = clearsOf(turns.map(({ game }) => game.table.lastLock!));
  // The first of two perfect clears meets the goal too. Then only the clears tell it from the end.
  const meetsGoalEarly = boards.some((earlier) => `${earlier}` === `${target ?? []}`);
  const setup = cleanSetup({
    board: cropped(board),
    ...(quiz && canDeal(quiz, steps) ? quiz : { queue: lettersOf(steps) }),
    pieces: steps.length,
    goal: target ? "shape" : "clear",
    target,
    // Plain clears of one to three rows are seldom the point, so alone they aren't asked for.
    clears: meetsGoalEarly || /ts|4/.test(clears) ? clears : null,
    gravity: "off",
  });

  const heights = new Set(steps.map(({ cells }) => VISIBLE_ROWS - cells[0]![0]));
  const stack = Math.max(cropped(board).length, ...heights);
  const rows = Math.max(FEWEST_ROWS, stack + HEADROOM, target?.length ?? 0);
  return { setup, rows: Math.min(rows, VISIBLE_ROWS), steps };
}

/** A diagram as a challenge. Throws a `Refusal`. */
export function puzzleFromFumen(textOrUrl: string, options: ExerciseOptions = {}): CleanSetup {
  return exerciseOf(textOrUrl, options).setup;
}
