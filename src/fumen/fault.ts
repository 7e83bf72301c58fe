// Says why a picture makes no exercise.
import type { Cell } from "../engine/kicks.ts";
import { CELLS_IN_PIECE, type Letter, LETTERS, TETROMINOES } from "../engine/pieces.ts";
import { cellsWith, type Rows } from "./field.ts";

/** The same text for the same shape, wherever it lies. */
function formOf(cells: readonly Cell[]): string {
  const [top, left] = cells[0]!;
  return `${cells.map(([row, column]) => [row - top, column - left])}`;
}

function faultOfColour(picture: Rows, letter: Letter): string | null {
  // Leaving out the rows without this colour joins a piece that a cleared row cuts.
  const cells = cellsWith(
    letter,
    picture.filter((row) => row.includes(letter)),
  );
  if (cells.length % CELLS_IN_PIECE > 0)
    return `has ${cells.length} cells of ${letter}, and a piece has 4`;
  if (cells.length !== CELLS_IN_PIECE) return null;
  const isPiece = TETROMINOES[letter].shapes.some(
    ({ offsets }) => formOf(offsets) === formOf(cells),
  );
  return isPiece ? null : `has the colour of ${letter} on another shape`;
}

export function faultOf(picture: Rows): string {
  if (!/[^.X]/.test(picture.join(""))) return "places no piece, and has none painted in its colour";
  const fault = LETTERS.map((letter) => faultOfColour(picture, letter)).find(Boolean);
  return fault ?? "can't be built in any order: a piece floats, is shut out, or needs a 180° turn";
}
