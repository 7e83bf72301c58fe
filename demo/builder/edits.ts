// What each edit does to a draft. One field's change may take others with it.
import { COLUMNS, createGame, Refusal } from "falling-blocks/engine";
import { readExercise, withDiagram } from "./diagram.ts";
import {
  attempt,
  type Draft,
  EMPTY,
  EMPTY_ROW,
  hasCount,
  type Layer,
  type Rows,
  withoutFullRows,
} from "./draft.ts";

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

/** Whether the clears come to fewer lines than the goal. Any further clear loses the game. */
function hasTooFewClears({ clears, count }: Draft): boolean {
  const listed = attempt(() => createGame({ clears }).settings.clears);
  if (listed instanceof Refusal) return false;
  return listed.reduce((lines, { rows }) => lines + rows, 0) < Number(count);
}

/** Whether the starting blocks and the pieces can't fill as many lines as the goal. */
function hasTooFewPieces(draft: Draft): boolean {
  const blocks = withoutFullRows(draft).board.join("").replaceAll(EMPTY, "").length;
  return blocks + CELLS_IN_PIECE * Number(draft.pieces) < COLUMNS * Number(draft.count);
}

/** Drops a piece limit or a list of clears that would end the game before its goal could be met. */
function withRoomForGoal(draft: Draft): Draft {
  const { goal, pieces, clears } = draft;
  if (goal === "time") return { ...draft, pieces: "", clears: "" };
  if (goal !== "lines") return goal || clears ? draft : { ...draft, pieces: "" };
  return {
    ...draft,
    pieces: hasTooFewPieces(draft) ? "" : pieces,
    clears: hasTooFewClears(draft) ? "" : clears,
  };
}

/** The draft with a goal that has just been chosen. A race is rid of a diagram's clears. */
function withNewGoal(draft: Draft): Draft {
  const hasDiagramsClears = draft.clears === readExercise(draft)?.clears;
  const clears = hasCount(draft) && hasDiagramsClears ? "" : draft.clears;
  return withRoomForGoal({ ...draft, clears, count: draft.goal === "time" ? "60" : "1" });
}

/** The draft, set up from this diagram in place of any earlier one. */
export function withFumen(draft: Draft, fumen: string): Draft {
  return withDiagram({ ...draft, fumen, page: "", usesPosition: false });
}

/** The draft once a control of the form has this value. */
export function withField(draft: Draft, name: string, value: string | boolean): Draft {
  const typed = { ...draft, [name]: value };
  // A stray space changes no diagram, so it mustn't start the work again.
  if (name === "fumen" && typed.fumen.trim() !== draft.fumen.trim())
    return withFumen(draft, typed.fumen);
  if (name === "page") return withDiagram(typed);
  if (name === "goal" && typed.goal !== draft.goal) return withNewGoal(typed);
  return name === "count" && typed.goal === "lines" ? withRoomForGoal(typed) : typed;
}
