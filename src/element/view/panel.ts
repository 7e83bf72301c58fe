import { type Game, levelOf } from "../../engine/game.ts";
import { nextPieces } from "../../engine/spawn.ts";
import { html, setText } from "../../shared/dom.ts";
import type { Scene } from "../scene.ts";
import { Box } from "./box.ts";
import { type Figure, FIGURE_TEXTS, FIGURES } from "./figures.ts";
import type { Layout } from "./layout.ts";
import { part } from "./parts.ts";

/** The hold and next boxes, the figures and the rules: those that a layout has. */
export class Panel {
  readonly root: HTMLElement;
  readonly #lang: string;
  readonly #hold?: Box;
  readonly #next?: Box;
  readonly #values = new Map<Figure, HTMLElement>();
  #game?: Game;
  #best?: number | null;

  constructor({ parts, previews }: Layout, { config, best }: Scene, lang: string) {
    const { strings } = config;
    this.#lang = lang;
    if (parts.includes("hold")) this.#hold = new Box("hold", 1, strings);
    if (parts.includes("next")) this.#next = new Box("next", previews, strings);
    const figures = FIGURES.filter((name) => parts.includes(name)).map((name) => {
      const label = name === "best" && best?.isOwnPace ? strings.ownPaceBest : strings[name];
      const value = part("dd", "value");
      this.#values.set(name, value);
      return part("div", `figure ${name}`, part("dt", "label", label), value);
    });
    this.root = part(
      "div",
      "panel",
      this.#hold?.root,
      this.#next?.root,
      figures.length > 0 && part("dl", "figures", ...figures),
      parts.includes("rules") && part("p", "rules", strings.teachingRules),
    );
  }

  draw({ shown: { context }, best }: Scene): void {
    const { game } = context;
    const drawn = this.#game;
    const toBeat = best?.goal === game.settings.setup.goal ? best?.value : null;
    const isSameStanding =
      game.table === drawn?.table && game.score === drawn.score && toBeat === this.#best;
    this.#game = game;
    this.#best = toBeat;
    for (const [name, value] of this.#values) {
      if (isSameStanding && name !== "time") continue;
      const text = FIGURE_TEXTS[name](context, this.#lang, toBeat);
      const before = value.textContent;
      setText(value, text);
      if (text.length !== before.length) value.style.setProperty("--length", `${text.length}`);
    }
    if (game.table === drawn?.table) return;

    const { held, holdUsed } = game.table;
    this.#hold?.draw(held ? [held] : []);
    this.#hold?.root.classList.toggle("used", holdUsed);
    this.#next?.draw(nextPieces(game));
    const isLevelUp = game.settings === drawn?.settings && levelOf(game) > levelOf(drawn);
    const level = this.#values.get("level");
    // The style sheet lights up a new `mark`.
    if (isLevelUp) level?.replaceChildren(html("mark", {}, level.textContent));
  }
}
