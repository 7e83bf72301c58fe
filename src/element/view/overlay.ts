import type { Lock } from "../../engine/game.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import type { Scene } from "../scene.ts";
import { createButton } from "./buttons.ts";
import type { Card, KeyList, Lines, Offer } from "./cards.ts";
import { cardStyle, isUnderCorner } from "./clearance.ts";
import { featText } from "./goals.ts";
import { changeDetector, part, present, rename } from "./parts.ts";

function createOffer({ name, label, command = name, create }: Offer): HTMLElement {
  return create?.() ?? createButton(name, command, label);
}

function createKeys(keys: KeyList): HTMLElement[] {
  return keys.map(([key, text]) => part("span", "key", html("kbd", {}, key), text));
}

function createLines(lines: Lines = {}): HTMLElement[] {
  return Object.entries(lines).flatMap(([name, line]) =>
    line ? part("p", name, ...(typeof line === "string" ? [line] : createKeys(line))) : [],
  );
}

/** Draws what lies over the board: the card, its corner and warning, and the name of a feat. */
export class Overlay {
  readonly #corner = part("div", "corner");
  readonly #words = html("div");
  readonly #offers = part("div", "offers");
  readonly #message = html("div", {}, this.#words, this.#offers);
  readonly #card = part("div", "card", this.#message);
  readonly #warning = fill(part("p", "warning"), { role: "status" });
  readonly root = part("div", "overlay", this.#corner, this.#card, this.#warning);
  /** Nothing is built again unless it differs: replacing a button would cancel a press on it. */
  readonly #areNewWords = changeDetector();
  readonly #areNewOffers = changeDetector();
  readonly #isNewCorner = changeDetector();
  #feat?: HTMLElement;

  draw({ lines, hint, offers, tag, corner = [], warning }: Card): void {
    if (this.#areNewWords([JSON.stringify([lines, hint])])) this.#drawWords(lines, hint);
    if (this.#areNewOffers([JSON.stringify(offers)]))
      this.#offers.replaceChildren(...offers.map(createOffer));
    if (this.#isNewCorner([JSON.stringify([tag || "", corner])]))
      this.#corner.replaceChildren(
        ...present([tag && part("p", "tag", tag), ...corner.map(createOffer)]),
      );
    setText(this.#warning, warning || "");
  }

  /** Moves the corner and the card out of the piece's way. */
  avoidPiece(scene: Scene): void {
    if (this.#words.firstChild)
      Object.assign(this.#card.style, cardStyle(scene, this.#offers.hasChildNodes()));
    if (this.#corner.firstChild)
      this.#corner.classList.toggle("aside", isUnderCorner(scene.shown.context.game));
  }

  /** Names a T-spin or a four-row clear where it was made. The style sheet soon hides it. */
  nameFeat(lock: Lock | null, { shown, config }: Scene): void {
    const text = lock && featText(lock, config.strings);
    this.#feat?.remove();
    if (!text) return;
    this.#feat = part("p", "feat", text);
    const row = lock.piece.row - shown.context.game.settings.topRow;
    this.#feat.style.gridRow = `${Math.max(row, 0) + 1}`;
    this.root.prepend(this.#feat);
  }

  #drawWords(lines?: Lines, hint?: Lines): void {
    const texts = createLines(lines);
    const hints = createLines(hint);
    rename(this.#message, texts.length > 0 ? "message" : "bare");
    this.#words.replaceChildren(...texts);
    if (hints.length > 0) this.#words.append(part("div", "hint", ...hints));
  }
}
