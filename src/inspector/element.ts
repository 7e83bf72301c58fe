import type { AnyStateMachine } from "xstate";
import type { FallingBlocks } from "../element/index.ts";
import { canDraw, type CleanUp, ElementBase } from "../shared/dom.ts";
import { GameLink } from "../shared/link.ts";
import { adoptStyles } from "../shared/styles.ts";
import { chartCss } from "./chart/styles.ts";
import css from "./styles/index.css";
import { TimeTravel } from "./time-travel.ts";
import { createView, type DrawView } from "./view.ts";

/** The chart takes its colours from the inspector's theme. */
const STYLES = chartCss((colour) => `var(--${colour})`) + css;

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

  readonly #link = new GameLink(this, "The inspector", (game) => this.#attach(game));
  #base: AnyStateMachine | null = null;
  #drawView?: DrawView;
  #travel?: TimeTravel;
  #isDrawDue = false;

  /** The game that is being inspected, or null. */
  get game(): FallingBlocks | null {
    return this.#link.game;
  }

  /** A machine that the game's own builds on, or null. What the two share is drawn briefly. */
  get base(): AnyStateMachine | null {
    return this.#base;
  }

  set base(machine: AnyStateMachine | null) {
    if (machine != null && !machine.root?.states)
      throw new TypeError("The inspector's base must be an XState machine, or null.");
    this.#base = machine ?? null;
    this.#invalidate();
  }

  attributeChangedCallback(): void {
    this.#link.refresh();
  }

  connectedCallback(): void {
    // A `base` that was set before this class was defined would hide the setter.
    const { base } = this;
    if (Object.hasOwn(this, "base") && Reflect.deleteProperty(this, "base")) this.base = base;
    if (canDraw()) {
      const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      adoptStyles(root, STYLES);
      this.#drawView ??= createView(root, () => this.#travel, this.#invalidate);
    }
    this.#link.connect();
  }

  disconnectedCallback(): void {
    this.#link.disconnect();
  }

  #attach(game: FallingBlocks | null): CleanUp {
    game?.addEventListener("game-start", this.#invalidate);
    this.#invalidate();
    return () => {
      game?.removeEventListener("game-start", this.#invalidate);
      this.#invalidate();
    };
  }

  /** Draws once for all that happens together, when the game is at rest again. */
  readonly #invalidate = (): void => {
    if (this.#isDrawDue || !this.#drawView) return;
    this.#isDrawDue = true;
    queueMicrotask(() => this.#draw());
  };

  #draw(): void {
    const { game, problem } = this.#link;
    const earlier = this.#travel;
    if (game?.actor !== earlier?.actor) {
      earlier?.end();
      this.#travel = game ? new TimeTravel(game, this.#invalidate, earlier) : undefined;
    }
    this.#isDrawDue = false;
    this.#travel?.keepUp();
    this.#drawView!(problem, this.#base);
  }
}
