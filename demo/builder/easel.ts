// The painter with its brushes. Under the goal `shape` it paints either of a draft's two boards.
import { VISIBLE_ROWS } from "falling-blocks/engine";
import { find } from "../site/dom.ts";
import type { Draft, Layer, Rows } from "./draft.ts";
import { buildsOnStart, withPaint } from "./edits.ts";
import type { Edit } from "./history.ts";
import { Painter } from "./painter.ts";
import { createPalette } from "./palette.ts";
import { bindStrokes } from "./strokes.ts";

const MIN_ROWS = 6;

/** The draft's rows. While that field is half typed, the grid stays as it is. */
function heightOf({ rows }: Draft, before: number): number {
  const height = rows.trim() ? Number(rows) : VISIBLE_ROWS;
  return Number.isInteger(height) && height >= MIN_ROWS && height <= VISIBLE_ROWS ? height : before;
}

/** Returns a function that draws the current draft. */
export function bindEasel(current: () => Draft, onEdit: (edit: Edit) => void): () => void {
  const painter = new Painter(find("#painter"));
  const shapeRadio = find<HTMLInputElement>("#layers [value=target]");
  const layer = (): Layer => (shapeRadio.checked ? "target" : "board");
  const paint = (rows: Rows): void => onEdit((draft) => withPaint(draft, layer(), rows));
  let height = VISIBLE_ROWS;

  function draw(): void {
    const draft = current();
    const layers = find("#layers");
    // A goal that has just become a shape is shown as one.
    if (layers.hidden || draft.goal !== "shape") shapeRadio.checked = draft.goal === "shape";
    layers.hidden = draft.goal !== "shape";
    find("#shape-help").hidden = layer() !== "target";
    height = heightOf(draft, height);
    const fixed = layer() === "target" && buildsOnStart(draft) ? draft.board : [];
    painter.show(draft[layer()].length > 0 ? draft[layer()] : fixed, fixed, height);
  }

  bindStrokes(painter, createPalette(find("#palette")), () => paint(painter.rows), draw);
  find("#layers").addEventListener("input", draw);
  find("#clear").addEventListener("click", () => paint([]));
  return draw;
}
