// Playing a game as a learner does, by the coach's hints alone.
import { finishNow } from "../../src/bot/work.ts";
import { Adviser } from "../../src/coach/advice.ts";
import { createGame } from "../../src/engine/index.ts";

/** Each hint in turn, and what the coach said when it had no more. */
export function playByHints(setup, adviser = new Adviser(), start = createGame(setup)) {
  const hints = [];
  for (;;) {
    const hint = finishNow(adviser.hint(hints.at(-1)?.game ?? start));
    if (typeof hint === "string") return { hints, finding: hint };
    hints.push(hint);
  }
}

/** The clears that some placements make, such as "J:1 T:spin2". */
export function clearsBy(placements) {
  return placements
    .map(({ game }) => game.table.lastLock)
    .filter(({ rows }) => rows.length > 0)
    .map(({ piece, rows, spin }) => `${piece.type}:${spin ? "spin" : ""}${rows.length}`)
    .join(" ");
}

/** A recording of some placements' actions, in which no move falls into a clearing pause. */
export function recordingOf(setup, placements) {
  const actions = placements.flatMap(({ actions }) => actions);
  return { version: 1, setup, inputs: actions.map((action, index) => [250 * index, action]) };
}
