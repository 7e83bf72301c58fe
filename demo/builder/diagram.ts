// What a draft's fumen and page give: a position, and most often an exercise.
import { type CleanSetup, Refusal, VISIBLE_ROWS } from "falling-blocks/engine";
import { countPages, fromFumen, puzzleFromFumen } from "falling-blocks/fumen";
import type { Attributes } from "../site/attributes.ts";
import { attempt, type Draft, isSame } from "./draft.ts";

export interface Diagram {
  readonly pages: number;
  readonly position: CleanSetup;
  readonly exercise: CleanSetup | Refusal;
}

/** A new piece needs this many free rows. */
const SPAWN_ROWS = 2;

function read({ fumen, page: typed }: Draft): Diagram {
  const pages = countPages(fumen);
  const page = typed ? Number(typed) - 1 : undefined;
  if (page !== undefined && !(Number.isInteger(page) && page >= 0 && page < pages))
    throw new Refusal("page", typed, `from 1 to ${pages}`);
  const exercise = attempt(() => puzzleFromFumen(fumen, { page }));
  return { pages, position: fromFumen(fumen, page), exercise };
}

/** Making an exercise is a search, which a stroke of paint mustn't repeat. */
let last: { readonly key: string; readonly diagram: Diagram | Refusal } | undefined;

/** The draft's diagram, or why it can't be read. Null if it has none. */
export function diagramOf(draft: Draft): Diagram | Refusal | null {
  if (!draft.fumen.trim()) return null;
  const key = `${draft.page} ${draft.fumen}`;
  if (key !== last?.key) last = { key, diagram: attempt(() => read(draft)) };
  return last.diagram;
}

/** The draft's diagram, if it has one that can be read. */
export function readDiagram(draft: Draft): Diagram | null {
  const diagram = diagramOf(draft);
  return diagram instanceof Refusal ? null : diagram;
}

/** A setup brings all of its own pieces, so that none stay from before. Rows grows if it must. */
function withSetup(draft: Draft, setup: CleanSetup): Draft {
  const { board = [], target = [], queue = "", held = "", goal = "", clears = "" } = setup;
  const pieces = `${setup.pieces ?? ((queue + held).length || "")}`;
  const needed = Math.max(board.length, target.length) + SPAWN_ROWS;
  const rows = needed < VISIBLE_ROWS ? `${needed}` : "";
  const changes = { board, target, queue, held, goal, clears, pieces };
  return {
    ...draft,
    ...changes,
    rows: Number(draft.rows) < needed && draft.rows ? rows : draft.rows,
  };
}

function withExercise(draft: Draft, exercise: CleanSetup): Draft {
  return { ...withSetup(draft, exercise), rules: "", gravity: "off", holdOff: false };
}

/** The draft, set up from its diagram. A diagram that can't be read changes nothing. */
export function withDiagram(draft: Draft): Draft {
  const diagram = readDiagram(draft);
  if (!diagram) return draft;
  const { position, exercise } = diagram;
  const isPosition = draft.usesPosition || exercise instanceof Refusal;
  return isPosition ? withSetup(draft, position) : withExercise(draft, exercise);
}

/** The exercise in the draft's diagram, if it makes one. */
export function readExercise(draft: Draft): CleanSetup | null {
  const exercise = readDiagram(draft)?.exercise ?? null;
  return exercise instanceof Refusal ? null : exercise;
}

/** Whether the draft is its diagram's exercise, unchanged. */
export function isExercise(draft: Draft): boolean {
  const exercise = readExercise(draft);
  return exercise !== null && isSame(draft, withExercise(draft, exercise));
}

export function diagramAttributes({ fumen, page }: Draft): Attributes {
  return { fumen: fumen.trim(), ...(page ? { page } : null) };
}
