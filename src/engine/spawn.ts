import { fitsAfter } from "./board.ts";
import { finish, type Game, lockedCount, spawnPose } from "./game.ts";
import type { Letter } from "./pieces.ts";
import { afterDraw, peek, upcoming, withNext } from "./supply.ts";

const PREVIEWS = 5;

/** Brings the next piece in. If it would overlap, the game is over and the board untouched. */
export function spawn(game: Game): Game {
  const { settings, table, score } = game;
  if (game.active || table.result) return game;
  const next = peek(table.supply);
  // When a puzzle's queue is spent, its held piece comes last.
  const type = next ?? table.held;
  if (!type) return finish(game, "out-of-pieces");
  const active = spawnPose(type, settings.topRow, table.spawned + 1);
  if (!fitsAfter(table.board, active, 0, 0)) return finish(game, "top-out");
  return {
    settings,
    table: {
      board: table.board,
      target: table.target,
      supply: afterDraw(table.supply),
      held: next ? table.held : null,
      holdUsed: table.holdUsed,
      lines: table.lines,
      clearsMade: table.clearsMade,
      clearCounts: table.clearCounts,
      spawned: active.id,
      lastLock: table.lastLock,
      result: null,
    },
    active,
    hasJustTurned: false,
    score,
  };
}

/** Hold works once until the next lock, and only if there is a piece to swap in. */
export function canHold({ settings, table, active }: Game): boolean {
  if (!settings.rules.hold || !active || table.holdUsed) return false;
  return table.held !== null || peek(table.supply) !== null;
}

/** Puts the active piece aside. A `spawn` then brings the held piece, or else the next one. */
export function hold(game: Game): Game {
  if (!canHold(game)) return game;
  const { settings, table, active, score } = game;
  const supply = table.held ? withNext(table.supply, table.held) : table.supply;
  return {
    settings,
    table: { ...table, supply, held: active!.type, holdUsed: true },
    active: null,
    hasJustTurned: false,
    score,
  };
}

/** The next five pieces, less any that a limit on pieces puts out of reach. */
export function nextPieces(game: Game): readonly Letter[] {
  const { table, active } = game;
  const { setup, rules } = game.settings;
  const allowed = (setup.pieces ?? Infinity) - lockedCount(game);
  const hasRoomInHold = rules.hold && !table.held && allowed > 0;
  const withinReach = allowed - Number(active !== null) + Number(hasRoomInHold);
  return upcoming(table.supply, Math.min(PREVIEWS, withinReach));
}
