// What is worth telling a screen reader of the changes in a game.
import { levelOf } from "../../engine/game.ts";
import { isOver, isPlaying, statusOf } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { verdictOf } from "../view/figures.ts";
import { figuresText, pieceText, placeText, sentences } from "./phrases.ts";

/** What the player is owed, whatever has changed: all of it, the piece's place, or a refusal. */
export type Owed = "situation" | "place" | "refusal" | null;

/** What the board is doing. Falling, landing and clearing are all just play. */
const phaseOf = ({ own, watching }: Scene): string =>
  watching ?? (isPlaying(own) ? "playing" : statusOf(own));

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

/** Where the game stands, for a player who has just come to it. */
function situationText(scene: Scene, lang: string): string {
  const { own, watching, isReady, best } = scene;
  const { strings } = scene.config;
  const { context } = own;
  const status = statusOf(own);
  if (watching) return sentences(strings[watching], strings.watchingHelp);
  if (status === "paused" || status === "hidden") return strings[status];
  if (!isOver(own)) return sentences(isReady && strings.ready, pieceText(context.game, strings));
  return sentences(
    ...verdictOf(context, strings, lang),
    figuresText(context, strings, lang),
    best?.isNew && strings.newBest,
  );
}

/** What became of the piece, or of the game. */
function outcomeText(told: Scene, now: Scene, owed: Owed, lang: string): string {
  const { game } = now.own.context;
  const { strings } = now.config;
  const news = newsBetween(told, now);
  const isMoveInVain = owed && !isPlaying(now.own);
  if (news === "phase" || owed === "situation" || isMoveInVain) return situationText(now, lang);
  if (news === "piece" || !game.active) return pieceText(game, strings);
  if (news === "place" || owed === "place") return placeText(game, strings);
  return owed ? strings.blocked : "";
}

/** One announcement for all that has happened since the player was last told. It may be empty. */
export function describeChange(told: Scene, now: Scene, owed: Owed, lang: string): string {
  const { strings } = now.config;
  const from = told.own.context.game;
  const to = now.own.context.game;
  const goesOn = isSameGame(told, now);
  const count = to.table.lines - from.table.lines;
  return sentences(
    goesOn && count > 0 && format(strings.cleared, { count }),
    goesOn && levelOf(to) > levelOf(from) && `${strings.level} ${levelOf(to)}`,
    outcomeText(told, now, owed, lang),
    !goesOn && now.offersLastGame && format(strings.lastGameHelp, { button: strings.lastGame }),
  );
}
