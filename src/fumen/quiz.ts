// A quiz is a page's comment that lists pieces: #Q=[held](current)next
import { type Letter, LETTERS } from "../engine/pieces.ts";
import type { DecodedPage } from "./decode.ts";
import type { DrawnPiece } from "./field.ts";
import { placedPiece } from "./placed.ts";

export interface Quiz {
  readonly held: Letter | null;
  /** The current piece, then the next ones. */
  readonly queue: string;
}

/** What a page says. A quiz that can't be read stays in the remark. */
export interface Comment {
  readonly quiz: Quiz | null;
  readonly remark: string;
}

export interface Page extends DecodedPage, Comment {
  /** Its piece, unless that is only being shown. */
  readonly placed: DrawnPiece | null;
}

const QUIZ = /^#Q=\s*\[\s*([IOTSZJL]?)\s*\]\s*\(\s*([IOTSZJL]?)\s*\)([IOTSZJL]*)(?![a-z])/i;

/** Pieces that stand apart, as in "(T) S Z". A word in the other case, such as "is", is a remark. */
const SPACED_CAPITALS = /^(?:[\s,]+[IOTSZJL]+(?![\w'-]))+/;
const SPACED_SMALL = /^(?:[\s,]+[iotszjl]+(?![\w'-]))+/;

/** How much of the text after a quiz's first letters is more of its pieces. */
function spacedPieces(letters: string, next: string, rest: string): string {
  const pattern = /[a-z]/.test(letters) ? SPACED_SMALL : SPACED_CAPITALS;
  const spaced = pattern.exec(rest)?.[0] ?? "";
  // In "(J)LT TST setup" the pieces are written together, so what leads into words is a remark.
  const leadsIntoWords = /^\s*[^\s;,.]/.test(rest.slice(spaced.length));
  return next !== "" && leadsIntoWords ? "" : spaced;
}

/** A held piece with nothing to swap it for is simply the next to play. */
function quizOf(held: string, queue: string): Quiz {
  if (!queue) return { held: null, queue: held };
  return { held: LETTERS.find((letter) => letter === held) ?? null, queue };
}

/** A further quiz may follow a semicolon, and takes over once the one before it is spent. */
function orFurtherQuiz(comment: Comment): Comment {
  const further = comment.quiz?.queue === "" ? readComment(comment.remark) : comment;
  return further.quiz ? further : comment;
}

function readComment(text: string): Comment {
  const [start, held = "", current = "", next = ""] = QUIZ.exec(text) ?? [];
  if (!start) return { quiz: null, remark: text };
  const rest = text.slice(start.length);
  const spaced = spacedPieces(held + current + next, next, rest);
  const queue = (current + next + spaced).replace(/[\s,]/g, "");
  return orFurtherQuiz({
    quiz: quizOf(held.toUpperCase(), queue.toUpperCase()),
    remark: rest.slice(spaced.length).replace(/^[\s;,]+/, ""),
  });
}

/** The quiz once this piece is played, through Hold if need be. Null if it can't be played now. */
function afterPlaying({ held, queue }: Quiz, piece: Letter): Quiz | null {
  const current = queue.charAt(0);
  if (piece === current) return quizOf(held ?? "", queue.slice(1));
  if (piece === held) return quizOf(current, queue.slice(1));
  return !held && piece === queue[1] ? quizOf(current, queue.slice(2)) : null;
}

/** Whether a quiz lets these pieces be played in this order. */
export function canDeal(quiz: Quiz, pieces: readonly DrawnPiece[]): boolean {
  const play = (left: Quiz | null, { type }: DrawnPiece): Quiz | null =>
    left && afterPlaying(left, type);
  return pieces.reduce(play, quiz) !== null;
}

/** The pages with what each says. A comment goes on until the next, and its quiz loses each piece that is placed. */
export function withComments(pages: readonly DecodedPage[]): readonly Page[] {
  let standing = readComment("");
  return pages.map((page, index) => {
    const { comment } = page;
    const placed = placedPiece(page, pages[index + 1]);
    const shown = comment === null ? standing : readComment(comment);
    const quiz = shown.quiz && placed && afterPlaying(shown.quiz, placed.type);
    standing = quiz ? orFurtherQuiz({ quiz, remark: shown.remark }) : shown;
    return { ...page, ...shown, placed };
  });
}

/** Whether a remark is written as a quiz: one that can't be read, or one whose turn hasn't come. */
export function looksLikeQuiz(remark: string): boolean {
  return remark.startsWith("#Q=");
}
