import type { FallingBlocks } from "../element/index.ts";
import { canDraw, ElementBase, focusInPlace, takeEarlyProperties } from "../shared/dom.ts";
import type { CleanUp } from "../shared/dom.ts";
import { awaitedGame, GameLink } from "../shared/link.ts";
import { defineProperties, FLAG, NUMBER, TEXT } from "../shared/properties.ts";
import { adoptStyles } from "../shared/styles.ts";
import { Refusal } from "../shared/validation.ts";
import { Coaching } from "./coaching.ts";
import { setUpExercise } from "./exercise.ts";
import { bindHintKey } from "./hint-key.ts";
import css from "./styles.css";
import { type ButtonName, CoachView } from "./view.ts";

const PROPERTIES = { fumen: TEXT, page: NUMBER, mirror: FLAG, shuffle: FLAG };

/**
 * Gives the player of a game hints, and shows a puzzle's solution.
 * @tag falling-blocks-coach
 * @attr for - The id of the `<falling-blocks>` to coach, unless that is inside this element.
 * @csspart frame - The buttons and the message.
 * @csspart button - Any button. Each has a part of its own too, such as `hint-button`.
 * @csspart message - What the coach says.
 * @csspart problem - The message about a wrong attribute.
 * @cssprop --falling-blocks-background - The paper.
 * @cssprop --falling-blocks-color - The ink.
 * @cssprop --falling-blocks-accent - The focus ring, and the buttons that lead out of a dead end.
 * @cssprop --falling-blocks-font - The font family.
 * @cssprop --falling-blocks-radius - The radius of the frame's corners.
 */
export class FallingBlocksCoach extends ElementBase {
  static readonly observedAttributes: readonly string[] = ["for", ...Object.keys(PROPERTIES)];

  /** A fumen's text or link. The game becomes its exercise. @attr fumen */
  declare fumen: string | null;
  /** The fumen's page to start from, or its picture to build, from 1. @attr page */
  declare page: number | null;
  /** Flips the fumen's exercise from left to right. @attr mirror */
  declare mirror: boolean;
  /** Deals the fumen's exercise in random orders that can be won. @attr shuffle */
  declare shuffle: boolean;

  static {
    defineProperties(this.prototype, PROPERTIES);
  }

  readonly #view = new CoachView(this.attachShadow({ mode: "open" }), (name) => this.#press(name));
  readonly #link = new GameLink(this, "The coach", (game) => this.#attach(game));
  #coaching?: Coaching;

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (now === before) return;
    this.#link.disconnect();
    this.#link.connect();
  }

  connectedCallback(): void {
    takeEarlyProperties(this, Object.keys(PROPERTIES));
    if (canDraw()) adoptStyles(this.shadowRoot!, css);
    this.#link.connect();
  }

  disconnectedCallback(): void {
    this.#link.disconnect();
  }

  #attach(game: FallingBlocks | null): CleanUp {
    try {
      if (game) return this.#coach(game);
      // The exercise's attributes give the game's placeholder its final size.
      const awaited = awaitedGame(this);
      if (awaited) setUpExercise(this, awaited);
      this.#view.drawProblem(this.#link.problem);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#view.drawProblem(error.message);
    }
    return () => {};
  }

  #coach(game: FallingBlocks): CleanUp {
    const authorsSteps = setUpExercise(this, game);
    const coaching = new Coaching(game, authorsSteps, (remark) => this.#view.draw(game, remark));
    const sizes = canDraw() ? new ResizeObserver(() => this.#view.fitTo(game)) : null;
    sizes?.observe(game);
    const unbindKey = bindHintKey(game, () => this.#press("hint"));
    this.#coaching = coaching;
    return () => {
      unbindKey();
      sizes?.disconnect();
      coaching.end();
    };
  }

  #press(name: ButtonName): void {
    const { game } = this.#link;
    if (!game) return;
    // Whatever the button does is followed on the board, so that is where the keys go next.
    focusInPlace(game);
    if (name === "solution") void this.#coaching!.showSolution();
    else if (name === "hint") void this.#coaching!.hint().then(() => this.#view.reveal());
    else if (name === "deal") void this.#coaching!.deal();
    else game[name]();
  }
}
