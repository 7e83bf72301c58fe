// A card is the text and the buttons over the board, as plain data. The overlay draws it.
import { isChallenge } from "../../engine/game.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import { verdictText } from "./goals.ts";
import { hintFor, keyAdvice } from "./hints.ts";
import type { ViewContext } from "./layout.ts";
import type { Lines } from "./lines.ts";
import { compact } from "./parts.ts";
import { resultLines } from "./result.ts";

/** A button over the board. It is built again only when its JSON changes. */
export interface Offer {
  /** Its CSS part is this name plus `-button`. */
  readonly name: string;
  readonly label: string;
  /** What a click does. The default is `name`. */
  readonly command?: string;
  /** Builds something other than a button, such as a text field. */
  readonly create?: () => HTMLElement;
}

export interface Card {
  /** The moment that the card is for. `screen` is whatever a feature shows in the game's place. */
  readonly kind: "ready" | "playing" | "paused" | "over" | "screen";
  readonly lines?: Lines;
  /** How to play, for someone who isn't playing yet. */
  readonly hint?: Lines;
  readonly offers: readonly Offer[];
  /** A word in the board's corner, and the buttons under it. These can show during play. */
  readonly tag?: string | false;
  readonly corner?: readonly Offer[];
  /** A sentence at the foot of the board. During play it is only spoken. */
  readonly warning?: string | false;
}

function overCard({ scene, layout, lang }: ViewContext): Card {
  const { context } = scene.own;
  const { strings } = scene.config;
  const lines = resultLines(context, verdictText(context.game, strings), strings, lang);
  const offersUndo = scene.canUndo && !layout.parts.includes("bar");
  return {
    kind: "over",
    lines: { ...lines, keys: keyAdvice(strings.retryHint, "reset", scene) },
    offers: compact<Offer>([
      { name: "playAgain", label: strings.playAgain, command: "reset" },
      offersUndo && { name: "undo", label: strings.undo },
    ]),
  };
}

function pausedCard(context: ViewContext): Card {
  const { scene, layout } = context;
  const { strings } = scene.config;
  const barHasResume = layout.parts.includes("bar") && layout.needsPause;
  return {
    kind: "paused",
    lines: { headline: strings.paused, keys: keyAdvice(strings.pausedHint, "resume", scene) },
    hint: hintFor(context),
    offers: barHasResume ? [] : [{ name: "resume", label: strings.resume }],
  };
}

/** A card that leaves the board clear. It has the status only if the layout has no place for that. */
function smallCard(kind: Card["kind"], status: string | false, context: ViewContext): Card {
  const lines = { verdict: !context.layout.parts.includes("status") && status };
  return { kind, lines, hint: hintFor(context), offers: [] };
}

function readyCard(context: ViewContext): Card {
  const { strings } = context.scene.config;
  const card = smallCard("ready", strings.ready, context);
  if (context.layout.isUntimed) return card;
  return { ...card, lines: { headline: strings.ready, detail: strings.readyHint } };
}

function coreCard(context: ViewContext): Card {
  const { screen, own, isReady } = context.scene;
  const hasStatus = context.layout.parts.includes("status");
  if (screen) return { kind: "screen", offers: [], tag: !hasStatus && screen.label };
  if (isOver(own)) return overCard(context);
  if (isPaused(own)) return pausedCard(context);
  return isReady ? readyCard(context) : smallCard("playing", false, context);
}

/** Whether the Paused card would hide a hint or a puzzle that the player is thinking about. */
function mustKeepBoardClear({ offers }: Card, { scene, layout }: ViewContext): boolean {
  if (!layout.isUntimed) return false;
  if (scene.outline) return true;
  const isLeft = isChallenge(scene.own.context.game.settings.setup) && !scene.presence.hasFocus;
  // If a feature has added a button, such as Last Game, the full card is needed for it.
  return isLeft && offers.every(({ name }) => name === "resume");
}

/** The card for this moment. `extend` lets the features add to it. */
export function cardFor(context: ViewContext, extend: (card: Card) => Card): Card {
  const { scene } = context;
  const { strings } = scene.config;
  const card = extend({ ...coreCard(context), warning: scene.isFull && strings.recordingFull });
  if (card.kind !== "paused" || !mustKeepBoardClear(card, context)) return card;
  // Coming back to the board ends the pause. A player who is already here needs Resume.
  const corner = card.offers.filter(({ name }) => name === "resume" && scene.presence.hasFocus);
  return { ...card, ...smallCard("paused", strings.paused, context), corner };
}
