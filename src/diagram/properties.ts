// How each of the element's properties is read from its attribute, and written to it.
import * as v from "valibot";
import { board } from "../engine/board-reader.ts";
import { isFlagOn } from "../shared/flags.ts";

interface Property {
  readonly read: (text: string | null) => unknown;
  /** Null removes the attribute. */
  readonly write: (value: unknown) => string | null;
}

const TEXT: Property = { read: (text) => text, write: (value) => value?.toString() ?? null };
const FLAG: Property = {
  read: isFlagOn,
  write: (value) => (isFlagOn(TEXT.write(value)) ? "" : null),
};

/** A list becomes clean rows. One that can't be read is only joined, so that its fault is shown. */
const BOARD: Property = {
  ...TEXT,
  write(value) {
    if (!Array.isArray(value)) return TEXT.write(value);
    const { success, output } = v.safeParse(board, value);
    const rows = success ? output : value.map((row) => [row].flat().map((cell) => cell ?? "."));
    return rows.join("/").replaceAll(",", "");
  },
};

export const PROPERTIES: Readonly<Record<string, Property>> = {
  board: BOARD,
  target: BOARD,
  outline: BOARD,
  rows: { ...TEXT, read: (text) => Number(text) || null },
  fumen: TEXT,
  mirror: FLAG,
  autoplay: FLAG,
};
