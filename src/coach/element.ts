import type { FallingBlocks } from "../element/index.ts";
import { type CleanUp, ElementBase } from "../shared/dom.ts";
import { adoptStyles } from "../shared/styles.ts";
import { Coaching } from "./coaching.ts";
import { GameLink } from "./link.ts";
import css from "./styles.css";
import { type ButtonName, CoachView } from "./view.ts";

/**
 * Gives the player of a game hints, and shows a puzzle's solution.
 * @tag falling-blocks-coach
 * @attr for - The id of the `<falling-blocks>` to coach.
 * @csspart frame - The buttons and the message.
 * @csspart button - Any button. Each has a part of its own too, such as `hint-button`.
 * @csspart message - What the coach says.
 * @csspart problem - The message about a wrong `for`.
 * @cssprop --falling-blocks-background - The paper.
 * @cssprop --falling-blocks-color - The ink.
 * @cssprop --falling-blocks-accent - The focus ring, and the buttons that lead out of a dead end.
 * @cssprop --falling-blocks-font - The font family.
 * @cssprop --falling-blocks-radius - The radius of the frame's corners.
 */
export class FallingBlocksCoach extends ElementBase {
  static readonly observedAttributes: readonly string[] = ["for"];

  readonly #view = new CoachView(this.attachShadow({ mode: "open" }), (name, event) =>
    this.#press(name, event),
  );
  readonly #link = new GameLink(this, "The coach", (game) => this.#attach(game));
  #coaching?: Coaching;

  attributeChangedCallback(): void {
    this.#link.refresh();
  }

  connectedCallback(): void {
    adoptStyles(this.shadowRoot!, css);
    this.#link.connect();
  }

  disconnectedCallback(): void {
    this.#link.disconnect();
  }

  #attach(game: FallingBlocks | null): CleanUp {
    this.#coaching = game ? new Coaching(game, () => this.#draw()) : undefined;
    // A game fires no event when it gets new `strings`, but it does relabel itself.
    const labels = new MutationObserver(() => this.#draw());
    if (game) labels.observe(game.shadowRoot!, { subtree: true, attributeFilter: ["aria-label"] });
    this.#draw();
    const coaching = this.#coaching;
    return () => {
      labels.disconnect();
      coaching?.end();
    };
  }

  #draw(): void {
    const { game, problem } = this.#link;
    if (game) this.#view.draw(game, this.#coaching!.remark);
    else this.#view.drawProblem(problem);
  }

  #press(name: ButtonName, event: MouseEvent): void {
    const { game } = this.#link;
    if (!game) return;
    // After a click or a tap, keys go on playing. Someone who came by Tab keeps their place,
    // unless the button is about to go away.
    const isByPointer = event.detail > 0;
    if (isByPointer || name === "undo" || name === "reset") game.focus({ preventScroll: true });
    if (name === "hint") void this.#coaching!.hint().then(() => this.#showAnswer());
    else if (name === "undo") game.undo();
    else if (name === "reset") game.reset();
    else {
      // A game that is out of view would wait there, and show nothing.
      game.scrollIntoView({ block: "nearest" });
      void this.#coaching!.showSolution().then(() => this.#showAnswer());
    }
  }

  /** The answer comes under the buttons, which on a phone are often the last thing on the screen. */
  #showAnswer(): void {
    const { top, bottom } = this.getBoundingClientRect();
    const isCutOff = top < innerHeight && bottom > innerHeight;
    if (isCutOff && this.#coaching?.remark) this.scrollIntoView({ block: "nearest" });
  }
}
