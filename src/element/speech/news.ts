// Which changes in a game are announced to a screen reader, and in what words.
import { levelOf, lockedCount } from "../../engine/game.ts";
import { isOver, isPlaying, statusOf } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { summaryText } from "../view/figures.ts";
import { featText, verdictText } from "../view/goals.ts";
import { awaitsDrop, placeAdvice } from "../view/hints.ts";
import { countsOf } from "../view/result.ts";
import { statusText } from "../view/status.ts";
import { figuresText, pieceText, placeText, sentences } from "./phrases.ts";

/** What must be said even if nothing has changed: the whole state, the piece's place, or "Blocked". */
export type Topic = "situation" | "place" | "refusal" | null;

/** One announcement covers everything that happened between two scenes. */
export interface Announcement {
  /** The scene at the last announcement. */
  readonly told: Scene;
  readonly now: Scene;
  readonly topic: Topic;
  readonly lang: string;
}

/** What the board is doing. Falling, landing and clearing all count as playing. */
function phaseOf({ own, screen }: Scene): string {
  return screen?.label ?? (isPlaying(own) ? "playing" : statusOf(own));
}

export function isSameGame(before: Scene, after: Scene): boolean {
  return before.own.context.gameId === after.own.context.gameId;
}

/** The most important difference between two scenes. A fall by gravity doesn't count. */
export function changeBetween(
  before: Scene,
  after: Scene,
): "phase" | "piece" | "place" | "feature" | null {
  if (!isSameGame(before, after) || phaseOf(before) !== phaseOf(after)) return "phase";
  const from = before.own.context.game.active;
  const to = after.own.context.game.active;
  if (from?.id !== to?.id || from?.orientation !== to?.orientation) return "piece";
  if (from?.column !== to?.column) return "place";
  return before.announceOn === after.announceOn ? null : "feature";
}

/** Where the game stands, for a player who has just arrived. */
function situationText(scene: Scene, lang: string): string {
  const { own, isReady } = scene;
  const { strings } = scene.config;
  const { context } = own;
  if (isPlaying(own)) return sentences(isReady && strings.ready, pieceText(context.game, strings));
  if (!isOver(own)) return statusText(scene);
  return sentences(
    verdictText(context.game, strings),
    summaryText(context, strings, lang),
    ...countsOf(context.game, strings, lang).map((count) => count.join(": ")),
    figuresText(scene, lang),
  );
}

/** What became of the piece, or of the game. A feature describes its own screen. */
function outcomeText({ told, now, topic, lang }: Announcement): string {
  if (now.screen) return "";
  const { game } = now.own.context;
  const { strings } = now.config;
  const change = changeBetween(told, now);
  const isMoveWhileStopped = topic && !isPlaying(now.own);
  if (change === "phase" || topic === "situation" || isMoveWhileStopped)
    return situationText(now, lang);
  if (change === "piece" || !game.active) return pieceText(game, strings);
  if (change === "place" || topic === "place") return placeText(game, strings);
  // A move that changed only what a feature shows wasn't blocked.
  return topic && !change ? strings.blocked : "";
}

/** The core's part of an announcement. It may be empty. */
export function describeChange(announcement: Announcement): string {
  const { told, now, topic } = announcement;
  if (!isSameGame(told, now)) return sentences(outcomeText(announcement));
  const { strings } = now.config;
  const from = told.own.context.game;
  const to = now.own.context.game;
  const count = to.table.lines - from.table.lines;
  // Say how to place the piece when it lands, and again after each move that is refused.
  const needsAdvice = !now.screen && awaitsDrop(now) && (!awaitsDrop(told) || topic === "refusal");
  return sentences(
    lockedCount(to) > lockedCount(from) && featText(to.table.lastLock!, strings),
    count > 0 && format(strings.cleared, { count }),
    levelOf(to) > levelOf(from) && `${strings.level} ${levelOf(to)}`,
    outcomeText(announcement),
    needsAdvice && placeAdvice(now),
  );
}
