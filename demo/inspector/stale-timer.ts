import type { FallingBlocks } from "falling-blocks";
import { stateOf } from "falling-blocks/machine";

/** What a timer names that was set for the piece before this one, or else for the game before. */
function staleIdentity(gameId: number, pieceId = 1): { gameId: number; pieceId: number } {
  return pieceId > 1 ? { gameId, pieceId: pieceId - 1 } : { gameId: gameId - 1, pieceId };
}

/** The game's own scheduler never delivers a stale timer, so this one goes straight to the actor. */
function sendAndDescribe(game: FallingBlocks): string {
  const before = game.actor.getSnapshot();
  const { gameId, now } = before.context;
  const { active, status } = stateOf(before);
  const identity = staleIdentity(gameId, active?.id);
  game.actor.send({ type: "gravity", at: now, ...identity });

  const owner = identity.gameId === gameId ? `piece #${identity.pieceId}` : "an earlier game";
  const sent = `Sent a gravity tick that was set for ${owner}.`;
  const after = game.actor.getSnapshot();
  const moved = stateOf(after).active;
  if (moved && active && moved.id === active.id && moved.row !== active.row)
    return `${sent} It moved ${moved.type} #${moved.id} from row ${active.row} to row ${moved.row}.`;
  if (after.context.game !== before.context.game)
    return `${sent} The chart took it, as the log shows.`;
  if (status === "falling") return `${sent} The chart ignored it, as the log shows.`;
  return `${sent} In ${status} the chart ignores every tick, so try it while a piece is falling too.`;
}

/** Sends a gravity tick that has outlived its piece, and says what came of it. */
export function sendStaleTimer(game: FallingBlocks): string {
  // It reaches the present game, so that is the one to be looking at.
  void game.preview(null);
  // Tabbing to a button pauses the game, and a paused chart ignores every tick.
  // So the game resumes for this one event.
  const wasPaused = game.state.status === "paused";
  if (wasPaused) game.resume();
  const report = sendAndDescribe(game);
  if (wasPaused) game.pause();
  return report;
}
