import type { Letter } from "../../engine/pieces.ts";
import { fill, html } from "../../shared/dom.ts";
import type { Strings } from "../config/strings.ts";
import { Layer, squaresOf } from "./layer.ts";
import { part } from "./parts.ts";

/** A small labelled box of pieces. It always has room for `size` pieces, so that nothing around it moves. */
export class Box {
  readonly root: HTMLElement;
  readonly #slots: HTMLElement;
  readonly #layers: Layer[];
  readonly #none: string;

  constructor(name: "hold" | "next", size: number, strings: Strings) {
    this.#none = strings.none;
    this.#layers = Array.from({ length: size }, () => new Layer("mini"));
    const slots = this.#layers.map(({ root }) => part("div", "slot", html("div", {}, root)));
    this.#slots = fill(part("div", "slots", ...slots), { role: "img" });
    this.root = part("div", `box ${name}`, part("div", "label", strings[name]), this.#slots);
  }

  draw(letters: readonly Letter[]): void {
    const label = letters.slice(0, this.#layers.length).join(", ") || this.#none;
    if (label === this.#slots.getAttribute("aria-label")) return;
    fill(this.#slots, { "aria-label": label });
    this.#layers.forEach((layer, index) => {
      const type = letters[index];
      layer.draw(type ? squaresOf(type) : []);
      // The style sheet centres each piece by its letter.
      layer.root.dataset.type = type ?? "";
    });
  }
}
