// What things are called in storage. These names are part of the stored format.
import { fingerprintOf } from "../../element/config/options.ts";
import { hashText } from "../../engine/random.ts";
import type { CleanSetup } from "../../engine/setup.ts";

/** Any game of this site, whatever its key and setup. */
export const GAME_NAME = /^falling-blocks:.*:game-\w+$/s;

/** A text in a few letters and digits. */
export const shortHash = (text: string): string => hashText(text).toString(36);

/** How the name of each item of one key and one setup begins. */
export function prefixOf(key: string, setup: CleanSetup): string {
  return `falling-blocks:${key}:${shortHash(fingerprintOf(setup))}:`;
}
