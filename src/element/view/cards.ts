// The card: what is written and offered over the board at each moment. The overlay draws it.
import { lockedCount } from "../../engine/game.ts";
import type { Context } from "../../machine/context.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";
import type { Scene } from "../scene.ts";
import { keyOf } from "./buttons.ts";
import { FIGURE_TEXTS, isRace, neededFigures, paceOf, summaryText } from "./figures.ts";
import { verdictText } from "./goals.ts";
import type { ViewContext } from "./layout.ts";
import { present } from "./parts.ts";

/** A button over the board. It is built again only when its JSON changes. */
export interface Offer {
  /** Its CSS part is this name plus `-button`. */
  readonly name: string;
  readonly label: string;
  /** What a click does. The default is `name`. */
  readonly command?: string;
  /** Builds something other than a button, such as a list. */
  readonly create?: () => HTMLElement;
  /** The plain data that `create` shows. */
  readonly data?: unknown;
}

/** Keys, each with what it does. */
export type KeyList = readonly (readonly [key: string, text: string])[];

/** Lines of text by their CSS parts, from the top down. An empty one is left out. */
export type Lines = Readonly<Record<string, string | KeyList | false>>;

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

/** The keys that a newcomer needs. */
const FIRST_KEYS = ["left", "right", "rotateCw", "hardDrop", "hold"] as const;

/** Whether the player uses touch. Until they have pressed something, the device's type decides. */
export function usesTouch({ presence: { device } }: Scene): boolean {
  return device ? device === "touch" : matchMedia("(pointer: coarse)").matches;
}

/** A line such as "Press P to resume", if that key would work now. */
function keyAdvice(text: string, name: "resume" | "reset", scene: Scene): string | false {
  const key = keyOf(name, scene.config);
  return key && scene.presence.hasFocus && !usesTouch(scene) && format(text, { key });
}

function firstKeys({ scene: { config }, layout }: ViewContext): KeyList {
  const names = FIRST_KEYS.filter((name) => layout.commands.includes(name) && keyOf(name, config));
  return names.map((name) => [keyOf(name, config), config.strings[name]]);
}

/** Invites someone who isn't playing. If there is no pad, it explains how to play the first piece. */
function hintFor(context: ViewContext): Lines {
  const { scene, layout } = context;
  const { own, presence } = scene;
  const { strings } = scene.config;
  const isFirstPiece = lockedCount(own.context.game) === 0;
  const needsHelp = !layout.parts.includes("pad") && isFirstPiece && !isPaused(own);
  if (!usesTouch(scene)) {
    if (!presence.hasFocus) return { invitation: strings.focusHint };
    return { help: needsHelp && firstKeys(context) };
  }
  // On a touch screen, focus isn't enough: the board takes gestures only after a tap.
  const invites = !presence.isPresent || isPaused(own);
  const hasHold = layout.commands.includes("hold");
  const gestures = strings.gesturesHint;
  const help = hasHold ? format(strings.holdGestureHint, { gestures }) : gestures;
  return {
    invitation: invites && strings.tapHint,
    [needsHelp ? "help" : "detail"]: (invites || needsHelp) && !isPaused(own) && help,
  };
}

/** Sums up a finished game. The headline is a race's time, or the score, or else the verdict. */
export function resultLines(
  context: Context,
  verdict: string,
  strings: Strings,
  lang: string,
): Lines {
  const { game } = context;
  const figures = neededFigures(game);
  const pace = paceOf(context, lang);
  const isWonRace = isRace(game) && game.table.result === "goal" && figures.includes("time");
  const score =
    figures.includes("score") && `${strings.score} ${FIGURE_TEXTS.score(context, lang)}`;
  const result = isWonRace ? pace.time : score;
  return {
    headline: result || verdict,
    verdict: result && verdict,
    // A feature may fill in this line, which then keeps its place in the order.
    record: false,
    detail: isWonRace ? format(strings.rate, pace) : summaryText(context, strings, lang),
  };
}

function overCard({ scene, layout, lang }: ViewContext): Card {
  const { context } = scene.own;
  const { strings } = scene.config;
  const lines = resultLines(context, verdictText(context.game, strings), strings, lang);
  const offersUndo = scene.canUndo && !layout.parts.includes("bar");
  return {
    kind: "over",
    lines: { ...lines, keys: keyAdvice(strings.retryHint, "reset", scene) },
    offers: present<Offer>([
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

/** The card for this moment. `extend` lets the features add to it. */
export function cardFor(context: ViewContext, extend: (card: Card) => Card): Card {
  const { scene, layout } = context;
  const { strings } = scene.config;
  const card = extend({ ...coreCard(context), warning: scene.isFull && strings.recordingFull });
  // An untimed puzzle that its reader has left stays uncovered, unless a feature offers something.
  const isLeftPuzzle = card.kind === "paused" && !layout.needsPause && !scene.presence.hasFocus;
  if (!isLeftPuzzle || card.offers.some(({ name }) => name !== "resume")) return card;
  return { ...card, ...smallCard("paused", strings.paused, context) };
}
