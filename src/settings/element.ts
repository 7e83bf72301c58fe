import type { FallingBlocks } from "../element/index.ts";
import { type CleanUp, ElementBase, html } from "../shared/dom.ts";
import { GameLink } from "../shared/link.ts";
import { addPanel } from "./panel.ts";

/**
 * Lets the player of a game change its keys, speed and looks, and remembers them.
 * @tag falling-blocks-settings
 * @attr for - The id of the `<falling-blocks>`. Without it, the game is the one inside.
 * @cssprop --falling-blocks-accent - The focus ring, the ticks and the refusals.
 */
export class FallingBlocksSettings extends ElementBase {
  static readonly observedAttributes: readonly string[] = ["for"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #link = new GameLink(this, "The settings panel", (game) => this.#attach(game));

  attributeChangedCallback(): void {
    this.#link.refresh();
  }

  connectedCallback(): void {
    this.#link.connect();
  }

  disconnectedCallback(): void {
    this.#link.disconnect();
  }

  #attach(game: FallingBlocks | null): CleanUp {
    this.#root.replaceChildren(html("slot"), this.#link.problem);
    return game ? addPanel(game, this.#root) : () => {};
  }
}
