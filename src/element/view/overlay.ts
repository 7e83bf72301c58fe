import { fill, html, setText } from "../../shared/dom.ts";
import { createButton } from "./buttons.ts";
import type { Card, Offer } from "./cards.ts";
import type { Lines, Pairs } from "./lines.ts";
import { allowsMotion, Animations, type Keyframes } from "./motion.ts";
import { changeDetector, compact, part, setParts } from "./parts.ts";

/** The end card waits for the last clear to be seen, and then fades in. */
const FADE_IN: Keyframes = [
  { offset: 0, opacity: 0 },
  { offset: 0.4, opacity: 0 },
  { offset: 1, opacity: 1 },
];
const FADE_TIME = 500;

function createOffer({ name, label, command = name, create }: Offer): HTMLElement {
  return create?.() ?? createButton(name, command, label);
}

function createPairs(name: string, pairs: Pairs): HTMLElement[] {
  return pairs.map(([first, second]) =>
    name === "counts"
      ? part("span", "count", html("span", {}, first), html("b", {}, second))
      : part("span", "key", html("kbd", {}, first), second),
  );
}

function createLines(lines: Lines = {}): HTMLElement[] {
  return Object.entries(lines).flatMap(([name, line]) =>
    line ? part("p", name, ...(typeof line === "string" ? [line] : createPairs(name, line))) : [],
  );
}

/** The style sheet has one fixed place for each of these, so that no card moves. */
function placeOf({ kind, lines }: Card): "end" | "main" | "aside" {
  if (lines?.counts) return "end";
  return lines?.headline && kind !== "ready" ? "main" : "aside";
}

/** Draws what lies over the board: the card, its corner and its warning. */
export class Overlay {
  readonly #corner = part("div", "corner");
  readonly #words = html("div");
  readonly #offers = part("div", "offers");
  readonly #message = html("div", {}, this.#words, this.#offers);
  readonly #card = part("div", "card", this.#message);
  readonly #warning = fill(part("p", "warning"), { role: "status" });
  readonly root = part("div", "overlay", this.#corner, this.#card, this.#warning);
  /** Each area is rebuilt only when it has changed, because replacing a button cancels a press on it. */
  readonly #areNewWords = changeDetector();
  readonly #areNewOffers = changeDetector();
  readonly #isNewCorner = changeDetector();

  draw(card: Card): void {
    const { lines, hint, offers, tag, corner = [], warning } = card;
    if (this.#areNewWords([JSON.stringify([lines, hint])])) this.#drawWords(card);
    if (this.#areNewOffers([JSON.stringify(offers)]))
      this.#offers.replaceChildren(...offers.map(createOffer));
    if (this.#isNewCorner([JSON.stringify([tag || "", corner])]))
      this.#corner.replaceChildren(
        ...compact([tag && part("p", "tag", tag), ...corner.map(createOffer)]),
      );
    setText(this.#warning, warning || "");
  }

  /** Fades in the card of a game that has just ended. A game that is opened at its end skips this. */
  fadeIn(): void {
    if (allowsMotion()) new Animations().play(this.#card, FADE_IN, FADE_TIME);
  }

  #drawWords(card: Card): void {
    const texts = createLines(card.lines);
    const hints = createLines(card.hint);
    this.#card.className = `card ${placeOf(card)}`;
    setParts(this.#message, texts.length > 0 ? "message" : "bare");
    this.#words.replaceChildren(...texts);
    if (hints.length > 0) this.#words.append(part("div", "hint", ...hints));
  }
}
