// What each action of the chart changes. The engine says what happens to the game; these add the timers.
import * as engine from "../engine/index.ts";
import type { Game } from "../engine/index.ts";
import type { Change, Context } from "./context.ts";
import type { GameEvent, Move } from "./events.ts";

/** The end of a full gravity interval that starts now. */
function nextGravity(game: Game, now: number): number | null {
  const interval = engine.gravityInterval(game);
  return interval === null ? null : now + interval;
}

/** The end of a full lock delay that starts now. With gravity off nothing locks by itself. */
function nextLock(game: Game, now: number): number | null {
  return engine.gravityInterval(game) === null ? null : now + game.settings.rules.lockDelay!;
}

function bottomRow({ active }: Game): number {
  return active ? active.row + engine.shapeOf(active).bottom : 0;
}

/** Takes the moved piece. Reaching a new lowest row gives it all its restarts back. */
function follow(context: Context, game: Game, now: number, gravityAt: number | null): Change {
  const lowestRow = Math.max(context.lowestRow, bottomRow(game));
  return { game, now, gravityAt, lowestRow, restarts: lowestRow > context.lowestRow ? 0 : context.restarts };
}

/** The game after a shift or a turn. */
function steered(game: Game, { type }: GameEvent): Game {
  if (type === "left" || type === "right") return engine.shift(game, type === "left" ? -1 : 1);
  return engine.rotate(game, type === "rotateCw" ? "cw" : "ccw");
}

/** Under rules with a lock delay, a piece has landed as soon as it rests on something. */
export function hasLanded({ game }: Context): boolean {
  return game.settings.rules.lockDelay !== null && !engine.canStep(game, 1, 0);
}

/** Under rules without one, it has landed when a step down is blocked. */
export function landsWhenBlocked({ game }: Context): boolean {
  return game.settings.rules.lockDelay === null && !engine.canStep(game, 1, 0);
}

export function spawnPiece(context: Context): Change {
  const game = engine.spawn(context.game);
  return { game, gravityAt: nextGravity(game, context.now), restarts: 0, lowestRow: bottomRow(game) };
}

/** In the air, shifts and turns leave the gravity interval alone. */
export function steer(context: Context, event: GameEvent): Change {
  return follow(context, steered(context.game, event), event.at, context.gravityAt);
}

/** On the ground, each shift or turn that succeeds restarts the lock delay, while restarts last. */
export function steerLanded(context: Context, event: GameEvent): Change {
  const game = steered(context.game, event);
  const now = event.at;
  if (game === context.game) return { now };
  if (bottomRow(game) > context.lowestRow) return { ...follow(context, game, now, null), lockAt: nextLock(game, now) };
  if (context.restarts >= game.settings.rules.lockRestarts) return { game, now };
  return { game, now, restarts: context.restarts + 1, lockAt: nextLock(game, now) };
}

export function fall(context: Context, { at }: GameEvent): Change {
  return follow(context, engine.fall(context.game), at, nextGravity(context.game, at));
}

export function softDrop(context: Context, { at }: GameEvent): Change {
  const { game, gravityAt } = context;
  const restart = game.settings.rules.downRestartsGravity;
  return follow(context, engine.softDrop(game), at, restart ? nextGravity(game, at) : gravityAt);
}

/** Takes the piece as far down as it goes, to be locked there at once. */
export function dropToLock({ game }: Context, { at }: GameEvent): Change {
  return { game: engine.hardDrop(game), now: at, gravityAt: null, lockAt: "once" };
}

/** A piece that touches down with no restarts left gets no delay. */
export function touchDown({ game, now, restarts }: Context): Change {
  const lockAt = nextLock(game, now);
  return { gravityAt: null, lockAt: lockAt !== null && restarts >= game.settings.rules.lockRestarts ? "once" : lockAt };
}

export function liftOff({ game, now }: Context): Change {
  return { gravityAt: nextGravity(game, now), lockAt: null };
}

export function holdPiece({ game }: Context, { at }: GameEvent): Change {
  return { game: engine.hold(game), now: at, gravityAt: null, lockAt: null };
}

/** The one lock. Only a lock that clears rows is followed by a pause. */
export function lockPiece(context: Context, { at }: GameEvent): Change {
  const game = engine.lock(context.game);
  const pause = game.table.lines > context.game.table.lines && engine.delayOf(game, "clearDelay");
  return { game, now: at, lockAt: null, clearAt: pause ? at + pause : null };
}

export function bufferMove({ buffered }: Context, { type, at }: GameEvent): Change {
  return { now: at, buffered: `${buffered}${type} ` };
}

export function firstBuffered({ buffered }: Context): Move {
  return buffered.slice(0, buffered.indexOf(" ")) as Move;
}

export function dropBuffered({ buffered }: Context): Change {
  return { buffered: buffered.slice(buffered.indexOf(" ") + 1) };
}

/** What is left of a lock delay or a clearing pause is kept, because game time stops too. */
export function stopTime(_: Context, { at }: GameEvent): Change {
  return { now: at, gravityAt: null, heldKeys: [], showsPaused: false };
}

/** A falling piece comes back to a full gravity interval. */
export function startTime(context: Context): Change {
  const { game, now } = context;
  return { gravityAt: game.active && !hasLanded(context) ? nextGravity(game, now) : null };
}

export function reachTimeGoal({ game }: Context, { at }: GameEvent): Change {
  return { game: engine.finish(game, "goal"), now: at };
}

export function cancelTimers(): Change {
  return { gravityAt: null, lockAt: null, clearAt: null, heldKeys: [], buffered: "" };
}
