import { type Bot, checkedBot } from "../bot/choices.ts";
import { defaultBot } from "../bot/default-bot.ts";
import type { FallingBlocks } from "../element/index.ts";
import { canDraw, type CleanUp, ElementBase, listen, takeEarlyProperties } from "../shared/dom.ts";
import { awaitedGame, GameLink } from "../shared/link.ts";
import { playByItself } from "./self-play.ts";

/**
 * Has a game play by itself, until a visitor takes over. It draws nothing itself.
 * @tag falling-blocks-autoplay
 * @attr for - The id of the `<falling-blocks>` to play in, unless that is inside this element.
 */
export class FallingBlocksAutoplay extends ElementBase {
  static readonly observedAttributes: readonly string[] = ["for"];

  readonly #link = new GameLink(this, "<falling-blocks-autoplay>", (game) => this.#attach(game));
  #bot: Bot = defaultBot;

  constructor() {
    super();
    takeEarlyProperties(this, ["bot"]);
  }

  /** The bot that plays. Null is the default bot. */
  get bot(): Bot {
    return this.#bot;
  }

  set bot(bot: Bot | null | undefined) {
    const checked = checkedBot(bot ?? defaultBot);
    if (checked === this.#bot) return;
    this.#bot = checked;
    this.#link.disconnect();
    this.connectedCallback();
  }

  attributeChangedCallback(): void {
    this.#link.refresh();
  }

  connectedCallback(): void {
    if (canDraw()) this.#link.connect();
  }

  disconnectedCallback(): void {
    this.#link.disconnect();
  }

  #attach(game: FallingBlocks | null): CleanUp {
    if (game) return playByItself(game, this.#bot);
    if (awaitedGame(this)) return () => {};
    // It has nowhere to draw a problem. Until the page has loaded, the game may yet come.
    const warn = (): void => console.warn(this.#link.problem);
    if (document.readyState === "complete") warn();
    return listen(window, { load: warn });
  }
}
