// What a picture shows, whether it comes from a setup, a state or a page of a fumen.
import { cropped, type DrawnPiece, heightOfPiece, type Rows } from "../fumen/field.ts";
import { mirroredPiece, mirroredQuiz, mirroredRows } from "../fumen/mirror.ts";
import type { Comment } from "../fumen/quiz.ts";

export interface Picture extends Comment {
  readonly board: Rows;
  /** Its cells that the board lacks are outlined. */
  readonly target: Rows;
  /** Its cells are marked, whether or not they are filled. */
  readonly outline: Rows;
  readonly piece: DrawnPiece | null;
  /** Where the piece would land. */
  readonly ghost: DrawnPiece | null;
}

export const BLANK: Picture = {
  board: [],
  target: [],
  outline: [],
  piece: null,
  ghost: null,
  quiz: null,
  remark: "",
};

/** How many rows it takes to show all of a picture. */
export function rowsNeeded({ board, target, outline, piece }: Picture): number {
  const heights = [board, target, outline].map((rows) => cropped(rows).length);
  return Math.max(1, ...heights, piece ? heightOfPiece(piece) : 0);
}

export function mirrored({ board, target, outline, piece, ghost, quiz, remark }: Picture): Picture {
  return {
    board: mirroredRows(board),
    target: mirroredRows(target),
    outline: mirroredRows(outline),
    piece: piece && mirroredPiece(piece),
    ghost: ghost && mirroredPiece(ghost),
    quiz: quiz && mirroredQuiz(quiz),
    remark,
  };
}
