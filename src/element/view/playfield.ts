import { type Board, hiddenRows, type Row, rowToText, VISIBLE_ROWS } from "../../engine/board.ts";
import type { Game, Lock } from "../../engine/game.ts";
import { landingOf } from "../../engine/moves.ts";
import { type Letter, type Piece, TETROMINOES } from "../../engine/pieces.ts";

import { part } from "./parts.ts";

/** The four cells of an unturned piece, placed in its box. */
export function cellsFor(type: Letter): HTMLElement[] {
  return TETROMINOES[type].shapes[0]!.offsets.map(([row, column]) => {
    const cell = part("i", `cell ${type}`);
    cell.style.gridArea = `${row + 1}/${column + 1}`;
    return cell;
  });
}

/** A piece on the board. Its cells are laid out once, and every move and turn is one transform of their box. */
class Sprite {
  readonly box: HTMLElement;
  #type?: Letter;
  #transform = "";

  constructor(name: string) {
    this.box = part("div", name);
  }

  draw(piece: Piece | null): this {
    if (piece?.type !== this.#type)
      this.box.replaceChildren(...(piece ? cellsFor(piece.type) : []));
    if (piece) {
      // The box is one cell wide, so that percentages count cells.
      if (piece.type !== this.#type)
        this.box.style.transformOrigin = `${50 * TETROMINOES[piece.type].size}% `.repeat(2);
      const transform = `translate(${piece.column * 100}%,${piece.row * 100}%) rotate(${piece.orientation * 90}deg)`;
      if (transform !== this.#transform) this.box.style.transform = this.#transform = transform;
    }
    this.#type = piece?.type;
    return this;
  }
}

/** Draws the stack, the ghost and the active piece, each only when it has changed. */
export class Playfield {
  readonly #rows = Array.from({ length: VISIBLE_ROWS }, () => part("div", "row"));
  readonly #drawnRows: Row[] = [];
  readonly #ghost = new Sprite("ghost");
  readonly #piece = new Sprite("piece");
  readonly #flashes = part("div", "flashes");
  readonly root = part(
    "div",
    "well",
    part("div", "stack", ...this.#rows),
    this.#flashes,
    this.#ghost.box,
    this.#piece.box,
  );
  #board?: Board;

  draw(game: Game): void {
    if (game.table.board !== this.#board) this.#drawStack((this.#board = game.table.board));
    this.#ghost.draw(game.settings.rules.ghost ? landingOf(game) : null);
    this.#piece.draw(game.active);
  }

  /** Lights up the rows that went, or else the piece that locked. The style sheet fades them. */
  flash({ piece, rows }: Lock): void {
    const bars = rows.map((row) => {
      const bar = part("div", "clear-flash");
      bar.style.top = `${(100 * row) / VISIBLE_ROWS}%`;
      return bar;
    });
    this.#flashes.replaceChildren(
      ...(bars.length > 0 ? bars : [new Sprite("lock-flash").draw(piece).box]),
    );
  }

  #drawStack(board: Board): void {
    board.slice(hiddenRows(board)).forEach((row, index) => {
      if (row === this.#drawnRows[index]) return;
      this.#drawnRows[index] = row;
      const cells = row.filled
        ? [...rowToText(row)].map((block) => part("i", block === "." ? "" : `cell ${block}`))
        : [];
      this.#rows[index]!.replaceChildren(...cells);
    });
  }
}
