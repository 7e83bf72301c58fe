import { type Cell, COLUMNS, type Letter } from "falling-blocks/engine";
import type { State } from "falling-blocks/machine";
import { svg, TETROMINOES, written } from "../blocks.ts";

/** The side of a cell, in a diagram's own units. */
const CELL = 10;
/** Room for the row and column numbers. */
const MARGIN = 12;
const KINDS: Readonly<Record<string, string>> = { ".": "empty", X: "block" };

function square([row, column]: Cell, kind: string): Element {
  const [x, y] = [column * CELL + 0.5, row * CELL + 0.5];
  return svg("rect", { class: kind, x, y, width: CELL - 1, height: CELL - 1, rx: 1.5 });
}

/** A row of a board, as its text, drawn on this line of a diagram. */
function squares(text: string, line: number): Element[] {
  return [...text].map((block, column) => square([line, column], KINDS[block] ?? "locked"));
}

const well = (rows: number, columns: number): Element =>
  svg("rect", { class: "well", width: columns * CELL, height: rows * CELL, rx: 2 });
const label = (x: number, y: number, text: string | number): Element =>
  svg("text", { x, y }, `${text}`);
const range = (count: number): number[] => [...Array(count).keys()];

/** An unturned piece in its box. */
export function pieceDiagram(type: Letter): Element {
  const { size, shapes } = TETROMINOES[type];
  const box = range(size).flatMap((row) => squares(".".repeat(size), row));
  const cells = shapes[0]!.offsets.map((cell) => square(cell, "locked"));
  const viewBox = `0 0 ${size * CELL} ${size * CELL}`;
  const attributes = { viewBox, width: size * 13, "aria-hidden": "true" };
  return svg("svg", attributes, well(size, size), ...box, ...cells);
}

/**
 * The rows worth drawing: those that any of the states uses, and their neighbours. Null stands for
 * a run of the others.
 */
export function rowsInUse(states: readonly State[]): (number | null)[] {
  const isUsed = (row: number): boolean =>
    states.some(
      ({ board, active }) =>
        /[^.]/.test(board[row] ?? "") || active?.cells.some((cell) => cell[0] === row),
    );
  const rows = range(states[0]!.board.length).map((row) =>
    [row - 1, row, row + 1].some(isUsed) ? row : null,
  );
  return rows.filter((row, index) => row !== null || rows[index - 1] !== null);
}

function inWords({ board, active }: State): string {
  const rows = board.flatMap((text, row) => {
    const columns = range(COLUMNS).filter((column) => text[column] !== ".");
    return columns.length > 0 ? [`Row ${row} has ${columns.join(", ")}.`] : [];
  });
  const piece = active ? `${active.type} at ${written(active.cells)}.` : "No active piece.";
  return [piece, ...rows].join(" ");
}

/** These rows of a board, numbered, with the active piece. */
export function boardDiagram(state: State, rows: readonly (number | null)[]): Element {
  const active = (state.active?.cells ?? []).filter(([row]) => rows.includes(row));
  const height = rows.length * CELL;
  const viewBox = `${-MARGIN} 0 ${COLUMNS * CELL + MARGIN} ${height + MARGIN}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": inWords(state) },
    well(rows.length, COLUMNS),
    ...rows.flatMap((row, line) => (row === null ? [] : squares(state.board[row]!, line))),
    ...active.map(([row, column]) => square([rows.indexOf(row), column], "active")),
    ...rows.map((row, line) => label(-MARGIN / 2, (line + 0.5) * CELL, row ?? "⋮")),
    ...range(COLUMNS).map((column) => label((column + 0.5) * CELL, height + MARGIN / 2, column)),
  );
}
