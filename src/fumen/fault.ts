// Says why a diagram makes no exercise.
import type { Cell } from "../engine/kicks.ts";
import { CELLS_IN_PIECE, LETTERS, TETROMINOES } from "../engine/pieces.ts";
import { paintedOn } from "./building.ts";
import { blockAt, cellsWith, type DrawnPiece, type Rows, without } from "./field.ts";

/** More cells of one colour would take too long to split into pieces. */
const MOST_CELLS = 16;

/** Whether the cells split into whole pieces. The first cell must be the first of one of them. */
function arePieces({ type, cells }: DrawnPiece): boolean {
  if (cells.length === 0) return true;
  const fromFirst = (all: readonly Cell[]): string[] =>
    all.map(([row, column]) => `${row - all[0]![0]} ${column - all[0]![1]}`);
  const places = fromFirst(cells);
  return TETROMINOES[type].shapes.some(({ offsets }) => {
    const rest = cells.filter((_, at) => !fromFirst(offsets).includes(places[at]!));
    return rest.length === cells.length - CELLS_IN_PIECE && arePieces({ type, cells: rest });
  });
}

/** What is plainly wrong with a piece's place among other blocks, if anything is. */
export function faultOfPlace(others: Rows, { cells }: DrawnPiece): string | null {
  const isEmpty = (row: number, column: number): boolean => blockAt(others, row, column) === ".";
  if (!cells.every((cell) => isEmpty(...cell))) return "lies over other blocks";
  return cells.every(([row, column]) => isEmpty(row + 1, column)) ? "floats" : null;
}

function faultOfColour(picture: Rows, { type, cells }: DrawnPiece): string | null {
  const count = cells.length === 1 ? "1 cell" : `${cells.length} cells`;
  if (cells.length % CELLS_IN_PIECE > 0) return `has ${count} of ${type}, and a piece has 4`;
  // Leaving out the rows without this colour joins a piece that a cleared row cuts.
  const joined = picture.filter((row) => row.includes(type));
  if (cells.length <= MOST_CELLS && !arePieces({ type, cells: cellsWith(type, joined) }))
    return `has the colour of ${type} on another shape`;
  const fault = faultOfPlace(without([type], picture), { type, cells });
  return fault && `can't be built, as the ${type} ${fault}`;
}

export function faultOfPicture(picture: Rows): string {
  const colours = LETTERS.map((type) => ({ type, cells: cellsWith(type, picture) })).filter(
    ({ cells }) => cells.length > 0,
  );
  if (colours.length === 0) return "places no piece, and has none painted in its colour";
  const fault = colours.map((colour) => faultOfColour(picture, colour)).find(Boolean);
  if (fault) return fault;
  // If the rest can be built once one colour is there from the start, that one is at fault.
  const stuck = colours.find(({ type }) => {
    const others = LETTERS.filter((letter) => letter !== type);
    return colours.length === 1 || paintedOn(without(others, picture), picture);
  });
  const name = stuck ? `the ${stuck.type}` : "a piece";
  return `can't be built in any order, as ${name} can't get to its place`;
}
