/**
 * An edit to the teaching page's own file. test/pages/teaching.test.ts makes each one, and sees
 * that these fixtures fail.
 */
export interface Exercise {
  readonly title: string;
  readonly block: string;
  readonly module: string;
  /** Part of one line of that module, as the page has it. */
  readonly find: string;
  readonly replace: string;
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
    find: "kicks: false",
    replace: "kicks: true",
    fails: ["Refused turn"],
    question:
      "Load the fixture and turn the T. Where does it end up, and which entry of the table in engine/kicks put it there?",
  },
  {
    title: "Spawn without looking",
    block: "rules",
    module: "engine/spawn",
    find: "!fitsAfter(table.board, active, 0, 0)",
    replace: "false",
    fails: ["Blocked spawn", "Top out", "Open"],
    question:
      "Stack pieces to the top. Two things now share a cell. Why can the game no longer end?",
  },
  {
    title: "Trust every timer",
    block: "chart",
    module: "machine/chart",
    find: '{ guard: "isCurrent", actions: "fall" }',
    replace: '{ actions: "fall" }',
    fails: ["Stale timer"],
    question:
      "The game seems to play as before, because no old timeout ever slips through. Send one, " +
      "before your edit and after it. Which guard still keeps it from locking a piece?",
    button: { id: "stale", name: "Send a stale timer" },
  },
];
