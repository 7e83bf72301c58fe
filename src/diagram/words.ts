// A picture in words, for those who listen to the page.
import { EVERY_COLUMN, VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { blockAt } from "../fumen/field.ts";
import { type Comment, looksLikeQuiz } from "../fumen/quiz.ts";
import { runsOf } from "../shared/runs.ts";
import { format } from "../shared/text.ts";
import { type Layer, type Picture, rowsNeeded } from "./picture.ts";
import type { DiagramStrings } from "./strings.ts";

const BLOCK_TEXTS: Readonly<Record<string, keyof DiagramStrings>> = {
  ".": "diagram.empty",
  X: "diagram.plain",
};

/** The text for any number of cells like this one, such as "{count} L outlined". */
function cellText(picture: Picture, strings: DiagramStrings, cell: Cell): string {
  const on = (layer: Layer): string => blockAt(picture[layer], ...cell) ?? ".";
  const letter = [on("piece"), on("board"), on("target")].find((block) => block !== ".") ?? ".";
  const cells = format(strings[BLOCK_TEXTS[letter] ?? "diagram.block"], { letter });
  if (on("piece") !== ".") return format(strings["diagram.piece"], { cells });
  const isOutlined = letter !== on("board") || on("outline") !== ".";
  return isOutlined ? format(strings["diagram.outlined"], { cells }) : cells;
}

/** Each row that has something in it, from the top down, and from left to right. */
export function describePicture(picture: Picture, strings: DiagramStrings): string {
  const sentences: string[] = [];
  for (let height = rowsNeeded(picture); height > 0; height--) {
    const row = VISIBLE_ROWS - height;
    const runs = runsOf(EVERY_COLUMN.map((column) => cellText(picture, strings, [row, column])));
    if (runs.every(([text]) => text === strings["diagram.empty"])) continue;
    const cells = runs.map(([text, count]) => format(text, { count })).join(", ");
    sentences.push(format(strings["diagram.row"], { height, cells }));
  }
  return sentences.join(" ") || strings["diagram.blank"];
}

/** A comment as a reader wants it: a quiz's pieces are spelled out. */
export function captionOf({ quiz, remark }: Comment, strings: DiagramStrings): string {
  if (!quiz) return remark;
  const sentences = [
    quiz.held && format(strings["diagram.held"], { piece: quiz.held }),
    quiz.queue && format(strings["diagram.queue"], { pieces: [...quiz.queue].join(" ") }),
    !looksLikeQuiz(remark) && remark,
  ];
  return sentences.filter(Boolean).join(" ");
}
