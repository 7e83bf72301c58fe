import { EVERY_COLUMN } from "../../engine/board.ts";
import { type Letter, TETROMINOES } from "../../engine/pieces.ts";
import { cellAt, hasBlock, type Row } from "../../engine/row.ts";
import { part, setParts } from "./parts.ts";

/** A square to draw: where it is in its layer, and its parts, such as "cell T". */
export type Square = readonly [row: number, column: number, names: string];

/** A piece's four cells within its box, as it spawns. */
export function squaresOf(type: Letter): Square[] {
  const { offsets } = TETROMINOES[type].shapes[0]!;
  return offsets.map(([row, column]) => [row, column, `cell ${type}`]);
}

/** For each column of a row, the square of its block if it has one. */
export function squaresInRow(row: Row): (Square | false)[] {
  return EVERY_COLUMN.map(
    (column) => hasBlock(row, column) && [0, column, `cell ${cellAt(row, column)}`],
  );
}

/** Squares on a CSS grid. Whatever doesn't move is drawn with one: a row, a preview, an outline. */
export class Layer {
  readonly root: HTMLElement;
  readonly #elements: HTMLElement[] = [];
  #drawn: readonly (Square | false)[] = [];

  constructor(name: string) {
    this.root = part("div", `layer ${name}`);
  }

  /** Each index in the list reuses one element, and only the changes are written to the DOM. */
  draw(squares: readonly (Square | false)[]): void {
    const drawn = this.#drawn;
    this.#drawn = squares;
    drawn.forEach((square, index) => square && !squares[index] && this.#elements[index]!.remove());
    squares.forEach((square, index) => square && this.#update(index, square, drawn[index] || []));
  }

  #update(index: number, [row, column, names]: Square, before: Square | []): void {
    const element = (this.#elements[index] ??= document.createElement("i"));
    if (names !== before[2]) setParts(element, names);
    if (row === before[0] && column === before[1]) return;
    element.style.gridArea = `${row + 1}/${column + 1}`;
    // Append it again, so that the browser doesn't count its move as a layout shift of the page.
    this.root.append(element);
  }
}

/** A layer for one row of the board, this many rows below the top of the well. */
export function createRow(top: number): Layer {
  const layer = new Layer("row");
  // A margin's percentage is of the width, which is ten cells.
  layer.root.style.marginTop = `${top * 10}%`;
  return layer;
}
