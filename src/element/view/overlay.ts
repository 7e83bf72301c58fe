import type { Lock } from "../../engine/game.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { type Choice, createButton, createSelect } from "./buttons.ts";
import { type Card, cardFor, type KeyList, type Lines, type Offer } from "./cards.ts";
import { cardStyle, isUnderCorner } from "./clearance.ts";
import { createWayBack } from "./controls.ts";
import { featText } from "./goals.ts";
import type { Layout } from "./layout.ts";
import { dateText, numberText } from "./numbers.ts";
import { changeDetector, part, present, rename } from "./parts.ts";
import { statusText } from "./status.ts";

function createGameList({ games, config: { strings } }: Scene, lang: string): HTMLElement {
  const choices = games.map(({ id, score, lines, result, playedAt }): Choice => {
    const game = format(strings.listedGame, {
      score: numberText(score, lang),
      lines: numberText(lines, lang),
      date: dateText(playedAt, lang),
    });
    return [result ? format(strings.finishedGame, { game }) : game, id];
  });
  return createSelect("games", strings.games, [[strings.games, ""], ...choices]);
}

function createOffer(offer: Offer, scene: Scene, lang: string): HTMLElement {
  if (offer === "games") return createGameList(scene, lang);
  return createButton(offer, offer === "playAgain" ? "reset" : offer, scene.config.strings[offer]);
}

function createKeys(keys: KeyList): HTMLElement[] {
  return keys.map(([key, text]) => part("span", "key", html("kbd", {}, key), text));
}

function createLines(lines: Lines = {}): HTMLElement[] {
  return Object.entries(lines).flatMap(([name, line]) =>
    line ? part("p", name, ...(typeof line === "string" ? [line] : createKeys(line))) : [],
  );
}

/** All that lies over the board: a card, a warning, a feat, and a corner for what shows in play. */
export class Overlay {
  readonly #corner = part("div", "corner");
  readonly #words = html("div");
  readonly #offers = part("div", "offers");
  readonly #message = html("div", {}, this.#words, this.#offers);
  readonly #card = part("div", "card", this.#message);
  readonly #warning = fill(part("p", "warning"), { role: "status" });
  readonly root = part("div", "overlay", this.#corner, this.#card, this.#warning);
  /** A button must outlast a press on it, so nothing is built again unless it differs. */
  readonly #areNewWords = changeDetector();
  readonly #areNewOffers = changeDetector();
  readonly #isNewCorner = changeDetector();
  #feat?: HTMLElement;

  draw(scene: Scene, layout: Layout, lang: string): void {
    const { warning, config } = scene;
    this.#drawCard(cardFor(scene, layout, lang), scene, lang);
    this.#drawCorner(scene, layout, lang);
    setText(this.#warning, warning ? config.strings[warning] : "");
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

  #drawCard({ lines, hint, offers = [] }: Card, scene: Scene, lang: string): void {
    const { games, config } = scene;
    if (this.#areNewWords([JSON.stringify([lines, hint])])) {
      const texts = createLines(lines);
      const hints = createLines(hint);
      rename(this.#message, texts.length > 0 ? "message" : "bare");
      this.#words.replaceChildren(...texts);
      if (hints.length > 0) this.#words.append(part("div", "hint", ...hints));
    }
    if (this.#areNewOffers([offers.join(), games, config.strings, lang]))
      this.#offers.replaceChildren(...offers.map((offer) => createOffer(offer, scene, lang)));
  }

  /** The corner has what a replay lacks around the board, or what a game in play must show. */
  #drawCorner(scene: Scene, { parts }: Layout, lang: string): void {
    const { own, watching, replay, warning, config } = scene;
    const isInPlay = !watching && !isPaused(own) && !isOver(own);
    const label = watching && !parts.includes("status") && statusText(scene);
    const tag = label || (isInPlay && warning === "notSaved" && config.strings.notSavedTag);
    const hasWayBack = watching && !parts.includes("pad") && !replay?.hasControls;
    const hasLastGame = isInPlay && scene.offersLastGame;
    if (!this.#isNewCorner([tag, hasWayBack, hasLastGame, config.strings])) return;
    this.#corner.replaceChildren(
      ...present([
        tag && part("p", "tag", tag),
        hasWayBack && createWayBack(scene),
        hasLastGame && createOffer("lastGame", scene, lang),
      ]),
    );
  }
}
