// A picture in words, for those who listen to the page.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { cellsOf } from "../engine/pieces.ts";
import { blockAt } from "../fumen/field.ts";
import { format } from "../shared/text.ts";
import { type Picture, rowsNeeded } from "./picture.ts";
import type { DiagramStrings } from "./strings.ts";

/** A cell's block, followed by "!" if it is the piece's, or "?" if it is only outlined. */
function codeAt({ board, target, piece }: Picture, row: number, column: number): string {
  const isHere = (cell: Cell): boolean => cell[0] === row && cell[1] === column;
  if (piece && cellsOf(piece).some(isHere)) return `${piece.type}!`;
  const block = blockAt(board, row, column) ?? ".";
  const wanted = blockAt(target, row, column) ?? ".";
  return block === "." && wanted !== "." ? `${wanted}?` : `${block} `;
}

/** A run of equal cells, such as "3 L outlined". */
function describeRun(run: string, strings: DiagramStrings): string {
  const [letter, mark] = run;
  const values = { count: run.length / 2, letter };
  if (letter === ".") return format(strings["diagram.empty"], values);
  const cells = format(strings[letter === "X" ? "diagram.plain" : "diagram.block"], values);
  if (mark === " ") return cells;
  return format(strings[mark === "?" ? "diagram.outlined" : "diagram.piece"], { cells });
}

/** Each row that has something in it, from the top down, and from left to right. */
export function describePicture(picture: Picture, strings: DiagramStrings): string {
  const sentences: string[] = [];
  for (let height = rowsNeeded(picture); height > 0; height--) {
    const row = VISIBLE_ROWS - height;
    const codes = Array.from({ length: COLUMNS }, (_, column) => codeAt(picture, row, column));
    if (codes.every((code) => code === ". ")) continue;
    const runs = codes.join("").match(/(..)\1*/g)!;
    const cells = runs.map((run) => describeRun(run, strings)).join(", ");
    sentences.push(format(strings["diagram.row"], { height, cells }));
  }
  return sentences.join(" ") || strings["diagram.blank"];
}
