// How each of the element's properties is read from its attribute, and written to it.
import * as v from "valibot";
import { board } from "../engine/board-reader.ts";
import { FLAG, NUMBER, type Property, TEXT } from "../shared/properties.ts";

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
  rows: NUMBER,
  fumen: TEXT,
  mirror: FLAG,
  autoplay: FLAG,
};
