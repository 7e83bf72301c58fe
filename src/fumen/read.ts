import { decoder, type Page } from "tetris-fumen";
import { type CleanSetup, cleanSetup } from "../engine/setup.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import { diagramIn } from "./pasted.ts";
import { readQuiz } from "./quiz.ts";

/** The decoder's own errors don't say what is wrong, and some come only when a field is read. */
function orDamaged<Result>(textOrUrl: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Refusal("fumen", textOrUrl, "a whole diagram: this one is cut short or damaged");
  }
}

function pagesOf(textOrUrl: string): readonly Page[] {
  const diagram = diagramIn(textOrUrl);
  const pages = orDamaged(textOrUrl, () => decoder.decode(diagram));
  if (pages.length === 0)
    throw new Refusal("fumen", textOrUrl, "a whole diagram: this one ends at the @");
  return pages;
}

/** How many pages a diagram has. Throws a `Refusal` for what isn't one. */
export function countPages(textOrUrl: string): number {
  return pagesOf(textOrUrl).length;
}

/** One page of a diagram as a setup: its fixed cells, and a quiz's pieces. Pages count from 0. Throws a `Refusal`. */
export function fromFumen(textOrUrl: string, page = 0): CleanSetup {
  const pages = pagesOf(textOrUrl);
  const { field, comment } = pages[parseOrThrow(wholeNumber(0, pages.length - 1), page, "page")]!;
  // The garbage row lies under the floor.
  const board = orDamaged(textOrUrl, () => field.str({ garbage: false }));
  return cleanSetup({ ...readQuiz(comment), board });
}
