// The page's games. Each is an element that keeps itself, and one of them is on show at a time.
import type { FallingBlocks, RuleName } from "falling-blocks";
import { mountSettings } from "falling-blocks/standalone";
import { createGameElement } from "../site/attributes.ts";
import { create } from "../site/dom.ts";

/** A rule set's two games. They have keys of their own, so neither can take the other's place. */
export interface Pair {
  /** The player's own game. */
  readonly own: FallingBlocks;
  /** The last recording that was opened, as far as the player has played on in it. */
  readonly opened: FallingBlocks;
  /** Whether `opened` holds such a game. */
  hasOpened: boolean;
}

function createPair(rules: RuleName): Pair {
  const own = createGameElement({ rules, "storage-key": "demo" });
  const opened = createGameElement({ rules, "storage-key": "demo-opened" });
  // The settings lead to a game that release 0.1.0 stored under the player's own gravity.
  const unmount = mountSettings(opened, create("div"));
  unmount();
  // A stored game comes back paused, and a new one has never been.
  const isStored = opened.recording.inputs.some(([, action]) => action === "pause");
  return { own, opened, hasOpened: isStored || opened.restore() };
}

export const GAMES: Readonly<Record<RuleName, Pair>> = {
  modern: createPair("modern"),
  teaching: createPair("teaching"),
};

/** Gives the two keys the better of their bests, so that the same one shows beside either game. */
export function shareBests(): void {
  const bestName = /^falling-blocks:demo(?:-opened)?:(\w+):best$/;
  try {
    for (const name of Object.keys(localStorage)) {
      const setup = bestName.exec(name)?.[1];
      if (!setup) continue;
      const own = `falling-blocks:demo:${setup}:best`;
      const twin = name === own ? `falling-blocks:demo-opened:${setup}:best` : own;
      const best = Number(localStorage.getItem(name));
      if (best > Number(localStorage.getItem(twin))) localStorage.setItem(twin, `${best}`);
    }
  } catch {
    // The games report blocked or full storage themselves.
  }
}
