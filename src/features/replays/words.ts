// What is written and spoken about a replay or the past.
import type { Strings } from "../../element/config/strings.ts";
import { type Announcement, changeBetween } from "../../element/speech/news.ts";
import { pieceText, sentences } from "../../element/speech/phrases.ts";
import { lossText } from "../../element/view/goals.ts";
import { isOver, type Snapshot } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { ReplayPlayer } from "./replay-player.ts";

/** How a replay ends. It may be anyone's game, so this doesn't say "you". */
export function replayVerdict(snapshot: Snapshot, strings: Strings): string {
  const { game } = snapshot.context;
  if (!isOver(snapshot)) return strings.replayEnded;
  return game.table.result === "goal" ? strings.goalReached : lossText(game, strings);
}

/** Says where a replay or the past stands. Someone who has just arrived hears how to leave it. */
export function screenText({ told, now, topic }: Announcement, player?: ReplayPlayer): string {
  if (!now.screen || !(topic || changeBetween(told, now))) return "";
  const { label, hasControls } = now.screen;
  const { strings } = now.config;
  if (!player || !hasControls) return sentences(label, strings.watchingHelp);
  if (!told.screen || topic === "situation") return sentences(label, strings.controlsHelp);
  if (player.isAtEnd) return sentences(replayVerdict(now.shown, strings));
  if (!player.isPaused) return sentences(label);
  const place = format(strings.replayPlace, { piece: player.piece, pieces: player.pieces });
  return sentences(place, pieceText(now.shown.context.game, strings));
}
