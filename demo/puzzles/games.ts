// The game element for a challenge, which remembers whether it has been solved.
import type { FallingBlocks } from "falling-blocks";
import { attributesOf, createGameElement } from "../site/attributes.ts";
import { recall } from "../site/memory.ts";
import { type Challenge, PUZZLES } from "./catalogue.ts";

/** A puzzle offers undo. A race doesn't, so that it can set a best. */
export function createGameFor(challenge: Challenge): FallingBlocks {
  const attributes = attributesOf(challenge.setup, PUZZLES.includes(challenge));
  return createGameElement({ id: "challenge", "storage-key": "demo", ...attributes });
}

export function isSolved(challenge: Challenge): boolean {
  // Before 0.4.0 this page stored its ticks itself.
  const hasOldTick = recall(`solved:${challenge.id}`) !== null;
  return hasOldTick || createGameFor(challenge).solved;
}
