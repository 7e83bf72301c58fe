import { type Letter, TETROMINOES } from "../../engine/pieces.ts";
import { part } from "./parts.ts";

/** A square to draw: where it is in its layer, and its parts, such as "cell T". */
export type Square = readonly [row: number, column: number, names: string];

/** A piece's four cells within its box, as it spawns. */
export function squaresOf(type: Letter): Square[] {
  const { offsets } = TETROMINOES[type].shapes[0]!;
  return offsets.map(([row, column]) => [row, column, `cell ${type}`]);
}

/** Squares on a grid. All that stands still is one of these: a row, a preview, an outline. */
export class Layer {
  readonly root: HTMLElement;
  #drawn = new Map<string, HTMLElement>();

  constructor(name: string) {
    this.root = part("div", `layer ${name}`);
  }

  /** Adds the squares that are new and removes those that have gone. The rest aren't touched. */
  draw(squares: readonly Square[]): void {
    const gone = this.#drawn;
    this.#drawn = new Map();
    for (const square of squares) {
      const key = square.join();
      if (!this.#drawn.has(key)) this.#drawn.set(key, gone.get(key) ?? this.#add(square));
      gone.delete(key);
    }
    for (const element of gone.values()) element.remove();
  }

  #add([row, column, names]: Square): HTMLElement {
    const element = part("i", names);
    element.style.gridArea = `${row + 1}/${column + 1}`;
    return this.root.appendChild(element);
  }
}
