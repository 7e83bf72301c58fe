import { type Cell, COLUMNS } from "falling-blocks/engine";
import { create } from "../site/dom.ts";
import { EMPTY, nameOf } from "./palette.ts";

const EMPTY_ROW = EMPTY.repeat(COLUMNS);
const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** A grid of cells that shows a board, and has one tab stop: the cursor. */
export class Painter {
  readonly grid: HTMLElement;
  cursor: Cell = [-1, 0];
  #cells: HTMLElement[][] = [];

  constructor(grid: HTMLElement) {
    this.grid = grid;
  }

  /** From the highest row that has a block, down to the floor. */
  get board(): readonly string[] {
    const rows = this.#cells.map((cells) => cells.map((cell) => cell.dataset.block).join(""));
    const highest = rows.findIndex((row) => row !== EMPTY_ROW);
    return highest < 0 ? [] : rows.slice(highest);
  }

  /** Shows a board on a grid of this height, or a taller one if the board needs it. */
  show(board: readonly string[], height: number): void {
    const rows = [...Array<string>(Math.max(0, height - board.length)).fill(EMPTY_ROW), ...board];
    if (rows.length !== this.#cells.length) this.#build(rows.length);
    rows.forEach((text, row) =>
      [...text].forEach((block, column) => this.paint([row, column], block)),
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
    if (hadFocus) cursor.focus({ preventScroll: true });
  }
}
