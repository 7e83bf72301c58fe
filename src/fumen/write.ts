import { encoder, Field } from "tetris-fumen";
import type { Description } from "../engine/describe.ts";
import { cleanSetup } from "../engine/setup.ts";
import { Refusal } from "../shared/validation.ts";
import { writeQuiz } from "./quiz.ts";

/** One row fewer than the modern rules' board has with its hidden rows. */
const FIELD_ROWS = 23;

/** What a diagram shows of a game's state. */
export type Position = Pick<Description, "board"> &
  Partial<Pick<Description, "above" | "active" | "next" | "held">>;

/** A one-page diagram of the fixed cells, with the pieces to play as a quiz. Throws a `Refusal` for a stack that is too tall. */
export function toFumen({ board, above = [], active, next = [], held = null }: Position): string {
  const visible = cleanSetup({ board }).board;
  if (!visible) throw new Refusal("board", board, "a list of rows");
  const rows = [...above, ...visible];
  if (rows.slice(0, -FIELD_ROWS).some((row) => /[^.]/.test(row))) {
    throw new Refusal("board", rows, `at most ${FIELD_ROWS} rows high to fit in a diagram`);
  }
  const field = Field.create(rows.slice(-FIELD_ROWS).join("").replaceAll(".", "_"));
  return encoder.encode([
    { field, comment: writeQuiz((active?.type ?? "") + next.join(""), held) },
  ]);
}
