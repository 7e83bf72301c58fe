// What the builder makes. A draft is kept as it was typed, so that a slip in one field loses nothing.
import { type CleanSetup, COLUMNS, createGame, Refusal } from "falling-blocks/engine";
import { type Attributes, attributesOf } from "../site/attributes.ts";

/** From the highest row that has a block, down to the floor. */
export type Rows = readonly string[];
export type Layer = "board" | "target";

export const EMPTY = ".";
export const EMPTY_ROW = EMPTY.repeat(COLUMNS);

/** The form's fields by name, as they are before anything is typed. */
export const BLANK_FIELDS = {
  queue: "",
  held: "",
  goal: "",
  count: "1",
  pieces: "",
  rows: "",
  rules: "",
  seed: "",
  gravity: "",
  interval: "1000",
  clears: "",
  holdOff: false,
  allowUndo: false,
  fumen: "",
  page: "",
};

export interface Draft extends Readonly<typeof BLANK_FIELDS> {
  readonly board: Rows;
  /** The shape to build. It is kept, unused, under any other goal. */
  readonly target: Rows;
  /** Whether a diagram's page gives its board and pieces, in place of its exercise. */
  readonly usesPosition: boolean;
}

export const BLANK_DRAFT: Draft = { ...BLANK_FIELDS, board: [], target: [], usesPosition: false };

export const FIRST_DRAFT: Draft = {
  ...BLANK_DRAFT,
  board: ["JJ...OOLL.", "JZZ.SOOXL.", "JXZZSSXXL.", "XXXXXSXXX."],
  queue: "TI",
  goal: "clear",
  pieces: "2",
  rows: "10",
  gravity: "off",
  allowUndo: true,
};

export const isSame = (one: Draft, other: Draft): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export function hasCount({ goal }: Draft): boolean {
  return goal === "lines" || goal === "time";
}

/** A draft's setup as text, unchecked, without the fields that are blank or have no meaning. */
export function setupText(draft: Draft): Attributes {
  const { rules, seed, queue, held, goal, pieces, rows, clears, holdOff } = draft;
  const isCustom = draft.gravity === "custom";
  const all = {
    rules,
    seed,
    queue,
    held: rules === "teaching" || holdOff ? "" : held,
    board: draft.board.join("/"),
    gravity: isCustom ? draft.interval : draft.gravity,
    goal: hasCount(draft) ? `${goal}:${draft.count}` : goal,
    pieces,
    rows,
    target: goal === "shape" ? draft.target.join("/") : "",
    clears,
    hold: holdOff && rules !== "teaching" ? "off" : "",
  };
  // A custom gravity that is left blank is a fault, where any other blank is the default.
  const isGiven = ([name, text]: [string, string]): boolean =>
    text.trim() !== "" || (name === "gravity" && isCustom);
  return Object.fromEntries(Object.entries(all).filter(isGiven));
}

/** What an action returns, or the refusal that it throws. */
export function attempt<Result>(action: () => Result): Result | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const isFull = (row: string): boolean => !row.includes(EMPTY);

/**
 * The draft without the rows that are full at the start. Diagrams use them for rows that have been
 * cleared, but in a game they would stay until the first lock, and cover what lies under them.
 */
export function withoutFullRows(draft: Draft): Draft {
  const { board, target } = draft;
  // Both boards rest on the floor, so their rows are matched from the end.
  const isFullAtStart = (index: number): boolean =>
    isFull(board.at(index - target.length) ?? EMPTY_ROW);
  return {
    ...draft,
    board: board.filter((row) => !isFull(row)),
    target: target.filter((row, index) => !(isFull(row) && isFullAtStart(index))),
  };
}

/** A draft's setup in its one written form. Throws a `Refusal` for one that can't be played. */
export function setupOf(draft: Draft): CleanSetup {
  return createGame(setupText(withoutFullRows(draft))).settings.setup;
}

/** The element's attributes for a draft. Throws a `Refusal`. */
export function draftAttributes(draft: Draft): Attributes {
  return attributesOf(setupOf(draft), draft.allowUndo);
}
