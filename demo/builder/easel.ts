// The painter with its brushes. Under the goal `shape` it paints either of a draft's two boards.
import { VISIBLE_ROWS } from "falling-blocks/engine";
import { find } from "../site/dom.ts";
import type { Draft } from "./draft.ts";
import { Painter } from "./painter.ts";
import { createPalette } from "./palette.ts";
import { bindStrokes } from "./strokes.ts";

type Layer = "board" | "target";

const MIN_ROWS = 6;

const radioOf = (layer: Layer): HTMLInputElement => find(`#layers [value=${layer}]`);

/** The draft's rows. While that field is half typed, the grid stays as it is. */
function heightOf({ rows }: Draft, before: number): number {
  const height = rows.trim() ? Number(rows) : VISIBLE_ROWS;
  return Number.isInteger(height) && height >= MIN_ROWS && height <= VISIBLE_ROWS ? height : before;
}

export class Easel {
  readonly #painter = new Painter(find("#painter"));
  readonly #current: () => Draft;
  #height = VISIBLE_ROWS;

  constructor(current: () => Draft, onChange: (changes: Partial<Draft>) => void) {
    this.#current = current;
    const onStroke = (): void => onChange({ [this.#layer]: this.#painter.board });
    bindStrokes(this.#painter, createPalette(find("#palette")), onStroke, () => this.draw());
    find("#layers").addEventListener("input", () => this.draw());
    find("#clear").addEventListener("click", () => onChange({ [this.#layer]: [] }));
  }

  get #layer(): Layer {
    return this.#current().goal === "shape" && radioOf("target").checked ? "target" : "board";
  }

  choose(layer: Layer): void {
    radioOf(layer).checked = true;
  }

  draw(): void {
    const draft = this.#current();
    find("#layers").hidden = draft.goal !== "shape";
    find("#shape-help").hidden = this.#layer !== "target";
    this.#height = heightOf(draft, this.#height);
    this.#painter.show(draft[this.#layer], this.#height);
  }
}
