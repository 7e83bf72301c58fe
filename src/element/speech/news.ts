// What is worth telling a screen reader of the changes in a game.
import { levelOf, lockedCount } from "../../engine/game.ts";
import { isOver, isPlaying, statusOf } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { summaryText } from "../view/figures.ts";
import { featText, verdictText } from "../view/goals.ts";
import { statusText } from "../view/status.ts";
import { figuresText, pieceText, placeText, sentences } from "./phrases.ts";

/** What to tell, whatever has changed: the whole situation, the piece's place, or a refusal. */
export type PendingNews = "situation" | "place" | "refusal" | null;

/** What the board is doing. Falling, landing and clearing are all just play. */
function phaseOf({ own, watching, replay }: Scene): string | number {
  // Each step through a stopped replay is a phase of its own.
  if (replay?.hasControls && (replay.isPaused || replay.hasEnded)) return replay.piece;
  return watching ?? (isPlaying(own) ? "playing" : statusOf(own));
}

const isSameGame = (before: Scene, after: Scene): boolean =>
  before.own.context.gameId === after.own.context.gameId;

/** The largest thing that differs between two scenes. Gravity alone is never news. */
export function newsBetween(before: Scene, after: Scene): "phase" | "piece" | "place" | null {
  if (!isSameGame(before, after) || phaseOf(before) !== phaseOf(after)) return "phase";
  const from = before.own.context.game.active;
  const to = after.own.context.game.active;
  if (from?.id !== to?.id || from?.orientation !== to?.orientation) return "piece";
  return from?.column === to?.column ? null : "place";
}

/** Where a replay or the past stands, and to a newcomer how to leave it. */
function watchingText(scene: Scene, isNewcomer: boolean): string {
  const { replay, shown, config } = scene;
  const { strings } = config;
  const { game } = shown.context;
  const help = replay?.hasControls ? strings.controlsHelp : strings.watchingHelp;
  if (isNewcomer || !replay?.hasControls) return sentences(statusText(scene), help);
  if (replay.hasEnded) return sentences(verdictText(scene));
  if (!replay.isPaused) return sentences(statusText(scene));
  return sentences(format(strings.replayPlace, { ...replay }), pieceText(game, strings));
}

/** Where the game stands, for a player who has just come to it. */
function situationText(scene: Scene, lang: string): string {
  const { own, isReady, best } = scene;
  const { strings } = scene.config;
  const { context } = own;
  if (isPlaying(own)) return sentences(isReady && strings.ready, pieceText(context.game, strings));
  if (!isOver(own)) return statusText(scene);
  return sentences(
    verdictText(scene),
    summaryText(context, strings, lang),
    figuresText(context, strings, lang),
    best?.isNew && strings.newBest,
  );
}

/** What became of the piece, or of the game. */
function outcomeText(told: Scene, now: Scene, pending: PendingNews, lang: string): string {
  const { game } = now.own.context;
  const { strings } = now.config;
  const news = newsBetween(told, now);
  const isNewcomer = !told.watching || pending === "situation";
  if (now.watching) return news || pending ? watchingText(now, isNewcomer) : "";
  const isMoveInVain = pending && !isPlaying(now.own);
  if (news === "phase" || pending === "situation" || isMoveInVain) return situationText(now, lang);
  if (news === "piece" || !game.active) return pieceText(game, strings);
  if (news === "place" || pending === "place") return placeText(game, strings);
  return pending ? strings.blocked : "";
}

/** One announcement for all that has happened since the player was last told. It may be empty. */
export function describeChange(
  told: Scene,
  now: Scene,
  pending: PendingNews,
  lang: string,
): string {
  const { strings } = now.config;
  const from = told.own.context.game;
  const to = now.own.context.game;
  const goesOn = isSameGame(told, now);
  const count = to.table.lines - from.table.lines;
  const isBack = !goesOn && now.reason === "restore";
  const hasLastGameHelp = !goesOn && !isBack && now.offersLastGame;
  return sentences(
    isBack && strings.restored,
    isBack && !isOver(now.own) && figuresText(now.own.context, strings, lang),
    goesOn && lockedCount(to) > lockedCount(from) && featText(to.table.lastLock!, strings),
    goesOn && count > 0 && format(strings.cleared, { count }),
    goesOn && levelOf(to) > levelOf(from) && `${strings.level} ${levelOf(to)}`,
    outcomeText(told, now, pending, lang),
    hasLastGameHelp && format(strings.lastGameHelp, { button: strings.lastGame }),
  );
}
