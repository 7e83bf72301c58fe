// A hint in words, for those who can't see its place, or can't see how to get there.
import { type Placement, usesHold } from "../bot/placements.ts";
import { COLUMNS } from "../engine/board.ts";
import type { Letter } from "../engine/pieces.ts";
import { runsOf } from "../shared/runs.ts";
import { format } from "../shared/text.ts";
import type { AllStrings } from "./strings.ts";

/** The texts for a gap of no column, of one, and of more, between a piece and each wall. */
const GAP_TEXTS = {
  left: ["coach.atLeft", "coach.nearLeft", "coach.fromLeft"],
  right: ["coach.atRight", "coach.nearRight", "coach.fromRight"],
} as const;

/** A place by the numbers that the teaching board prints over its columns. */
function byColumnNumbers(type: Letter, columns: number[], strings: AllStrings): string {
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  return format(strings[first === last ? "coach.column" : "coach.columns"], { type, first, last });
}

/** A place by its distance from the nearer wall, which a player can see without any numbers. */
function byNearerWall(type: Letter, columns: number[], strings: AllStrings): string {
  const gaps = { left: Math.min(...columns), right: COLUMNS - 1 - Math.max(...columns) };
  const side = gaps.left <= gaps.right ? "left" : "right";
  const count = gaps[side];
  const name = GAP_TEXTS[side][Math.min(count, 2)]!;
  return format(strings[name], { type, count });
}

/** Which piece goes where. */
export function placeText(hint: Placement, strings: AllStrings): string {
  const { settings, table } = hint.game;
  const { piece, rows } = table.lastLock!;
  const columns = hint.cells.map(([, column]) => column);
  const describe = settings.rules.name === "teaching" ? byColumnNumbers : byNearerWall;
  const place = describe(piece.type, columns, strings);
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
