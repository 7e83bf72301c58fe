import { type CleanSetup, cleanSetup } from "../engine/setup.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import { cropped, type DrawnPiece } from "./field.ts";
import { pagesIn } from "./pasted.ts";
import { looksLikeQuiz, type Page, type Quiz } from "./quiz.ts";

/** The pieces that these pages place for good, in order. */
export function placedOn(pages: readonly Page[]): readonly DrawnPiece[] {
  return pages.flatMap(({ placed }) => placed ?? []);
}

export function lettersOf(pieces: readonly DrawnPiece[]): string {
  return pieces.map(({ type }) => type).join("");
}

/** The quiz as it stands on a page, if there is one. Throws a `Refusal` if it can't be read. */
export function quizOn({ quiz, remark }: Page): Quiz | null {
  if (quiz || !looksLikeQuiz(remark)) return quiz;
  throw new Refusal("quiz", remark, "#Q=[held](current)next, in the letters I, O, T, S, Z, J, L");
}

/** How many pages a diagram has. Throws a `Refusal` for what isn't one. */
export function countPages(textOrUrl: string): number {
  return pagesIn(textOrUrl).length;
}

/**
 * One page of a diagram as a setup: its fixed cells, with a quiz's pieces or else those that are
 * placed from there on. Pages count from 0. Throws a `Refusal`.
 */
export function fromFumen(textOrUrl: string, page: number = 0): CleanSetup {
  const pages = pagesIn(textOrUrl);
  const rest = pages.slice(parseOrThrow(wholeNumber(0, pages.length - 1), page, "page"));
  const pieces = quizOn(rest[0]!) ?? { queue: lettersOf(placedOn(rest)) || null };
  return cleanSetup({ ...pieces, board: cropped(rest[0]!.board) });
}
