// What a diagram's attributes come to. The element and `toSvg` both read them here.
import { board as boardSchema } from "../engine/board-reader.ts";
import { pagesIn } from "../fumen/pasted.ts";
import { isFlagOn } from "../shared/flags.ts";
import {
  numeric,
  parseOrThrow,
  readWholeNumber,
  Refusal,
  wholeNumber,
} from "../shared/validation.ts";
import { BLANK, layerOf, MAX_ROWS, mirrored, type Picture, rowsNeeded } from "./picture.ts";

export interface Content {
  readonly pageCount: number;
  /** These two are the same on every page, so that nothing jumps. */
  readonly height: number;
  readonly hasQuiz: boolean;
  /** Pages count from 1. */
  readonly pictureOn: (page: number) => Picture;
}

function asPages(pictures: readonly Picture[]): Content {
  return {
    pageCount: pictures.length,
    height: pictures.reduce((most, picture) => Math.max(most, rowsNeeded(picture)), 1),
    hasQuiz: pictures.some(({ quiz }) => quiz),
    pictureOn: (page) => pictures[page - 1]!,
  };
}

/** A build script calls `toSvg` for each page of a fumen, so the latest one stays decoded. */
let latest: { readonly fumen: string; readonly pages: Content } | undefined;

function decoded(fumen: string): Content {
  if (latest?.fumen === fumen) return latest.pages;
  const pages = pagesIn(fumen).map((page) => ({ ...BLANK, ...page, piece: layerOf(page.piece) }));
  latest = { fumen, pages: asPages(pages) };
  return latest.pages;
}

/** `moving` is a game's piece and ghost. Throws a `Refusal` that names the attribute at fault. */
export function contentOf(source: Record<string, unknown>, moving: Partial<Picture> = {}): Content {
  const read = (name: string): readonly string[] =>
    parseOrThrow(boardSchema, source[name] ?? [], name);
  const { fumen, board, rows } = source;
  if (fumen != null && board != null) {
    throw new Refusal("board", board, "left out when there is a fumen");
  }
  const pages =
    fumen == null
      ? asPages([{ ...BLANK, ...moving, board: read("board") }])
      : decoded(fumen as string);
  const marks = { target: read("target"), outline: read("outline") };
  const needed = Math.max(pages.height, rowsNeeded({ ...BLANK, ...marks }));
  const isMirrored = isFlagOn(`${source.mirror ?? false}`);
  return {
    ...pages,
    height: parseOrThrow(wholeNumber(needed, MAX_ROWS), rows ?? needed, "rows"),
    pictureOn(page) {
      const picture = { ...pages.pictureOn(page), ...marks };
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
