// Whether a change of config keeps the game on the board. These are pure functions.
import { isEqual } from "../shared/text.ts";
import type { Config } from "./config/config.ts";
import { fingerprintOf } from "./config/options.ts";

/**
 * Whether the page's attributes now ask for a different game. The player's settings don't count.
 * Adding a storage key doesn't either: the game on the board is then saved under that key.
 */
export function asksForAnother(before: Config, now: Config): boolean {
  const isNewKey = before.storageKey !== null && before.storageKey !== now.storageKey;
  const isNewSetup = fingerprintOf(before.page.setup) !== fingerprintOf(now.page.setup);
  return isNewKey || isNewSetup || before.machine !== now.machine;
}

/** Whether to restart for a new speed or key repeat. After a move, those wait for the next game. */
export function restartsForTiming(before: Config, now: Config, isBegun: boolean): boolean {
  return !isBegun && !isEqual(before.setup, now.setup);
}
