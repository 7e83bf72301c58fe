import type { FallingBlocks } from "../element/index.ts";
import { lockedCount } from "../engine/game.ts";
import { html, setText } from "../shared/dom.ts";
import { languageOf } from "../shared/language.ts";
import { writeAttribute } from "../shared/properties.ts";
import { hasSolutions } from "./advice.ts";
import { isHint, type Remark } from "./coaching.ts";
import { needsDeal } from "./deals.ts";
import { hintKeyOf } from "./hint-key.ts";
import { stringsOf } from "./strings.ts";
import { movesText, placeText } from "./words.ts";

/** Each button's part, with the name of its text. */
const BUTTONS = {
  hint: "coach.hint",
  solution: "coach.showSolution",
  deal: "coach.newDeal",
  undo: "undo",
  reset: "reset",
} as const;

export type ButtonName = keyof typeof BUTTONS;
const BUTTON_NAMES = Object.keys(BUTTONS) as ButtonName[];

/** The remarks after which the player needs a way back. */
const DEAD_ENDS: readonly Remark[] = ["lost", "over", "noSolution"];

/** The coach's shadow DOM: its buttons, and a message that a screen reader speaks. */
export class CoachView {
  readonly #buttons = {} as Record<ButtonName, HTMLButtonElement>;
  readonly #words = html("span");
  /** Apart from the words, so that after a move a screen reader says only what is left to do. */
  readonly #moves = html("span", { class: "moves" });
  readonly #problem = html("p", { class: "error", part: "problem", hidden: "" });
  readonly #frame = html("div", { class: "frame", part: "frame", role: "group", hidden: "" });

  constructor(root: ShadowRoot, onClick: (name: ButtonName) => void) {
    for (const name of BUTTON_NAMES) {
      this.#buttons[name] = html("button", { type: "button", part: `button ${name}-button` });
      this.#buttons[name].addEventListener("click", () => onClick(name));
    }
    const { hint, solution, deal, undo, reset } = this.#buttons;
    const live = { class: "message", part: "message", role: "status", "aria-atomic": "false" };
    const message = html("p", live, this.#words, this.#moves);
    this.#frame.append(hint, solution, deal, message, undo, reset);
    const container = html("div", { class: "container" }, this.#problem, this.#frame);
    root.replaceChildren(html("slot"), container);
  }

  /** Says why there is no game to coach. */
  drawProblem(problem: string): void {
    this.#frame.hidden = true;
    this.#problem.hidden = false;
    setText(this.#problem, problem);
  }

  fitTo({ frameWidth }: FallingBlocks): void {
    this.#frame.style.width = frameWidth > 0 ? `${frameWidth}px` : "";
  }

  /** Scrolls to the message: on a phone, the buttons over it are often the last thing in view. */
  reveal(): void {
    const { top, bottom } = this.#frame.getBoundingClientRect();
    if (top < innerHeight && bottom > innerHeight) this.#frame.scrollIntoView({ block: "nearest" });
  }

  draw(element: FallingBlocks, remark: Remark): void {
    const { game, allowUndo } = element;
    const strings = stringsOf(element);
    this.#frame.hidden = false;
    this.#problem.hidden = true;
    this.#frame.lang = languageOf(element);
    this.#frame.setAttribute("aria-label", strings["coach.name"]);
    for (const name of BUTTON_NAMES) setText(this.#buttons[name], strings[BUTTONS[name]]);
    const said = typeof remark === "string" ? strings[`coach.${remark}`] : "";
    // The key that the style sheet draws on the button must stay out of its name.
    this.#buttons.hint.setAttribute("aria-label", strings["coach.hint"]);
    setText(this.#words, isHint(remark) ? `${placeText(remark, strings)} ` : said);
    setText(this.#moves, isHint(remark) ? movesText(remark, strings) : "");

    const { hint, solution, deal, undo, reset } = this.#buttons;
    writeAttribute(hint, "aria-keyshortcuts", hintKeyOf(element) ?? null);
    const hasTurnToUndo = lockedCount(game) > 0 || game.table.holdUsed;
    solution.hidden = !hasSolutions(game);
    deal.hidden = !needsDeal(element.setup);
    reset.hidden = !DEAD_ENDS.includes(remark);
    undo.hidden = reset.hidden || !allowUndo || !hasTurnToUndo;
  }
}
