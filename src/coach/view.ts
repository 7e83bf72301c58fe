import type { FallingBlocks } from "../element/index.ts";
import { lockedCount } from "../engine/game.ts";
import { html, setText } from "../shared/dom.ts";
import { hasSolutions } from "./advice.ts";
import type { Remark } from "./coaching.ts";
import { engineGameOf } from "./link.ts";
import { ENGLISH } from "./strings.ts";
import { type AllStrings, hintText } from "./words.ts";

export type ButtonName = "hint" | "solution" | "undo" | "reset";

/** The remarks after which the player needs a way back. */
const DEAD_ENDS: readonly Remark[] = ["lost", "over", "noSolution"];

function textOf(remark: Remark, strings: AllStrings): string {
  if (remark === null) return "";
  if (typeof remark === "string") return strings[`coach.${remark}`];
  return hintText(remark.game, remark.placement, strings);
}

/** The coach's shadow DOM: its buttons, and a message that a screen reader speaks. */
export class CoachView {
  readonly #buttons: Readonly<Record<ButtonName, HTMLButtonElement>>;
  readonly #message = html("p", { class: "message", part: "message", role: "status" });
  readonly #problem = html("p", { class: "problem", part: "problem", hidden: "" });
  readonly #frame = html("div", { class: "frame", part: "frame", role: "group", hidden: "" });

  constructor(root: ShadowRoot, onClick: (name: ButtonName, event: MouseEvent) => void) {
    function button(name: ButtonName): HTMLButtonElement {
      const made = html("button", { type: "button", part: `button ${name}-button` });
      made.addEventListener("click", (event) => onClick(name, event));
      return made;
    }
    this.#buttons = {
      hint: button("hint"),
      solution: button("solution"),
      undo: button("undo"),
      reset: button("reset"),
    };
    const { hint, solution, undo, reset } = this.#buttons;
    this.#frame.append(hint, solution, this.#message, undo, reset);
    root.replaceChildren(html("div", { class: "container" }, this.#problem, this.#frame));
  }

  /** Says why there is no game to coach. */
  drawProblem(problem: string): void {
    this.#frame.hidden = true;
    this.#problem.hidden = false;
    setText(this.#problem, problem);
  }

  draw(element: FallingBlocks, remark: Remark): void {
    const strings = { ...ENGLISH, ...element.strings };
    const game = engineGameOf(element);
    const { hint, solution, undo, reset } = this.#buttons;
    this.#frame.hidden = false;
    this.#problem.hidden = true;
    this.#frame.setAttribute("aria-label", strings["coach.name"]);
    setText(hint, strings["coach.hint"]);
    setText(solution, strings["coach.showSolution"]);
    setText(undo, strings.undo);
    setText(reset, strings.reset);
    setText(this.#message, textOf(remark, strings));

    const hasTurnToUndo = lockedCount(game) > 0 || game.table.holdUsed;
    solution.hidden = !hasSolutions(game);
    reset.hidden = !DEAD_ENDS.includes(remark);
    undo.hidden = reset.hidden || !element.allowUndo || !hasTurnToUndo;
  }
}
