// A quiz is a page's comment that lists pieces: #Q=[held](current)next
import type { Letter } from "../engine/pieces.ts";
import { cleanSetup, type Setup } from "../engine/setup.ts";
import { Refusal } from "../shared/validation.ts";

/** A semicolon starts a remark or a further quiz, which takes over once the one before it is spent. */
const QUIZ = /^(?:#Q=\[\]\(\);)?#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)(?:;|$)/i;

/** The pieces that a comment lists, if it is a quiz. Throws a `Refusal` for a quiz that can't be read. */
export function readQuiz(comment: string): Pick<Setup, "queue" | "held"> {
  if (!comment.startsWith("#Q=")) return {};
  const quiz = QUIZ.exec(comment.replace(/\s/g, ""));
  if (!quiz)
    throw new Refusal(
      "quiz",
      comment,
      "#Q=[held](current)next, in the letters I, O, T, S, Z, J, L",
    );
  const [, held, current, next] = quiz;
  return cleanSetup({ queue: `${current}${next}` || null, held: held || null });
}

/** The comment that lists these pieces. It is empty if there are none. */
export function writeQuiz(queue: string, held: Letter | null): string {
  return queue || held ? `#Q=[${held ?? ""}](${queue.slice(0, 1)})${queue.slice(1)}` : "";
}
