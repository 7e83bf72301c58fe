import { FallingBlocks } from "./element.ts";

export { FallingBlocks };
// What the standalone entry and the demo share with the element.
export { attributeFor, isFlagOn, readConfig } from "./config.ts";
export { isBindable } from "./keys.ts";
export type { Letter, RuleName, Setup } from "../engine/index.ts";
export type { Action, Outcome, Recording, State, Status } from "../machine/index.ts";
export type { FallingBlocksEventMap } from "./events.ts";
export type { Command, Keys, KeysInput } from "./keys.ts";
export type { Strings } from "./strings.ts";

declare global {
  interface HTMLElementTagNameMap {
    "falling-blocks": FallingBlocks;
  }
}

// A server has no registry, and a page may load the script twice.
if (!globalThis.customElements?.get("falling-blocks"))
  globalThis.customElements?.define("falling-blocks", FallingBlocks);
