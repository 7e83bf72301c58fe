// The steps as the package exports them: each checks its arguments first, for callers without
// types. The machine calls the unchecked ones, so a page that only embeds a game has none of this.
import { Refusal } from "../shared/validation.ts";
import * as describing from "./describe.ts";
import type { Game } from "./game.ts";
import { type Turn, TURNS } from "./kicks.ts";
import * as locking from "./lock.ts";
import * as moves from "./moves.ts";
import * as spawning from "./spawn.ts";

/** Returns the game, or throws a `Refusal` if it is something else, such as an element's state. */
export function checkedGame(game: Game): Game {
  if (game?.settings && game.table) return game;
  const allowed = "a game from createGame(); gameOf() in falling-blocks/bot makes one from a state";
  throw new Refusal("game", game, allowed);
}

/** Brings the next piece in. If it would overlap the stack, the game is over. */
export function spawn(game: Game): Game {
  return spawning.spawn(checkedGame(game));
}

/** One column to the left (-1) or right (1). */
export function shift(game: Game, direction: -1 | 1): Game {
  checkedGame(game);
  if (direction === -1 || direction === 1) return moves.shift(game, direction);
  throw new Refusal("direction", direction, "the number -1 (left) or 1 (right)");
}

/** A quarter turn, with the first kick that fits. */
export function rotate(game: Game, turn: Turn): Game {
  checkedGame(game);
  if (TURNS.includes(turn)) return moves.rotate(game, turn);
  throw new Refusal("turn", turn, `one of ${TURNS.join(", ")}`);
}

/** One row down, as gravity does it: for no points. */
export function fall(game: Game): Game {
  return moves.fall(checkedGame(game));
}

/** One row down, as the player does it. */
export function softDrop(game: Game): Game {
  return moves.softDrop(checkedGame(game));
}

/** All the way down. It doesn't lock. */
export function hardDrop(game: Game): Game {
  return moves.hardDrop(checkedGame(game));
}

/** Fixes the active piece where it is, and clears the full rows. */
export function lock(game: Game): Game {
  return locking.lock(checkedGame(game));
}

/** Puts the active piece aside. A `spawn` then brings the held piece, or else the next one. */
export function hold(game: Game): Game {
  return spawning.hold(checkedGame(game));
}

/** The game as plain JSON: a state without its status and time. */
export function describe(game: Game): describing.Description {
  return describing.describe(checkedGame(game));
}
