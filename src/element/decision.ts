// Whether a change of config keeps the game on the board. These are pure functions.
import { isEqual } from "../shared/text.ts";
import type { Config } from "./config/config.ts";
import { fingerprintOf } from "./config/options.ts";

/**
 * Whether the page asks for another game. The player's settings don't count.
 * Neither does a first storage key: the game on the board is then kept under it.
 */
export function asksForAnother(before: Config, now: Config): boolean {
  const isNewKey = before.storageKey !== null && before.storageKey !== now.storageKey;
  const isNewSetup = fingerprintOf(before.page.setup) !== fingerprintOf(now.page.setup);
  return isNewKey || isNewSetup || before.machine !== now.machine;
}

/** Whether to restart for new timing. Once a game has begun, new timing waits for the next one. */
export function restartsForTiming(before: Config, now: Config, isBegun: boolean): boolean {
  return !isBegun && !isEqual(before.setup, now.setup);
}
