import { isOver, isPaused } from "../../machine/state.ts";
import { fill, setText } from "../../shared/dom.ts";
import type { Strings } from "../config/strings.ts";
import type { Scene } from "../scene.ts";
import { type ButtonName, createButton } from "./buttons.ts";
import { type Card, cardFor, leadsBack, type Offer } from "./cards.ts";
import { isCrowded, isUnderCorner, rowsAboveCard } from "./clearance.ts";
import type { Layout } from "./layout.ts";
import { changeDetector, part, present } from "./parts.ts";

/** What each offer does. Any button leads back from a replay. */
const ACTIONS: Readonly<Record<Offer, ButtonName>> = {
  resume: "resume",
  playAgain: "reset",
  undo: "undo",
  watch: "watch",
  lastGame: "lastGame",
  backToGame: "resume",
};

function offerButton(offer: Offer, strings: Strings): HTMLElement {
  return createButton(offer, ACTIONS[offer], strings[offer]);
}

/** The style sheet picks the words for a mouse or for a finger, and hides them from a player. */
function createHint(strings: Strings): HTMLElement {
  return part(
    "p",
    "hint",
    part("span", "by-mouse", strings.focusHint),
    part("span", "by-touch", strings.tapHint),
    part("span", "by-touch gestures", strings.gesturesHint),
  );
}

function createCard({ lines, offers, invites }: Card, strings: Strings): HTMLElement | false {
  const hint = invites && createHint(strings);
  const texts = present(Object.entries(lines).map(([name, text]) => text && part("p", name, text)));
  if (texts.length === 0) return hint;
  const buttons = offers.map((offer) => offerButton(offer, strings));
  return part(
    "div",
    "message",
    ...texts,
    hint,
    offers.length > 0 && part("div", "offers", ...buttons),
  );
}

/** All that lies over the board: a card, a warning, and a corner for what must show in play. */
export class Overlay {
  readonly #corner = part("div", "corner");
  readonly #card = part("div", "card");
  readonly #warning = fill(part("p", "warning"), { role: "status" });
  readonly root = part("div", "overlay", this.#corner, this.#card, this.#warning);
  /** A button must outlast a press on it, so nothing is built again unless it differs. */
  readonly #isNewCard = changeDetector();
  readonly #isNewCorner = changeDetector();
  #rowsAboveCard?: number;

  draw(scene: Scene, layout: Layout, lang: string): void {
    const { own, watching, warning, config } = scene;
    const { strings } = config;
    const card = cardFor(scene, layout, lang);
    if (this.#isNewCard([JSON.stringify(card), strings]))
      this.#card.replaceChildren(...present([createCard(card, strings)]));
    const isAtRest = !watching && (isPaused(own) || isOver(own));
    this.#card.classList.toggle("crowded", !isAtRest && isCrowded(scene.shown.context.game));

    const isInPlay = !watching && !isAtRest;
    const tag = watching ?? (isInPlay && warning === "notSaved" && "notSavedTag");
    const offer = leadsBack(scene) ? "backToGame" : isInPlay && scene.offersLastGame && "lastGame";
    if (this.#isNewCorner([tag, offer, strings]))
      this.#corner.replaceChildren(
        ...present([tag && part("p", "tag", strings[tag]), offer && offerButton(offer, strings)]),
      );
    setText(this.#warning, warning ? strings[warning] : "");
  }

  /** Moves the corner and the card out of the piece's way. */
  avoidPiece(scene: Scene): void {
    const rows = rowsAboveCard(scene);
    if (rows !== this.#rowsAboveCard) this.root.style.setProperty("--rows-above-card", `${rows}`);
    this.#rowsAboveCard = rows;
    if (!this.#corner.firstChild) return;
    const { game } = scene.shown.context;
    // Over a replay, the invitation may have the other side.
    const isOtherSideTaken = scene.watching !== null && !leadsBack(scene) && isCrowded(game);
    this.#corner.classList.toggle("aside", isUnderCorner(game) && !isOtherSideTaken);
  }
}
