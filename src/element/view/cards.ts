// What is said and offered over the board at each moment. The overlay draws it.
import { lockedCount } from "../../engine/game.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { isRace } from "../storage/best.ts";
import { keyOf } from "./buttons.ts";
import { FIGURE_TEXTS, neededFigures, paceOf, summaryText } from "./figures.ts";
import { verdictText } from "./goals.ts";
import type { Layout } from "./layout.ts";
import { present } from "./parts.ts";

/** A button over the board, by the name of its text, or the list of games. */
export type Offer = "resume" | "playAgain" | "undo" | "watch" | "lastGame" | "games";

/** Keys, each with what it does. */
export type KeyList = readonly (readonly [key: string, text: string])[];

/** Each line by its part, from the top down. An empty one is left out. */
export type Lines = Readonly<Record<string, string | KeyList | false>>;

export interface Card {
  readonly lines?: Lines;
  /** How to play, for someone who isn't playing yet. */
  readonly hint?: Lines;
  readonly offers?: readonly Offer[];
}

/** The keys that a newcomer needs. */
const FIRST_KEYS = ["left", "right", "rotateCw", "hardDrop", "hold"] as const;

export function usesTouch({ hands }: Scene): boolean {
  return hands === "unknown" ? matchMedia("(pointer: coarse)").matches : hands === "touch";
}

/** The advice to press a button's key, if it has one that would work now. */
function keyAdvice(text: string, name: "resume" | "reset", scene: Scene): string | false {
  const key = keyOf(name, scene.config);
  return key && scene.attention !== "away" && !usesTouch(scene) && format(text, { key });
}

function firstKeys({ config }: Scene, { commands }: Layout): KeyList {
  const names = FIRST_KEYS.filter((name) => commands.includes(name) && keyOf(name, config));
  return names.map((name) => [keyOf(name, config), config.strings[name]]);
}

/** An invitation to whoever isn't playing. With no pad, how to play the first piece. */
function hintFor(scene: Scene, layout: Layout): Lines {
  const { own, attention, config } = scene;
  const { strings } = config;
  const isFirstPiece = lockedCount(own.context.game) === 0;
  const needsHelp = !layout.parts.includes("pad") && isFirstPiece && !isPaused(own);
  if (!usesTouch(scene)) {
    if (attention === "away") return { invitation: strings.focusHint };
    return { help: needsHelp && firstKeys(scene, layout) };
  }
  // On a touch screen focus isn't enough: the board takes gestures only after a tap.
  const invites = attention !== "present" || isPaused(own);
  const hasHold = layout.commands.includes("hold");
  const gestures = strings.gesturesHint;
  const help = hasHold ? format(strings.holdGestureHint, { gestures }) : gestures;
  return {
    invitation: invites && strings.tapHint,
    [needsHelp ? "help" : "detail"]: (invites || needsHelp) && !isPaused(own) && help,
  };
}

/** It leads with what the player was after: a race's time, a score, or else just the win. */
function endLines(scene: Scene, lang: string): Lines {
  const { context } = scene.shown;
  const { game } = context;
  const { strings } = scene.config;
  const verdict = verdictText(scene);
  const figures = neededFigures(game);
  const pace = paceOf(context, lang);
  const isWonRace = isRace(game) && game.table.result === "goal" && figures.includes("time");
  const score =
    figures.includes("score") && `${strings.score} ${FIGURE_TEXTS.score(context, lang)}`;
  const result = isWonRace ? pace.time : score;
  const isOwn = !scene.watching;
  return {
    headline: result || verdict,
    verdict: result && verdict,
    record: isOwn && scene.best?.isNew === true && figures.includes("best") && strings.newBest,
    detail: isWonRace ? format(strings.rate, pace) : summaryText(context, strings, lang),
    keys: isOwn && keyAdvice(strings.retryHint, "reset", scene),
  };
}

/** A button that the bar has is never offered a second time. */
export function cardFor(scene: Scene, layout: Layout, lang: string): Card {
  const { own, replay, isReady, config } = scene;
  const { strings } = config;
  const hasBar = layout.parts.includes("bar");
  const others = present<Offer>([
    scene.offersLastGame && "lastGame",
    scene.games.length > 0 && "games",
  ]);
  if (scene.watching) return replay?.hasEnded ? { lines: endLines(scene, lang) } : {};
  if (isOver(own)) {
    const second = scene.canUndo && !hasBar ? "undo" : "watch";
    return { lines: endLines(scene, lang), offers: ["playAgain", second, ...others] };
  }

  const hint = hintFor(scene, layout);
  // A puzzle that waits for its reader stays uncovered, as long as its status tells of the wait.
  const isLeftPuzzle = !layout.needsPause && scene.attention === "away" && others.length === 0;
  if (isPaused(own) && !isLeftPuzzle) {
    const lines = {
      headline: strings.paused,
      keys: keyAdvice(strings.pausedHint, "resume", scene),
    };
    return { lines, hint, offers: hasBar && layout.needsPause ? others : ["resume", ...others] };
  }
  if (isReady && !layout.isUntimed)
    return { lines: { headline: strings.ready, detail: strings.readyHint }, hint };
  const wait = isPaused(own) ? strings.paused : isReady && strings.ready;
  return { lines: { verdict: !layout.parts.includes("status") && wait }, hint };
}
