import { type Piece, shapeOf } from "../../engine/pieces.ts";
import { html } from "../../shared/dom.ts";
import { part, setParts } from "./parts.ts";

/** Moves an element that is one cell in size, so that percentages count cells. */
function moveTo({ style }: HTMLElement, row: number, column: number): void {
  style.transform = `translate(${column * 100}%,${row * 100}%)`;
}

/**
 * A piece on the board. A shift or a fall moves all of it, and a turn moves each block.
 * Both are transforms, which a browser shows without laying out or painting anything.
 */
export class Sprite {
  readonly root: HTMLElement;
  readonly #cells = Array.from({ length: 4 }, () => html("i"));
  /** Each holds a cell. A page may give a cell any size or transform, so the holder is what moves. */
  readonly #blocks = this.#cells.map((cell) => html("div", { class: "block" }, cell));
  #piece: Piece | null = null;

  constructor(name: string) {
    this.root = part("div", `layer ${name}`);
  }

  /** The piece's row counts from the top of the well. Null shows nothing. */
  show(piece: Piece | null): void {
    const drawn = this.#piece;
    this.#piece = piece;
    if (!piece) return this.root.replaceChildren();
    if (!drawn) this.root.append(...this.#blocks);
    if (piece.type !== drawn?.type)
      for (const cell of this.#cells) setParts(cell, `cell ${piece.type}`);
    if (!drawn || shapeOf(piece) !== shapeOf(drawn))
      shapeOf(piece).offsets.forEach((offset, index) => moveTo(this.#blocks[index]!, ...offset));
    if (piece.row !== drawn?.row || piece.column !== drawn.column)
      moveTo(this.root, piece.row, piece.column);
  }
}
