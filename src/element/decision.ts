// Which game belongs on the board. It is a pure question, so it is tested without a browser.
import type { Config } from "./config/config.ts";
import { fingerprintOf } from "./storage/names.ts";

/** Go on with this game, start a new one, or bring the stored one back. */
export type Decision = "keep" | "restart" | "restore";

/** What matters about the game that is on the board. */
export interface GameFacts {
  /** The storage key that it has been kept under, if any. */
  readonly key: string | null;
  /** Whether someone has moved in it, or loaded it. */
  readonly isBegun: boolean;
  readonly hasUnsavedMove: boolean;
}

export interface Situation {
  /** What was asked for at the last decision, and what is asked for now. */
  readonly before: Config | undefined;
  readonly now: Config;
  /** Undefined before the first game. */
  readonly game: GameFacts | undefined;
  /** Whether storage has a game that this element hasn't had, as when another tab has played. */
  readonly hasUnseenGame: boolean;
}

/** Whether the page asks for another game. The player's settings have no say in that. */
export function isNewSetup(before: Config, now: Config): boolean {
  return fingerprintOf(before.page.setup) !== fingerprintOf(now.page.setup);
}

/** Whether a game is another key's, and so must never be saved under this one. */
export function isForeign({ key }: GameFacts, { storageKey }: Config): boolean {
  return key !== null && storageKey !== null && key !== storageKey;
}

/** Whether the page has sent this game away, by asking for another setup or another key. */
export function mustGo(before: Config, now: Config, game: GameFacts): boolean {
  return isNewSetup(before, now) || isForeign(game, now);
}

export function decide({ before, now, game, hasUnseenGame }: Situation): Decision {
  if (!before || !game || mustGo(before, now, game)) return hasUnseenGame ? "restore" : "restart";
  if (hasUnseenGame && !game.hasUnsavedMove) return "restore";
  // New timing waits for the next game, unless there is nothing to lose.
  const hasNewTiming = JSON.stringify(before.setup) !== JSON.stringify(now.setup);
  return hasNewTiming && !game.isBegun ? "restart" : "keep";
}
