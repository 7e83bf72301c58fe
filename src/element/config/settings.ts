// The player's settings: a layer over what the page asked for.
import * as v from "valibot";
import { isChallenge } from "../../engine/game.ts";
import type { KeysInput } from "./keys.ts";
import { checkOptions, type Options, valuesOf } from "./options.ts";
import { parseOverrides } from "./overrides.ts";

/** What a player may choose. What is missing or null stays as the page has it. */
export interface Settings {
  readonly keys?: KeysInput | null;
  readonly das?: number | null;
  readonly arr?: number | null;
  readonly sdr?: number | null;
  readonly clearDelay?: number | null;
  readonly gravity?: number | "off" | null;
  readonly previews?: number | null;
  readonly patterns?: boolean | null;
}

const NAMES = ["keys", "das", "arr", "sdr", "clearDelay", "gravity", "previews", "patterns"];

/** The timing that makes a game easier or harder, and not just more comfortable. */
export const PACE = ["gravity", "clearDelay"] as const;

/** Whether a page has a challenge that names this part of its pace, which then holds for all. */
export function isFixed(field: (typeof PACE)[number], { setup }: Options): boolean {
  return isChallenge(setup) && setup[field] !== undefined;
}

/** The page's options with the player's on top, and the player's keys. Throws a `Refusal`. */
export function applySettings(
  page: Options,
  settings: unknown,
): { options: Options; keys: unknown } {
  const { keys, ...chosen } = parseOverrides(NAMES, v.unknown(), settings, "settings");
  for (const field of PACE) if (isFixed(field, page)) delete chosen[field];
  return { options: checkOptions({ ...valuesOf(page), ...chosen }), keys };
}
