// A hint in words, for those who can't see its place, or can't see how to get there.
import { type Placement, usesHold } from "../bot/placements.ts";
import { columnNumber } from "../shared/numbering.ts";
import { runsOf } from "../shared/runs.ts";
import { format } from "../shared/text.ts";
import type { AllStrings } from "./strings.ts";

/** Which piece goes where. */
export function placeText(hint: Placement, strings: AllStrings): string {
  const { settings, table } = hint.game;
  const { piece, rows } = table.lastLock!;
  const columns = hint.cells.map(([, column]) => columnNumber(settings.rules.name, column));
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const values = { type: piece.type, first, last };
  const place = format(strings[first === last ? "coach.column" : "coach.columns"], values);
  const text = format(strings[usesHold(hint) ? "coach.holdFirst" : "coach.place"], { place });
  return hint.spin && rows.length > 0 ? `${text} ${strings["coach.spin"]}` : text;
}

/** The moves by the names of their buttons, with repeats counted: "Rotate, Down ×17". */
export function movesText({ actions }: Placement, strings: AllStrings): string {
  const texts = runsOf(actions.map((action) => strings[action])).map(([move, count]) =>
    count > 1 ? format(strings["coach.repeated"], { move, count }) : move,
  );
  return format(strings["coach.way"], { moves: texts.join(", ") });
}
