// What is said and offered over the board at each moment. The overlay draws it.
import { gravityInterval } from "../../engine/game.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { isRace } from "../storage/best.ts";
import { keyOf } from "./buttons.ts";
import { FIGURE_TEXTS, neededFigures, paceOf, verdictOf } from "./figures.ts";
import type { Layout } from "./layout.ts";
import { present } from "./parts.ts";

/** A button over the board, by the name of its text. */
export type Offer = "resume" | "playAgain" | "undo" | "watch" | "lastGame" | "backToGame";

export interface Card {
  /** Each line by its part, from the top down. An empty one is left out. */
  readonly lines: Partial<Record<"headline" | "verdict" | "record" | "detail" | "keys", string>>;
  readonly offers: readonly Offer[];
  /** Whether it invites whoever isn't playing yet to click or tap. */
  readonly invites: boolean;
}

/** Whether the board shows something else, from which any button leads back to a game in hand. */
export function leadsBack({ watching, isBegun }: Scene): boolean {
  return watching === "past" || (watching === "replay" && isBegun);
}

/** The advice to press a button's key, or "" if it has none. */
function keyAdvice(text: string, name: "resume" | "reset", { config }: Scene): string {
  const key = keyOf(name, config);
  return key && format(text, { key });
}

/** It leads with what the player was after: a race's time, a score, or else just the win. */
function endLines(scene: Scene, lang: string): Card["lines"] {
  const { context } = scene.own;
  const { game } = context;
  const { strings } = scene.config;
  const [verdict, summary] = verdictOf(context, strings, lang);
  const figures = neededFigures(game);
  const pace = paceOf(context, lang);
  const isWonRace = isRace(game) && game.table.result === "goal" && figures.includes("time");
  const score =
    figures.includes("score") && `${strings.score} ${FIGURE_TEXTS.score(context, lang)}`;
  const result = isWonRace ? pace.time : score;
  const newBest = scene.best?.isNew && figures.includes("best") ? strings.newBest : "";
  return {
    headline: result || verdict,
    verdict: result ? verdict : "",
    record: newBest,
    detail: isWonRace ? format(strings.rate, pace) : summary,
    keys: keyAdvice(strings.retryHint, "reset", scene),
  };
}

/** A puzzle where time counts for nothing stays uncovered, as long as its status says Ready. */
function readyLines(
  { own: { context }, config: { strings } }: Scene,
  { parts }: Layout,
): Card["lines"] {
  const timeMatters = gravityInterval(context.game) !== null || parts.includes("time");
  if (timeMatters) return { headline: strings.ready, detail: strings.readyHint };
  return parts.includes("status") ? {} : { verdict: strings.ready };
}

/** A button that the bar has is never offered a second time. */
export function cardFor(scene: Scene, layout: Layout, lang: string): Card {
  const { own, watching, config } = scene;
  const { strings } = config;
  const hasBar = layout.parts.includes("bar");
  const lastGame = scene.offersLastGame && "lastGame";
  if (watching) return { lines: {}, offers: [], invites: !leadsBack(scene) };
  if (isOver(own)) {
    const undo = scene.canUndo && !hasBar && "undo";
    const offers = present<Offer>(["playAgain", undo || "watch", lastGame]);
    return { lines: endLines(scene, lang), offers, invites: false };
  }
  if (isPaused(own)) {
    const keys = keyAdvice(strings.pausedHint, "resume", scene);
    const offers = present<Offer>([!hasBar && "resume", lastGame]);
    return { lines: { headline: strings.paused, keys }, offers, invites: true };
  }
  return { lines: scene.isReady ? readyLines(scene, layout) : {}, offers: [], invites: true };
}
