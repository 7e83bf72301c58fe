import { hiddenRows } from "./board.ts";
import { type Game, levelOf, type Result } from "./game.ts";
import type { Cell } from "./kicks.ts";
import { landingOf } from "./moves.ts";
import { cellsOf, type Letter, type Piece } from "./pieces.ts";
import { rowToText } from "./row.ts";
import type { RuleName } from "./rules.ts";
import { nextPieces } from "./spawn.ts";

/** A game as plain JSON. */
export interface Description {
  readonly rules: RuleName;
  readonly seed: string;
  /** The 20 visible rows, each of 10 characters: `.`, `X` or a piece's letter. */
  readonly board: readonly string[];
  /** The hidden rows above them. */
  readonly above: readonly string[];
  /** How many fixed cells there are, hidden ones included. */
  readonly occupancy: number;
  readonly active: (Piece & { readonly cells: readonly Cell[] }) | null;
  readonly ghost: readonly Cell[] | null;
  readonly next: readonly Letter[];
  readonly held: Letter | null;
  readonly holdUsed: boolean;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly result: Result | null;
}

export function describe(game: Game): Description {
  const { table, active } = game;
  const { rules, setup } = game.settings;
  const rows = table.board.map(rowToText);
  return {
    rules: rules.name,
    seed: setup.seed ?? "0",
    board: rows.slice(hiddenRows(table.board)),
    above: rows.slice(0, hiddenRows(table.board)),
    occupancy: rows.join("").replaceAll(".", "").length,
    active: active && { ...active, cells: cellsOf(active) },
    ghost: active && rules.ghost ? cellsOf(landingOf(game)!) : null,
    next: nextPieces(game),
    held: table.held,
    holdUsed: table.holdUsed,
    score: game.score,
    lines: table.lines,
    level: levelOf(game),
    result: table.result,
  };
}
