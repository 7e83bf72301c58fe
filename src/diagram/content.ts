// What a diagram's attributes come to.
import { cleanSetup } from "../engine/setup.ts";
import { pagesIn } from "../fumen/pasted.ts";
import { type Comment, commentsOf } from "../fumen/quiz.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import { heightOf, type Picture, rowsNeeded } from "./picture.ts";

export interface Step extends Picture {
  readonly comment: Comment;
}

export interface Content {
  /** One for each page. */
  readonly steps: readonly Step[];
  /** The same for every page, so that nothing jumps. */
  readonly height: number;
  /** The page to open on, from 1. */
  readonly page: number;
}

type Read = (attribute: string) => string | null;

function stepsOf(read: Read): readonly Step[] {
  const { board, target = [] } = cleanSetup({ board: read("board"), target: read("target") });
  const fumen = read("fumen");
  if (fumen === null) {
    return [{ board: board ?? [], target, piece: null, comment: { quiz: null, remark: "" } }];
  }
  if (board) throw new Refusal("board", read("board"), "left out when there is a fumen");
  const pages = pagesIn(fumen);
  const comments = commentsOf(pages);
  return pages.map(({ board, piece }, index) => ({
    board,
    piece,
    target,
    comment: comments[index]!,
  }));
}

/** Throws a `Refusal` that names the attribute at fault. */
export function contentOf(host: Element): Content {
  // Templates write an empty attribute for a value that is missing.
  const read: Read = (attribute) => host.getAttribute(attribute)?.trim() || null;
  const steps = stepsOf(read);
  const needed = steps.reduce((most, step) => Math.max(most, rowsNeeded(step)), 1);
  return {
    steps,
    height: heightOf(read("rows"), needed),
    page: parseOrThrow(wholeNumber(1, steps.length), read("page") ?? 1, "page"),
  };
}
