// Mirror images. In one, a J is an L and an S is a Z.
import { COLUMNS } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { type DrawnPiece, flipped, type Rows } from "./field.ts";
import type { Page, Quiz } from "./quiz.ts";

const OPPOSITES: Readonly<Record<string, string>> = { J: "L", L: "J", S: "Z", Z: "S" };

function mirroredLetters<Text extends string>(text: Text): Text {
  return text.replace(/[JLSZ]/g, (letter) => OPPOSITES[letter]!) as Text;
}

export function mirroredRows(rows: Rows): Rows {
  return flipped(rows).map(mirroredLetters);
}

function mirroredPiece({ type, cells }: DrawnPiece): DrawnPiece {
  const opposite = cells.map(([row, column]): Cell => [row, COLUMNS - 1 - column]);
  const inReadingOrder = opposite.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return { type: mirroredLetters(type), cells: inReadingOrder };
}

export function mirroredQuiz({ held, queue }: Quiz): Quiz {
  return { held: held && mirroredLetters(held), queue: mirroredLetters(queue) };
}

export function mirroredPage(page: Page): Page {
  const piece = page.piece && mirroredPiece(page.piece);
  const quiz = page.quiz && mirroredQuiz(page.quiz);
  return { ...page, board: mirroredRows(page.board), piece, placed: page.placed && piece, quiz };
}
