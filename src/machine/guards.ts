// Each export is a guard of the chart: a question that it asks before it takes a transition.
import { gravityInterval } from "../engine/game.ts";
import { canStep } from "../engine/moves.ts";
import { canHold as allowsHold } from "../engine/spawn.ts";
import type { Context } from "./context.ts";
import type { GameEvent } from "./events.ts";
import { canMove } from "./repeat.ts";
import { bottomRow, steered } from "./moves.ts";

export const hasNoPiece = ({ game }: Context): boolean => game.active === null;
export const hasResult = ({ game }: Context): boolean => game.table.result !== null;
export const needsNoPause = ({ clearAt }: Context): boolean => clearAt === null;
export const canHold = ({ game }: Context): boolean => allowsHold(game);
export const isAirborne = (context: Context): boolean => !hasLanded(context);

/** Whether an event is for this game and this piece, as far as it names either. */
export function isCurrent({ game, gameId }: Context, event: GameEvent): boolean {
  if (event.gameId !== undefined && event.gameId !== gameId) return false;
  return event.pieceId === undefined || event.pieceId === game.active?.id;
}

/** Without a lock delay, as under teaching rules, a piece locks as soon as it has landed. */
export function hasNoLockDelay({ game }: Context): boolean {
  return game.settings.rules.lockDelay === null;
}

/** With a lock delay, a piece has landed as soon as it rests on something. */
export function hasLanded(context: Context): boolean {
  return !hasNoLockDelay(context) && !canStep(context.game, 1, 0);
}

/** Without one, it has landed when a step down is blocked. A stale timer takes no step. */
export function isBlocked(context: Context, event: GameEvent): boolean {
  return hasNoLockDelay(context) && isCurrent(context, event) && !canStep(context.game, 1, 0);
}

function hasRestartsLeft({ game, restarts }: Context): boolean {
  return restarts < game.settings.rules.lockRestarts;
}

/** A piece that lands with its restarts spent gets no delay, unless gravity is off. */
export function landsWithNoRestarts(context: Context): boolean {
  return !hasRestartsLeft(context) && hasLanded(context) && gravityInterval(context.game) !== null;
}

/** Whether this turn takes a cell lower than any of the piece's has been. */
export function goesLower({ game, lowestRow }: Context, event: GameEvent): boolean {
  return bottomRow(steered(game, event.type)) > lowestRow;
}

/** Whether this shift or turn succeeds, and there is a restart left to spend on it. */
export function canRestart(context: Context, event: GameEvent): boolean {
  return hasRestartsLeft(context) && steered(context.game, event.type) !== context.game;
}

/** Whether a held key's repeat has room to move the piece. */
export function canRepeat(context: Context, event: GameEvent): boolean {
  return isCurrent(context, event) && !!event.key && canMove(context.game, event.key);
}
