import { type Board, EVERY_COLUMN, VISIBLE_ROWS } from "../../engine/board.ts";
import type { Game, Lock } from "../../engine/game.ts";
import type { Cell } from "../../engine/kicks.ts";
import { landingOf } from "../../engine/moves.ts";
import { cellsOf, moved } from "../../engine/pieces.ts";
import { cellAt, hasBlock, isEmpty, type Row } from "../../engine/row.ts";
import { cellsToFill } from "../../engine/target.ts";
import { Layer, type Square } from "./layer.ts";
import { part } from "./parts.ts";
import { Sprite } from "./sprite.ts";

/** For each column of a row, the square of its block if it has one. */
function squaresInRow(row: Row): (Square | false)[] {
  return EVERY_COLUMN.map(
    (column) => hasBlock(row, column) && [0, column, `cell ${cellAt(row, column)}`],
  );
}

/** The rows that are drawn, from the top down. */
function shownRows(board: Board, topRow: number): Board {
  return board.slice(topRow - VISIBLE_ROWS);
}

/** The cells of the target that are still to fill, and those that the page has marked. */
function marksOf(game: Game, outline: readonly Cell[] | null): Square[] {
  return [
    ...cellsToFill(game).map(({ row, column, block }): Square => [row, column, `target ${block}`]),
    ...(outline ?? []).map((cell): Square => [...cell, "outline"]),
  ];
}

/** The rows that a lock cleared, or else the piece that it fixed. */
function sparksOf({ piece, rows }: Lock): Square[] {
  if (rows.length === 0) return cellsOf(piece).map((cell) => [...cell, "spark"]);
  return rows.flatMap((row) => EVERY_COLUMN.map((column): Square => [row, column, "spark"]));
}

/** Those of the board's squares that are in view, with their rows counted from the top. */
function inView(squares: readonly Square[], topRow: number): Square[] {
  return squares
    .filter(([row]) => row >= topRow)
    .map(([row, column, names]) => [row - topRow, column, names]);
}

/** Draws all that is in the well, each thing only when it has changed. */
export class Playfield {
  readonly #stack = part("div", "stack");
  /** By their distance from the top. A row gets its layer with its first block. */
  readonly #rows: Layer[] = [];
  readonly #marks = new Layer("marks");
  readonly #flash = new Layer("flash");
  readonly #ghost = new Sprite("ghost");
  readonly #piece = new Sprite("piece");
  readonly root = part(
    "div",
    "well",
    this.#stack,
    this.#marks.root,
    this.#flash.root,
    this.#ghost.root,
    this.#piece.root,
  );
  #game?: Game;
  #outline: readonly Cell[] | null = null;

  /** `lock` is the one that has just happened, if one has. */
  draw(game: Game, outline: readonly Cell[] | null, lock: Lock | null): void {
    const drawn = this.#game;
    if (game === drawn && outline === this.#outline) return;
    const { settings, table } = game;
    const { topRow } = settings;
    const isSameGame = settings === drawn?.settings;
    const hasNewBoard = !isSameGame || table.board !== drawn.table.board;

    if (hasNewBoard) this.#drawStack(game, isSameGame ? drawn.table.board : []);
    if (hasNewBoard || outline !== this.#outline)
      this.#marks.draw(inView(marksOf(game, outline), topRow));
    // A piece stays lit until the stack next changes, so that a move has nothing to repaint.
    // Rows that have gone would hide those that took their place, so they are lit for one step.
    if (hasNewBoard || table.lastLock?.rows.length)
      this.#flash.draw(lock && !table.result ? inView(sparksOf(lock), topRow) : []);
    const landing = settings.rules.ghost ? landingOf(game) : null;
    this.#ghost.show(landing && moved(landing, -topRow, 0));
    this.#piece.show(game.active && moved(game.active, -topRow, 0));
    this.#game = game;
    this.#outline = outline;
  }

  #drawStack({ settings: { topRow }, table }: Game, drawnBoard: Board): void {
    const drawnRows = shownRows(drawnBoard, topRow);
    if (drawnRows.length === 0) this.#rows.forEach((layer) => layer.draw([]));
    shownRows(table.board, topRow).forEach((row, top) => {
      if (row === drawnRows[top] || (isEmpty(row) && !this.#rows[top])) return;
      (this.#rows[top] ??= this.#addRow(top)).draw(squaresInRow(row));
    });
  }

  #addRow(top: number): Layer {
    const layer = new Layer("row");
    // A margin's percentage is of the width, which is ten cells.
    layer.root.style.marginTop = `${top * 10}%`;
    this.#stack.append(layer.root);
    return layer;
  }
}
