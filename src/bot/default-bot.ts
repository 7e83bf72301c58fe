import type { Board } from "../engine/board.ts";
import type { Cell } from "../engine/kicks.ts";
import { type Row, rowFromText } from "../engine/row.ts";
import type { Choice } from "./choices.ts";
import { roughness } from "./roughness.ts";
import { stackFrom } from "./stack.ts";

/** What it is worth to have one of the piece's cells a row lower. */
const DEPTH_WORTH = 1.1;
const LINE_WORTH = 3;
/** Enough to settle a tie, so that the bot doesn't hold for nothing. */
const HOLD_COST = 0.5;

/** How bad it is to lock a piece on these cells and be left with this board. Lower is better. */
export function costOf(cells: readonly Cell[], board: Board, lines: number): number {
  const depth = cells.reduce((sum, cell) => sum + cell[0], 0);
  return (
    roughness(stackFrom(board.map(({ filled }) => filled).reverse())) -
    DEPTH_WORTH * depth -
    LINE_WORTH * lines
  );
}

/** Keeps the stack low and smooth. It looks at one piece at a time, and plays for no goal. */
export function defaultBot(choices: readonly Choice[]): Choice {
  // The boards share most rows, so each is read once.
  const rows = new Map<string, Row>();
  function rowOf(text: string): Row {
    if (!rows.has(text)) rows.set(text, rowFromText(text));
    return rows.get(text)!;
  }
  const costs = choices.map(
    ({ cells, hold, board, lines }) =>
      costOf(cells, board.map(rowOf), lines) + (hold ? HOLD_COST : 0),
  );
  return choices[costs.indexOf(Math.min(...costs))]!;
}
