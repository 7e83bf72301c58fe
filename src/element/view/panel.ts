import { type Game, levelOf } from "../../engine/game.ts";
import { nextPieces } from "../../engine/spawn.ts";
import { html, setText } from "../../shared/dom.ts";
import type { Scene } from "../scene.ts";
import { Box } from "./box.ts";
import { FIGURE_TEXTS, GAME_FIGURES, type GameFigure } from "./figures.ts";
import type { ViewContext } from "./layout.ts";
import { part } from "./parts.ts";

/** Writes a figure's value. The style sheet fits the font to its `--length`. */
function setValue(element: HTMLElement, text: string): void {
  const before = element.textContent;
  setText(element, text);
  if (text.length !== before.length) element.style.setProperty("--length", `${text.length}`);
}

/** The hold and next boxes, the figures and the rules. It builds only those that the layout lists. */
export class Panel {
  readonly root: HTMLElement;
  readonly #lang: string;
  readonly #hold?: Box;
  readonly #next?: Box;
  /** The element that holds each figure's value. The features' figures are keyed by label. */
  readonly #values = new Map<GameFigure, HTMLElement>();
  readonly #extraValues = new Map<string, HTMLElement>();
  #game?: Game;

  constructor({ layout, scene, lang }: ViewContext) {
    const { parts, previews, extraLabels } = layout;
    const { strings } = scene.config;
    this.#lang = lang;
    if (parts.includes("hold")) this.#hold = new Box("hold", 1, strings);
    if (parts.includes("next")) this.#next = new Box("next", previews, strings);

    const figures: HTMLElement[] = [];
    function addFigure(name: string, label: string): HTMLElement {
      const value = part("dd", "value");
      figures.push(part("div", `figure ${name}`, part("dt", "label", label), value));
      return value;
    }
    for (const name of GAME_FIGURES)
      if (parts.includes(name)) this.#values.set(name, addFigure(name, strings[name]));
    for (const { name, label } of scene.figures)
      if (extraLabels.includes(label)) this.#extraValues.set(label, addFigure(name, label));

    this.root = part(
      "div",
      "panel",
      this.#hold?.root,
      this.#next?.root,
      figures.length > 0 && part("dl", "figures", ...figures),
      parts.includes("rules") && part("p", "rules", strings.teachingRules),
    );
  }

  draw({ shown: { context }, figures }: Scene): void {
    const { game } = context;
    const drawn = this.#game;
    // A shift or a turn changes no figure but the time.
    const isOnlyMoved = game.table === drawn?.table && game.score === drawn.score;
    this.#game = game;
    for (const [name, value] of this.#values)
      if (!isOnlyMoved || name === "time") setValue(value, FIGURE_TEXTS[name](context, this.#lang));
    for (const { label, text } of figures) {
      const value = this.#extraValues.get(label);
      if (value) setValue(value, text(this.#lang));
    }
    if (game.table === drawn?.table) return;

    const { held, holdUsed } = game.table;
    this.#hold?.draw(held ? [held] : []);
    this.#hold?.root.classList.toggle("used", holdUsed);
    this.#next?.draw(nextPieces(game));
    const isLevelUp = game.settings === drawn?.settings && levelOf(game) > levelOf(drawn);
    const level = this.#values.get("level");
    // The style sheet highlights a new `<mark>` for a moment.
    if (isLevelUp) level?.replaceChildren(html("mark", {}, level.textContent));
  }
}
