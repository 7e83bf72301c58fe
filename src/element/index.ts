// The entry `falling-blocks`, which defines the element.
import { defineElement } from "../shared/dom.ts";
import { FallingBlocks } from "./element.ts";
import type { FallingBlocksEventMap } from "./events.ts";

export { FallingBlocks };
export type { Cell, Letter, RuleName, Setup } from "../engine/index.ts";
export type { Action, Clock, Outcome, Recording, State, Status } from "../machine/index.ts";
export type { Command, Keys, KeysInput } from "./config/keys.ts";
export type { Settings } from "./config/settings.ts";
export type { Strings } from "./config/strings.ts";
export type { KeptGame } from "./storage/entry.ts";
export type { WatchOptions } from "./watch-options.ts";
export type { FallingBlocksEventMap };

declare global {
  interface HTMLElementTagNameMap {
    "falling-blocks": FallingBlocks;
  }
  // The events bubble, so every element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends FallingBlocksEventMap {}
}

defineElement("falling-blocks", FallingBlocks);
