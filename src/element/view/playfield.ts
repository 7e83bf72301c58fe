import { type Board, VISIBLE_ROWS } from "../../engine/board.ts";
import { type Game, type Lock, lockedCount } from "../../engine/game.ts";
import type { Cell } from "../../engine/kicks.ts";
import { landingOf } from "../../engine/moves.ts";
import { moved } from "../../engine/pieces.ts";
import { isEmpty } from "../../engine/row.ts";
import { cellsToFill } from "../../engine/target.ts";
import type { Strings } from "../config/strings.ts";
import type { Scene } from "../scene.ts";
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

/** The lock that led from one moment of a game to the next, if one did. */
function lockBetween(before: Game, after: Game): Lock | null {
  const isSameGame = before.settings === after.settings;
  return isSameGame && lockedCount(after) === lockedCount(before) + 1 ? after.table.lastLock : null;
}

/** Draws the well, the dark field that pieces fall in. Each thing is redrawn only when it changes. */
export class Playfield {
  readonly #stack = part("div", "stack");
  /** The stack's rows, indexed from the top. A row's layer is created when it first has a block. */
  readonly #rows: Layer[] = [];
  readonly #marks = new Layer("marks");
  readonly #clear = new ClearEffect(this.#stack, this.#rows);
  readonly #drop = new DropEffect();
  readonly #callouts = new Callouts();
  readonly #ghost = new Sprite("ghost");
  readonly #piece = new Sprite("piece");
  readonly root = part(
    "div",
    "well",
    this.#stack,
    this.#drop.light.root,
    this.#clear.root,
    this.#marks.root,
    this.#drop.trail.root,
    this.#ghost.root,
    this.#callouts.root,
    this.#piece.root,
  );
  #game?: Game;
  #outline: readonly Cell[] | null = null;

  draw(scene: Scene, lang: string): void {
    const { game } = scene.shown.context;
    const outline = scene.screen ? null : scene.outline;
    const drawn = this.#game;
    if (game === drawn && outline === this.#outline) return;
    const { settings, table } = game;
    const { topRow } = settings;
    const isSameGame = settings === drawn?.settings;
    const hasNewBoard = !isSameGame || table.board !== drawn.table.board;

    if (hasNewBoard) this.#drawStack(game, isSameGame ? drawn.table.board : []);
    if (hasNewBoard || outline !== this.#outline)
      this.#marks.draw(inView(marksOf(game, outline), topRow));
    if (drawn && game !== drawn) this.#drawEffects(drawn, game, scene.config.strings, lang);
    const landing = settings.rules.ghost ? landingOf(game) : null;
    this.#ghost.show(landing && moved(landing, -topRow, 0));
    this.#piece.show(game.active && moved(game.active, -topRow, 0));
    this.#game = game;
    this.#outline = outline;
  }

  /** Ends the effects of the last step, and starts those of this one. */
  #drawEffects(before: Game, game: Game, strings: Strings, lang: string): void {
    const { board, result, lastLock } = game.table;
    const lock = lockBetween(before, game);
    this.#clear.stop();
    this.#drop.hideTrail();
    if (board !== before.table.board) this.#drop.hideLight();
    // After an undo, a seek or a new game, a callout would describe a lock that is gone.
    const hasJumped = !lock && lastLock !== before.table.lastLock;
    if (hasJumped) this.#callouts.animations.stopAll();
    else this.#callouts.animations.stopPlayed();
    if (!lock) return;

    this.#callouts.show(lock, before, game, strings, lang);
    if (!allowsMotion()) return;
    const hasCleared = lock.rows.length > 0;
    // With no clearing pause the next piece is already in play, so the stack must not be animated.
    if (hasCleared && game.active) return;
    if (hasCleared) this.#clear.play(lock, before);
    // The next step removes the light and the trail. A finished game has none, so they would stay.
    if (!result) this.#drop.show(lock, before);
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
