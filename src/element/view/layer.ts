import { type Letter, type Piece, TETROMINOES } from "../../engine/pieces.ts";
import { part } from "./parts.ts";

/** A square to draw: where it is in its layer, and its parts, such as "cell T". */
export type Square = readonly [row: number, column: number, names: string];

/** A piece's four cells within its box. */
export function squaresOf(type: Letter, orientation = 0): Square[] {
  const { offsets } = TETROMINOES[type].shapes[orientation]!;
  return offsets.map(([row, column]) => [row, column, `cell ${type}`]);
}

/** Squares on a grid. All that is drawn in cells is one of these: a row, a piece, an outline. */
export class Layer {
  readonly root: HTMLElement;
  #drawn = new Map<string, HTMLElement>();

  constructor(name: string) {
    this.root = part("div", `layer ${name}`);
  }

  /** Adds the squares that are new and removes those that have gone. The rest aren't touched. */
  draw(squares: readonly Square[]): this {
    const gone = this.#drawn;
    this.#drawn = new Map();
    for (const square of squares) {
      const key = square.join();
      if (!this.#drawn.has(key)) this.#drawn.set(key, gone.get(key) ?? this.#add(square));
      gone.delete(key);
    }
    for (const element of gone.values()) element.remove();
    return this;
  }

  #add([row, column, names]: Square): HTMLElement {
    const element = part("i", names);
    element.style.gridArea = `${row + 1}/${column + 1}`;
    return this.root.appendChild(element);
  }
}

/** A piece on the board. A move is one transform. A turn places its cells anew, so they stay upright. */
export class Sprite extends Layer {
  #piece: Piece | null = null;

  show(piece: Piece | null, topRow: number): void {
    const drawn = this.#piece;
    this.#piece = piece;
    if (piece?.type !== drawn?.type || piece?.orientation !== drawn?.orientation)
      this.draw(piece ? squaresOf(piece.type, piece.orientation) : []);
    if (!piece) return;
    // A layer is one cell in size, so percentages count cells.
    this.root.style.transform = `translate(${piece.column * 100}%,${(piece.row - topRow) * 100}%)`;
  }
}
