// What each edit does to a draft. One field's change may take others with it.
import { COLUMNS } from "falling-blocks/engine";
import { withDiagram } from "./diagram.ts";
import { type Draft, EMPTY, EMPTY_ROW, type Layer, type Rows } from "./draft.ts";

const CELLS_IN_PIECE = 4;

/** Combines two boards cell by cell, as they rest on the floor. */
function combined(one: Rows, other: Rows, pick: (one: string, other: string) => string): Rows {
  const height = Math.max(one.length, other.length);
  const rowOf = (rows: Rows, index: number): string => rows.at(index - height) ?? EMPTY_ROW;
  const rows = Array.from({ length: height }, (_, index) =>
    [...rowOf(one, index)]
      .map((block, column) => pick(block, rowOf(other, index)[column]!))
      .join(""),
  );
  const highest = rows.findIndex((row) => row !== EMPTY_ROW);
  return highest < 0 ? [] : rows.slice(highest);
}

const without = (rows: Rows, taken: Rows): Rows =>
  combined(rows, taken, (block, other) => (other === EMPTY ? block : EMPTY));

/** The starting blocks with what is painted around them. Until something is, there is no shape. */
function shapeOn(board: Rows, painted: Rows): Rows {
  if (without(painted, board).length === 0) return [];
  return combined(board, painted, (block, other) => (block === EMPTY ? other : block));
}

/** Whether the shape has the starting blocks in it. A link's may show only what the clears leave. */
export const buildsOnStart = ({ board, target }: Draft): boolean =>
  target.length === 0 || without(board, target).length === 0;

/** The starting blocks are part of the shape, whichever of the two is painted. */
export function withPaint(draft: Draft, layer: Layer, rows: Rows): Draft {
  const { board, target } = draft;
  const painted = without(rows, []);
  if (!buildsOnStart(draft)) return { ...draft, [layer]: painted };
  if (layer === "target") return { ...draft, target: shapeOn(board, painted) };
  return { ...draft, board: painted, target: shapeOn(painted, without(target, board)) };
}

/** Drops a piece limit that would end the game before its goal could be met. */
function withRoomForGoal(draft: Draft): Draft {
  const { goal, count, pieces, board, clears } = draft;
  const cells = board.join("").replaceAll(EMPTY, "").length + CELLS_IN_PIECE * Number(pieces);
  const isTooLow = goal === "lines" ? cells < COLUMNS * Number(count) : !goal && !clears;
  if (goal === "time") return { ...draft, pieces: "", clears: "" };
  return isTooLow ? { ...draft, pieces: "" } : draft;
}

/** The draft once a control of the form has this value. */
export function withField(draft: Draft, name: string, value: string | boolean): Draft {
  const typed = { ...draft, [name]: value };
  // A stray space changes no diagram, so it mustn't start the work again.
  if (name === "fumen" && typed.fumen.trim() !== draft.fumen.trim())
    return withDiagram({ ...typed, page: "", usesPosition: false });
  if (name === "page") return withDiagram(typed);
  if (name === "goal" && typed.goal !== draft.goal)
    return withRoomForGoal({ ...typed, count: value === "time" ? "60" : "1" });
  return name === "count" && typed.goal === "lines" ? withRoomForGoal(typed) : typed;
}
