// What things are called in storage. These names are part of the stored format.
import { hashText } from "../../engine/random.ts";
import type { CleanSetup } from "../../engine/setup.ts";

/** What makes two setups the same game to save or to rank: all but how held keys repeat. */
export function fingerprintOf(setup: CleanSetup): string {
  return JSON.stringify({ ...setup, das: undefined, arr: undefined, sdr: undefined });
}

/** `game` is the game in progress, `aside` the one that it replaced, and `best` a result. */
export function itemName(key: string, setup: CleanSetup, item: "game" | "aside" | "best"): string {
  return `falling-blocks:${key}:${hashText(fingerprintOf(setup)).toString(36)}:${item}`;
}

/** The item whose presence says that this game may set no best. */
export function unrankedName(gameName: string): string {
  return `${gameName}:unranked`;
}
