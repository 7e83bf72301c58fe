import type { Game } from "../../engine/game.ts";
import type { Letter } from "../../engine/pieces.ts";
import { nextPieces } from "../../engine/spawn.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import { part } from "./parts.ts";
import { previewCount } from "../config/offers.ts";
import { FIGURES, type Figures } from "./figures.ts";
import type { Strings } from "../config/strings.ts";
import { cellsFor } from "./playfield.ts";

/** A small labelled box of pieces. */
class Box {
  readonly #label = part("div", "label");
  readonly #slots = fill(part("div", "slots"), { role: "img" });
  readonly root: HTMLElement;
  #drawn = "";

  constructor(name: string) {
    this.root = part("div", `box ${name}`, this.#label, this.#slots);
  }

  /** It keeps room for `size` pieces however many there are, so that nothing around it moves. */
  draw(label: string, letters: readonly Letter[], size: number, none: string): void {
    const drawn = `${label}${letters}${size}${none}`;
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.root.hidden = size === 0;
    this.#slots.style.setProperty("--count", `${size}`);
    setText(this.#label, label);
    this.#slots.ariaLabel = letters.join(", ") || none;
    const slot = (index: number): HTMLElement =>
      part("div", "slot", ...(letters[index] ? cellsFor(letters[index]) : []));
    this.#slots.replaceChildren(...Array.from({ length: size }, (_, index) => slot(index)));
  }
}

/** The hold and next boxes, and the figures. */
export class Panel {
  readonly #hold = new Box("hold");
  readonly #next = new Box("next");
  readonly #figures = FIGURES.map((name) => {
    const [label, value] = [part("dt", "label"), part("dd", "value")];
    return {
      name,
      label,
      value,
      root: part("div", `figure ${name}`, label, value),
      drawn: undefined as unknown,
    };
  });
  readonly parts = [
    this.#hold.root,
    this.#next.root,
    part("dl", "figures", ...this.#figures.map(({ root }) => root)),
  ];

  drawBoxes(game: Game, previews: number, strings: Strings): void {
    const { held, holdUsed } = game.table;
    const count = previewCount(game, previews);
    this.#hold.draw(
      strings.hold,
      held ? [held] : [],
      Number(game.settings.rules.hold),
      strings.none,
    );
    this.#hold.root.classList.toggle("used", holdUsed);
    this.#next.draw(strings.next, nextPieces(game).slice(0, count), count, strings.none);
  }

  drawLabels(strings: Strings): void {
    for (const { name, label } of this.#figures) setText(label, strings[name]);
  }

  drawFigures(figures: Figures, isSameGame: boolean): void {
    for (const figure of this.#figures) {
      const value = figures[figure.name];
      if (value === figure.drawn) continue;
      // The style sheet lights up a new `mark`.
      const isLevelUp = isSameGame && figure.name === "level" && value! > figure.drawn!;
      figure.root.hidden = value === null;
      figure.value.replaceChildren(isLevelUp ? html("mark", {}, `${value}`) : `${value ?? ""}`);
      figure.value.style.setProperty("--length", `${`${value}`.length}`);
      figure.drawn = value;
    }
  }
}
