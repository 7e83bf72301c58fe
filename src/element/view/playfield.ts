import { type Board, VISIBLE_ROWS } from "../../engine/board.ts";
import type { Game, Lock } from "../../engine/game.ts";
import type { Cell } from "../../engine/kicks.ts";
import { landingOf } from "../../engine/moves.ts";
import { moved } from "../../engine/pieces.ts";
import { isEmpty } from "../../engine/row.ts";
import { cellsToFill } from "../../engine/target.ts";
import { Callouts } from "./callouts.ts";
import { ClearEffect } from "./clear-effect.ts";
import { DropEffect } from "./drop-effect.ts";
import { createRow, Layer, type Square, squaresInRow } from "./layer.ts";
import { allowsMotion } from "./motion.ts";
import { part } from "./parts.ts";
import { Sprite } from "./sprite.ts";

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
  readonly #clear = new ClearEffect();
  readonly #drop = new DropEffect();
  readonly callouts = new Callouts();
  readonly #ghost = new Sprite("ghost");
  readonly #piece = new Sprite("piece");
  readonly root = part(
    "div",
    "well",
    this.#drop.trail.root,
    this.#stack,
    this.#drop.light.root,
    this.#clear.root,
    this.#marks.root,
    this.#ghost.root,
    this.callouts.root,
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
    if (game !== drawn) this.#drawEffects(game, drawn, lock);
    const landing = settings.rules.ghost ? landingOf(game) : null;
    this.#ghost.show(landing && moved(landing, -topRow, 0));
    this.#piece.show(game.active && moved(game.active, -topRow, 0));
    this.#game = game;
    this.#outline = outline;
  }

  /** Ends the effects of the last step, and starts those of this one. */
  #drawEffects(game: Game, before: Game | undefined, lock: Lock | null): void {
    const { board, result } = game.table;
    this.#clear.stop();
    this.callouts.animations.stopPlayed();
    this.#drop.hideTrail();
    if (board !== before?.table.board) this.#drop.hideLight();
    if (!lock || !before || !allowsMotion()) return;

    const hasCleared = lock.rows.length > 0;
    // Once there is a piece to steer, the stack must be seen where it really is.
    if (hasCleared && !game.active) this.#clear.play(lock, before, this.#rows);
    if (!hasCleared && !result) this.#drop.show(lock, before);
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
    const layer = createRow(top);
    this.#stack.append(layer.root);
    return layer;
  }
}
