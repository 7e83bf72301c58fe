// A picture in words, for those who listen to the page.
import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { blockAt } from "../fumen/field.ts";
import { type Comment, looksLikeQuiz } from "../fumen/quiz.ts";
import { format } from "../shared/text.ts";
import { type Picture, rowsNeeded } from "./picture.ts";
import type { DiagramStrings } from "./strings.ts";

/** A cell's block, followed by "!" if it is the piece's, or "?" if it is outlined. */
function codeAt({ board, target, outline, piece }: Picture, ...cell: Cell): string {
  const [block, wanted, mark, placed] = [board, target, outline, piece].map(
    (rows) => blockAt(rows, ...cell) ?? ".",
  );
  if (placed !== ".") return `${placed}!`;
  if (block === "." && wanted !== ".") return `${wanted}?`;
  return mark === "." ? `${block} ` : `${block}?`;
}

const BLOCK_TEXTS: Readonly<Record<string, keyof DiagramStrings>> = {
  ".": "diagram.empty",
  X: "diagram.plain",
};

/** A run of equal cells, such as "3 L outlined". */
function describeRun(run: string, strings: DiagramStrings): string {
  const [letter = "", mark] = run;
  const text = strings[BLOCK_TEXTS[letter] ?? "diagram.block"];
  const cells = format(text, { count: run.length / 2, letter });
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
