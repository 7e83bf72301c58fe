/**
 * An edit to the teaching page's own file. test/pages/teaching.test.ts makes each one, and sees
 * that these fixtures fail.
 */
export interface Exercise {
  readonly title: string;
  readonly block: string;
  readonly module: string;
  /** Each is part of one line of that module, as the page has it, and what to put in its place. */
  readonly edits: readonly (readonly [find: string, replace: string])[];
  /** Every fixture that fails afterwards. */
  readonly fails: readonly string[];
  readonly question: string;
  /** A button under the question, which page.ts knows by its id. */
  readonly button?: { readonly id: string; readonly name: string };
}

export const EXERCISES: readonly Exercise[] = [
  {
    title: "Let turns kick",
    block: "rules",
    module: "engine/rules",
    edits: [["kicks: false", "kicks: true"]],
    fails: ["Refused turn"],
    question:
      "Load the fixture and turn the T. Where does it end up, and which entry of the table in engine/kicks put it there?",
  },
  {
    title: "Spawn without looking",
    block: "rules",
    module: "engine/spawn",
    edits: [["!fitsAfter(table.board, active, 0, 0)", "false"]],
    fails: ["Blocked spawn", "Top out", "Open"],
    question:
      "Stack pieces to the top. Two things now share a cell. Why can the game no longer end?",
  },
  {
    title: "Trust every timer",
    block: "chart",
    module: "machine/chart",
    edits: [['{ guard: "isCurrent", actions: "fall" }', '{ actions: "fall" }']],
    fails: ["Stale timer"],
    question:
      "The game seems to play as before, because no old timeout ever slips through. Send one, " +
      "before your edit and after it. Which guard still keeps it from locking a piece?",
    button: { id: "stale", name: "Send a stale timer" },
  },
  {
    title: "Add a state",
    block: "chart",
    module: "machine/chart",
    edits: [
      ['"needsNoPause", target: "spawning"', '"needsNoPause", target: "resting"'],
      [
        'history: { type: "history" },',
        'resting: { after: { 1000: "spawning" } },\nhistory: { type: "history" },',
      ],
    ],
    fails: ["Blocked spawn", "Stale timer", "Seed", "Hold", "Top out"],
    question:
      "Drop a piece, and watch your state in the chart. Pause in it: how long does it last after " +
      "you resume? Then mend Blocked spawn, in the fixtures, with one more step.",
  },
];

/** The comment above an edit's line: "EXERCISE 1", or "EXERCISE 4a" for one of several. */
export function markOf(exercise: Exercise, edit: number): string {
  const letter = exercise.edits.length > 1 ? "abc"[edit] : "";
  return `EXERCISE ${EXERCISES.indexOf(exercise) + 1}${letter}`;
}
