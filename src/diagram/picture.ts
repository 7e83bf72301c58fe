// What a picture shows, whether it comes from a setup, a state or a page of a fumen.
import { cropped, type DrawnPiece, type Rows, withBlocksOf, withHeight } from "../fumen/field.ts";
import { mirroredQuiz, mirroredRows } from "../fumen/mirror.ts";
import type { Comment } from "../fumen/quiz.ts";

/** The board with its hidden rows. */
export const MAX_ROWS = 24;

/**
 * A picture is boards laid over each other. The target is dashed where the board lacks its cells,
 * the ghost is where the piece would land, and the outline marks cells whether or not they are filled.
 */
const LAYERS = ["board", "target", "ghost", "piece", "outline"] as const;
export type Layer = (typeof LAYERS)[number];
type Layers = Readonly<Record<Layer, Rows>>;
export type Picture = Layers & Comment;

function layers(rowsOf: (name: Layer) => Rows): Layers {
  return Object.fromEntries(LAYERS.map((name) => [name, rowsOf(name)])) as Layers;
}

export const BLANK: Picture = { ...layers(() => []), quiz: null, remark: "" };

/** A board that has only this piece on it. */
export function layerOf(piece: DrawnPiece | null): Rows {
  return piece ? cropped(withBlocksOf(withHeight([], MAX_ROWS), piece)) : [];
}

/** How many rows it takes to show all of a picture. */
export function rowsNeeded(picture: Picture): number {
  return Math.max(1, ...LAYERS.map((name) => cropped(picture[name]).length));
}

export function mirrored(picture: Picture): Picture {
  const quiz = picture.quiz && mirroredQuiz(picture.quiz);
  return { ...picture, ...layers((name) => mirroredRows(picture[name])), quiz };
}
