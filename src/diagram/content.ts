// What a diagram's attributes come to. The element and `toSvg` both read them here.
import { board as boardSchema } from "../engine/board-reader.ts";
import { pagesIn } from "../fumen/pasted.ts";
import { commentsOf } from "../fumen/quiz.ts";
import { isFlagOn } from "../shared/flags.ts";
import {
  numeric,
  parseOrThrow,
  readWholeNumber,
  Refusal,
  wholeNumber,
} from "../shared/validation.ts";
import { BLANK, mirrored, type Picture, rowsNeeded } from "./picture.ts";

/** The board with its hidden rows. */
export const MAX_ROWS = 24;

type Source = Partial<
  Record<"board" | "target" | "outline" | "rows" | "fumen" | "mirror", unknown>
>;

/** The size is the same on every page, so that nothing jumps. */
export interface Size {
  readonly height: number;
  readonly hasQuiz: boolean;
}

export interface Content extends Size {
  readonly pageCount: number;
  /** Pages count from 1. */
  readonly pictureOn: (page: number) => Picture;
}

interface Pages extends Size {
  readonly pictures: readonly Picture[];
}

function measured(pictures: readonly Picture[]): Pages {
  const height = pictures.reduce((most, picture) => Math.max(most, rowsNeeded(picture)), 1);
  return { pictures, height, hasQuiz: pictures.some(({ quiz }) => quiz) };
}

/** A build script calls `toSvg` for each page of a fumen, so the latest one stays decoded. */
let latest: { readonly fumen: string; readonly pages: Pages } | undefined;

function decoded(fumen: string): Pages {
  if (latest?.fumen !== fumen) {
    const pages = pagesIn(fumen);
    const comments = commentsOf(pages);
    const pictures = pages.map(({ board, piece }, at) => ({
      ...BLANK,
      ...comments[at],
      board,
      piece,
    }));
    latest = { fumen, pages: measured(pictures) };
  }
  return latest.pages;
}

/** `moving` is a game's piece and ghost. Throws a `Refusal` that names the attribute at fault. */
export function contentOf(source: Source, moving: Partial<Picture> = {}): Content {
  const read = (name: keyof Source): readonly string[] =>
    parseOrThrow(boardSchema, source[name] ?? [], name);
  const { fumen, board, rows } = source;
  if (fumen != null && board != null) {
    throw new Refusal("board", board, "left out when there is a fumen");
  }
  const { pictures, height, hasQuiz } =
    fumen == null
      ? measured([{ ...BLANK, ...moving, board: read("board") }])
      : decoded(fumen as string);
  const marks = { target: read("target"), outline: read("outline") };
  const needed = Math.max(height, rowsNeeded({ ...BLANK, ...marks }));
  const isMirrored = isFlagOn(`${source.mirror ?? false}`);
  return {
    pageCount: pictures.length,
    height: parseOrThrow(wholeNumber(needed, MAX_ROWS), rows ?? needed, "rows"),
    hasQuiz,
    pictureOn(page) {
      const picture = { ...pictures[page - 1]!, ...marks };
      return isMirrored ? mirrored(picture) : picture;
    },
  };
}

/** The page that a `page` attribute names, from 1. Throws a `Refusal`. */
export function pageNamed(page: unknown, { pageCount }: Content): number {
  const schema = numeric(
    (text) => (/^\s*last\s*$/i.test(text) ? pageCount : readWholeNumber(text, 1, pageCount)),
    `a whole number from 1 to ${pageCount}, or "last"`,
  );
  return parseOrThrow(schema, page ?? 1, "page");
}
