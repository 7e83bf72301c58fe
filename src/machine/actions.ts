// Each export is an action of the chart, and returns what it changes. The engine says what happens
// to the game, and these add the timers.
import { delayOf, finishOnTime, type Game, gravityInterval } from "../engine/game.ts";
import { lock } from "../engine/lock.ts";
import * as moves from "../engine/moves.ts";
import { hold, spawn } from "../engine/spawn.ts";
import type { Change, Context } from "./context.ts";
import type { GameEvent } from "./events.ts";
import { hasLanded } from "./guards.ts";
import { bottomRow, steered } from "./moves.ts";

/** The end of a full gravity interval that starts now. */
function nextGravity(game: Game, now: number): number | null {
  const interval = gravityInterval(game);
  return interval === null ? null : now + interval;
}

/** The end of a full lock delay that starts now. With gravity off nothing locks by itself. */
function nextLock(game: Game, now: number): number | null {
  return gravityInterval(game) === null ? null : now + (game.settings.rules.lockDelay ?? 0);
}

/** Takes the moved piece. Reaching a new lowest row gives it all its restarts back. */
function trackLowestRow(context: Context, game: Game, gravityAt: number | null): Change {
  const lowestRow = Math.max(context.lowestRow, bottomRow(game));
  const restarts = lowestRow > context.lowestRow ? 0 : context.restarts;
  return { game, gravityAt, lowestRow, restarts };
}

/** A new piece starts with a full gravity interval, and with no timer of the last one's. */
export function spawnPiece(context: Context): Change {
  const game = spawn(context.game);
  const gravityAt = nextGravity(game, context.now);
  return { game, gravityAt, lockAt: null, clearAt: null, restarts: 0, lowestRow: bottomRow(game) };
}

/** Shifts and turns leave the gravity interval alone. */
export function steer(context: Context, { type }: GameEvent): Change {
  return trackLowestRow(context, steered(context.game, type), context.gravityAt);
}

export function restartLockDelay({ game, now }: Context): Change {
  return { lockAt: nextLock(game, now) };
}

export function spendRestart({ restarts }: Context): Change {
  return { restarts: restarts + 1 };
}

export function fall(context: Context): Change {
  const { game, now } = context;
  return trackLowestRow(context, moves.fall(game), nextGravity(game, now));
}

export function softDrop(context: Context): Change {
  const { game, now } = context;
  const { downRestartsGravity } = game.settings.rules;
  const gravityAt = downRestartsGravity ? nextGravity(game, now) : context.gravityAt;
  return trackLowestRow(context, moves.softDrop(game), gravityAt);
}

export function hardDrop(context: Context): Change {
  return trackLowestRow(context, moves.hardDrop(context.game), context.gravityAt);
}

export function touchDown({ game, now }: Context): Change {
  return { gravityAt: null, lockAt: nextLock(game, now) };
}

export function liftOff({ game, now }: Context): Change {
  return { gravityAt: nextGravity(game, now), lockAt: null };
}

export function holdPiece({ game }: Context): Change {
  return { game: hold(game) };
}

/** The one lock. Only a lock that clears rows is followed by a delay. */
export function lockPiece(context: Context): Change {
  const game = lock(context.game);
  const hasCleared = game.table.lines > context.game.table.lines;
  const delay = hasCleared && delayOf(game, "clearDelay");
  return { game, gravityAt: null, lockAt: null, clearAt: delay ? context.now + delay : null };
}

/** Keeps a move that was pressed in the clearing pause, for the next piece. */
export function bufferMove({ buffered }: Context, { type }: GameEvent): Change {
  return { buffered: `${buffered}${type};` };
}

export function dropBuffered({ buffered }: Context): Change {
  return { buffered: buffered.slice(buffered.indexOf(";") + 1) };
}

/** What is left of a lock delay or a clearing pause is kept, because game time stops too. */
export function stopTime(): Change {
  return { gravityAt: null, heldKeys: [] };
}

/** A falling piece comes back to a full gravity interval. */
export function startTime(context: Context): Change {
  const { game, now } = context;
  const isFalling = game.active !== null && !hasLanded(context);
  return { gravityAt: isFalling ? nextGravity(game, now) : null };
}

export function reachTimeGoal({ game }: Context): Change {
  return { game: finishOnTime(game) };
}

export function cancelTimers(): Change {
  return { gravityAt: null, lockAt: null, clearAt: null, heldKeys: [], buffered: "" };
}
