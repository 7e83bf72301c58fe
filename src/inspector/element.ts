import type { FallingBlocks } from "../element/index.ts";
import { ElementBase } from "../shared/dom.ts";
import { findGame, watchGames } from "../shared/link.ts";
import { adoptStyles } from "../shared/styles.ts";
import { returnFocusAfterClicks } from "./focus.ts";
import css from "./styles/index.css";
import { TimeTravel } from "./time-travel.ts";
import { View } from "./view.ts";

/**
 * Shows a game's statechart, events and context, and travels through its past.
 * @tag falling-blocks-inspector
 * @attr for - The id of the `<falling-blocks>` to inspect.
 * @csspart frame - The whole inspector.
 * @csspart problem - The message about a wrong `for`.
 * @csspart controls - The buttons and the timeline.
 * @csspart timeline - The slider over the whole game.
 * @csspart chart - The pane with the statechart.
 * @csspart path - The event on show, and the states that it led through.
 * @csspart context - The pane with the context.
 * @csspart log - The pane with the events.
 * @cssprop --falling-blocks-background - The paper.
 * @cssprop --falling-blocks-color - The ink.
 * @cssprop --falling-blocks-accent - The current state, the path taken, and reasons.
 * @cssprop --falling-blocks-font - The font of all but the chart.
 * @cssprop --falling-blocks-radius - The frame's corners.
 */
export class FallingBlocksInspector extends ElementBase {
  static readonly observedAttributes: readonly string[] = ["for"];

  readonly #view = new View(
    this.attachShadow({ mode: "open" }),
    () => this.#travel,
    () => this.#invalidate(),
  );
  #travel?: TimeTravel;
  #problem = "";
  #stopWatching?: () => void;
  #isDrawDue = false;

  constructor() {
    super();
    returnFocusAfterClicks(this.shadowRoot!, () => this.#travel);
  }

  /** The game that is being inspected, or null. */
  get game(): FallingBlocks | null {
    return this.#travel?.game ?? null;
  }

  attributeChangedCallback(): void {
    if (this.#stopWatching) this.#attach();
  }

  connectedCallback(): void {
    if (!this.isConnected || this.#stopWatching) return;
    adoptStyles(this.shadowRoot!, css);
    this.#stopWatching = watchGames(this, () => this.#attach());
    this.#attach();
  }

  disconnectedCallback(): void {
    this.#stopWatching?.();
    this.#travel?.end();
    this.#stopWatching = this.#travel = undefined;
    this.#problem = "";
    this.#invalidate();
  }

  #attach(): void {
    if (!this.isConnected) return;
    const found = findGame(this, "The inspector");
    // Reading `actor` can start a game, and so come back here, before `#travel` is read.
    const current = typeof found === "string" ? found : found.actor;
    const earlier = this.#travel;
    if (current === (earlier?.actor ?? this.#problem)) return;
    earlier?.end();
    this.#problem = typeof found === "string" ? found : "";
    this.#travel =
      typeof found === "string"
        ? undefined
        : new TimeTravel(found, () => this.#invalidate(), earlier);
    this.#invalidate();
  }

  /** Draws once for all that happens together, when the game is at rest again. */
  #invalidate(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#attach();
      this.#isDrawDue = false;
      this.#travel?.keepUp();
      this.#view.draw(this.#problem);
    });
  }
}
