import { type Cell, COLUMNS } from "falling-blocks/engine";
import { create, focusInPlace } from "../site/dom.ts";
import { EMPTY, EMPTY_ROW, type Rows } from "./draft.ts";
import { nameOf } from "./palette.ts";

const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** A grid of cells that shows a board, and has one tab stop: the cursor. */
export class Painter {
  readonly grid: HTMLElement;
  cursor: Cell = [-1, 0];
  #cells: HTMLElement[][] = [];

  constructor(grid: HTMLElement) {
    this.grid = grid;
  }

  get rows(): Rows {
    return this.#cells.map((cells) => cells.map((cell) => cell.dataset.block).join(""));
  }

  /**
   * Shows a board on a grid of this height, or a taller one if the board needs it.
   * The blocks of `fixed` can't be painted over.
   */
  show(board: Rows, fixed: Rows, height: number): void {
    const rows = [...Array<string>(Math.max(0, height - board.length)).fill(EMPTY_ROW), ...board];
    if (rows.length !== this.#cells.length) this.#build(rows.length);
    this.#cells.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        cell.ariaReadOnly = null;
        this.paint([row, column], rows[row]![column]!);
        if ((fixed.at(row - rows.length)?.[column] ?? EMPTY) !== EMPTY) cell.ariaReadOnly = "true";
      }),
    );
  }

  blockAt([row, column]: Cell): string {
    return this.#cells[row]![column]!.dataset.block!;
  }

  /** The cell under a point of the window, or the nearest one. */
  cellAt(x: number, y: number): Cell {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    return this.#nearest([
      Math.floor(((y - top) / height) * this.#cells.length),
      Math.floor(((x - left) / width) * COLUMNS),
    ]);
  }

  paint([row, column]: Cell, block: string): void {
    const cell = this.#cells[row]![column]!;
    if (cell.ariaReadOnly) return;
    cell.dataset.block = block;
    cell.textContent = block === EMPTY || block === "X" ? "" : block;
    cell.ariaLabel = `${nameOf(block)}, height ${this.#cells.length - row}, column ${column + 1}`;
  }

  /** Moves the cursor to a cell, or as near as the grid allows. Returns that cell's element. */
  moveCursor(to: Cell): HTMLElement {
    this.grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    const [row, column] = (this.cursor = this.#nearest(to));
    return Object.assign(this.#cells[row]![column]!, { tabIndex: 0 });
  }

  #nearest([row, column]: Cell): Cell {
    return [within(row, this.#cells.length), within(column, COLUMNS)];
  }

  /** Makes the cells. The cursor keeps its place above the floor, and the focus if it had it. */
  #build(height: number): void {
    const hadFocus = this.grid.contains(document.activeElement);
    const [row, column] = this.cursor;
    const added = height - this.#cells.length;
    const createRow = (): HTMLElement[] =>
      Array.from({ length: COLUMNS }, () => create("div", { role: "gridcell", tabIndex: -1 }));
    this.#cells = Array.from({ length: height }, createRow);
    this.grid.replaceChildren(
      ...this.#cells.map((cells) => create("div", { role: "row" }, ...cells)),
    );
    const cursor = this.moveCursor([row + added, column]);
    if (hadFocus) focusInPlace(cursor);
  }
}
