// The entry `falling-blocks`: the element with all of its features.
// This is the only file of src/element that may import a feature.
import { ownMachine } from "../features/own-machine/feature.ts";
import { replays } from "../features/replays/feature.ts";
import type { ReplayStrings } from "../features/replays/strings.ts";
import { savedGames } from "../features/saved-games/feature.ts";
import type { SavedGamesStrings } from "../features/saved-games/strings.ts";
import { defineElement } from "../shared/dom.ts";
import { FallingBlocks, FEATURES } from "./element.ts";
import type { FallingBlocksEventMap } from "./events.ts";

export { FallingBlocks };
export type { Cell, Letter, RuleName, Setup } from "../engine/index.ts";
export type { Action, Clock, Outcome, Recording, State, Status } from "../machine/index.ts";
export type { Command, Keys, KeysInput } from "./config/keys.ts";
export type { Settings } from "./config/settings.ts";
export type { Strings } from "./config/strings.ts";
export type { KeptGame, WatchOptions } from "./members.ts";
export type { FallingBlocksEventMap };

declare module "./config/strings.ts" {
  interface FeatureStrings extends ReplayStrings, SavedGamesStrings {}
}

declare global {
  interface HTMLElementTagNameMap {
    "falling-blocks": FallingBlocks;
  }
  // The events bubble, so every element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends FallingBlocksEventMap {}
}

// Their buttons appear on a card in this order.
FEATURES.push(replays, savedGames, ownMachine);
defineElement("falling-blocks", FallingBlocks);
