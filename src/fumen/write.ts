import { encoder, Field } from "tetris-fumen";
import type { Description } from "../engine/describe.ts";
import { cleanSetup, type Pose, type Setup } from "../engine/setup.ts";
import { Refusal } from "../shared/validation.ts";
import { checkIsData } from "./argument.ts";
import { cropped } from "./field.ts";

/** One row fewer than the modern rules' board has with its hidden rows. */
const FIELD_ROWS = 23;

/** A comment has 4,095 characters at most, and the marks of a quiz take some of them. */
const MAX_QUIZ_PIECES = 4000;

/** What a diagram shows of a state, or of a setup. */
export type Position = Pick<Setup, "board" | "queue"> &
  Partial<Pick<Description, "above" | "next" | "held">> & { readonly active?: Pose | null };

/** A one-page diagram of the fixed cells, with the pieces to play as a quiz. Throws a `Refusal`. */
export function toFumen(state: Position): string {
  checkIsData(state, "state");
  const { above = [], active, next = [] } = state;
  const given = { board: state.board, queue: state.queue ?? next.join(""), held: state.held };
  const { board, queue = "", held = "" } = cleanSetup(given);
  if (!board) throw new Refusal("state.board", board, "a list of rows");
  const rows = cropped([...above, ...board]);
  if (rows.length > FIELD_ROWS) {
    throw new Refusal("board", rows, `at most ${FIELD_ROWS} rows high to fit in a diagram`);
  }
  if (queue.length > MAX_QUIZ_PIECES) {
    throw new Refusal("queue", queue, `at most ${MAX_QUIZ_PIECES} pieces to fit in a diagram`);
  }
  const field = Field.create(rows.join("").replaceAll(".", "_"));
  const pieces = (active?.type ?? "") + queue;
  const comment = (held || pieces) && `#Q=[${held}](${pieces.charAt(0)})${pieces.slice(1)}`;
  return encoder.encode([{ field, comment }]);
}
