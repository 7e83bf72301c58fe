// The answers to the keys that read the game out.
import { type Board, EVERY_COLUMN, VISIBLE_ROWS } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { hasBlock, isEmpty, type Row } from "../../engine/row.ts";
import { nextPieces } from "../../engine/spawn.ts";
import { cellsToFill } from "../../engine/target.ts";
import { columnNumber } from "../../shared/numbering.ts";
import { format } from "../../shared/text.ts";
import type { Command } from "../config/keys.ts";
import { previewCount } from "../config/available.ts";
import type { Strings } from "../config/strings.ts";
import type { Scene } from "../scene.ts";
import { figuresText, pieceText, rowNumber, sentences } from "./phrases.ts";

export type Readout = Extract<Command, `read${string}`>;

/** A row is nearly full with this many gaps, or fewer. */
const FEW_GAPS = 2;

const gapsIn = (row: Row): number[] => EVERY_COLUMN.filter((column) => !hasBlock(row, column));

/** The rows from the floor up to the highest block. */
function stackOf(board: Board): Row[] {
  const rows = board.toReversed();
  return rows.slice(0, rows.findLastIndex((row) => !isEmpty(row)) + 1);
}

function listText(label: string, items: readonly unknown[], strings: Strings): string {
  return `${label}: ${items.join(", ") || strings.none}`;
}

/** One row's gaps, or its blocks if those are fewer, and the gaps that the goal's shape fills. */
function rowText(game: Game, rowsBelow: number, strings: Strings): string {
  const row = game.table.board.at(-1 - rowsBelow)!;
  const gaps = gapsIn(row);
  const blocks = EVERY_COLUMN.filter((column) => hasBlock(row, column));
  const wanted = cellsToFill(game)
    .filter((cell) => cell.row === VISIBLE_ROWS - 1 - rowsBelow)
    .map(({ column }) => column);

  function columnsText(label: string, columns: number[]): string {
    const numbers = columns.map((column) => columnNumber(game.settings.rules.name, column));
    return listText(format(label, { row: rowNumber(game, rowsBelow) }), numbers, strings);
  }

  return sentences(
    blocks.length < gaps.length
      ? columnsText(strings.rowBlocks, blocks)
      : columnsText(strings.rowGaps, gaps),
    game.table.target && columnsText(strings.toFill, wanted),
  );
}

/** `rowsRead` counts the rows that have been read out since the board last changed. */
type Reader = (game: Game, scene: Scene, lang: string, rowsRead: number) => string;

export const READOUTS: Readonly<Record<Readout, Reader>> = {
  readPiece: (game, { config: { strings } }) => pieceText(game, strings) || strings.none,
  readNext: (game, { config: { strings, previews } }) =>
    listText(strings.next, nextPieces(game).slice(0, previewCount(game, previews)), strings),
  readHold: (game, { config: { strings } }) => listText(strings.hold, [game.table.held], strings),
  readScore: (_, scene, lang) => figuresText(scene, lang),
  readHeights(game, { config: { strings } }) {
    const stack = stackOf(game.table.board);
    const heightOf = (column: number): number =>
      stack.findLastIndex((row) => hasBlock(row, column)) + 1;
    return listText(strings.heights, EVERY_COLUMN.map(heightOf), strings);
  },
  readRow(game, { config: { strings } }, _, rowsRead) {
    const heights = cellsToFill(game).map(({ row }) => VISIBLE_ROWS - row);
    const height = Math.max(1, stackOf(game.table.board).length, ...heights);
    const rowsBelow = rowsRead % height;
    return sentences(rowText(game, rowsBelow, strings), rowsBelow === height - 1 && strings.topRow);
  },
  readNearlyFull(game, { config: { strings } }) {
    const rows = stackOf(game.table.board).map(
      (row, rowsBelow) => gapsIn(row).length <= FEW_GAPS && rowText(game, rowsBelow, strings),
    );
    return sentences(...rows) || strings.noneNearlyFull;
  },
};

export function isReadout(command: string): command is Readout {
  return Object.hasOwn(READOUTS, command);
}
