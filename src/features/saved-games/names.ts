// The names of items in storage. They are part of the stored format, so they must not change.
import { fingerprintOf } from "../../element/config/options.ts";
import { hashText } from "../../engine/random.ts";
import type { CleanSetup } from "../../engine/setup.ts";

const GAME_NAME = /^(falling-blocks:.*:)game-\w+$/s;

/** A hash of a text, in a few letters and digits. */
export const shortHash = (text: string): string => hashText(text).toString(36);

/** The start of the name of every item of one key and one setup. */
export function prefixOf(key: string, setup: CleanSetup): string {
  return `falling-blocks:${key}:${shortHash(fingerprintOf(setup))}:`;
}

/** The prefix of the list that an item is in. Undefined if the item isn't a game. */
export function listPrefixOf(name: string): string | undefined {
  return GAME_NAME.exec(name)?.[1];
}
