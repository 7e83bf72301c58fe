// Which game belongs on the board. It is a pure question, so it is tested without a browser.
import { isEqual } from "../shared/text.ts";
import type { Config } from "./config/config.ts";
import { fingerprintOf } from "./storage/names.ts";

/** Go on with this game, start a new one, or bring a stored one back. */
export type Decision = "keep" | "restart" | "restore";

export interface Situation {
  /** What was asked for at the last decision, and what is asked for now. */
  readonly before: Config | undefined;
  readonly now: Config;
  /** The game on the board. Undefined before the first one. */
  readonly game: { readonly isBegun: boolean; readonly hasUnsavedMove: boolean } | undefined;
  /** Whether storage has a game to take up: one from an earlier visit, or from another tab. */
  readonly hasStoredGame: boolean;
}

/**
 * Whether the page asks for another game. The player's settings have no say in that, and a game
 * that had no storage key may be given one.
 */
export function asksForAnother(before: Config, now: Config): boolean {
  const isNewKey = before.storageKey !== null && before.storageKey !== now.storageKey;
  const isNewSetup = fingerprintOf(before.page.setup) !== fingerprintOf(now.page.setup);
  return isNewKey || isNewSetup || before.machine !== now.machine;
}

export function decide({ before, now, game, hasStoredGame }: Situation): Decision {
  if (!before || !game || asksForAnother(before, now)) return hasStoredGame ? "restore" : "restart";
  if (hasStoredGame && !game.hasUnsavedMove) return "restore";
  // New timing waits for the next game, unless there is nothing to lose.
  const hasNewTiming = !isEqual(before.setup, now.setup);
  return hasNewTiming && !game.isBegun ? "restart" : "keep";
}
