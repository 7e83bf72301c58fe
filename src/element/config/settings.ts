// The player's settings: they override what the page asked for.
import * as v from "valibot";
import { oneOf } from "../../engine/fields.ts";
import { isChallenge } from "../../engine/game.ts";
import { parseOrThrow } from "../../shared/validation.ts";
import { cleanKeys, type Keys, type KeysInput } from "./keys.ts";
import { checkOptions, type Options, valuesOf } from "./options.ts";
import { parseOverrides } from "./overrides.ts";

/** What a player may choose. For a field that is missing or null, the page's value is used. */
export interface Settings {
  readonly keys?: KeysInput | null;
  readonly das?: number | null;
  readonly arr?: number | null;
  readonly sdr?: number | null;
  readonly clearDelay?: number | null;
  readonly gravity?: number | "off" | null;
  readonly previews?: number | null;
  readonly patterns?: boolean | null;
  /** `guides` gives the pieces the colours that players' guides use. */
  readonly colours?: PlayerOptions["colours"] | null;
}

/** The page's options and keys, with the player's on top. */
export interface PlayerOptions extends Options {
  readonly keys: Keys;
  readonly colours: "own" | "guides";
}

// prettier-ignore
const NAMES: readonly (keyof Settings)[] = [
  "keys", "das", "arr", "sdr", "clearDelay", "gravity", "previews", "patterns", "colours",
];

/** The timing that makes a game easier or harder, and not just more comfortable. */
export const PACE = ["gravity", "clearDelay"] as const;

/** Whether the page's challenge sets this field. A player's setting then can't change it. */
export function isFixed(field: (typeof PACE)[number], { setup }: Options): boolean {
  return isChallenge(setup) && setup[field] !== undefined;
}

/** Puts the player's settings on top of the page's options. Throws a `Refusal` for a bad one. */
export function applySettings(page: Options, pageKeys: Keys, settings: unknown): PlayerOptions {
  const { keys, colours, ...chosen } = parseOverrides(NAMES, v.unknown(), settings, "settings");
  for (const field of PACE) if (isFixed(field, page)) delete chosen[field];
  return {
    ...checkOptions({ ...valuesOf(page), ...chosen }),
    keys: keys ? cleanKeys(keys, pageKeys) : pageKeys,
    colours: parseOrThrow(oneOf(["own", "guides"]), colours ?? "own", "colours"),
  };
}
