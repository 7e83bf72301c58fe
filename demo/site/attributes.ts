// A game as its attributes: the one form that the element, its embed code and links all share.
import { type FallingBlocks, type Setup } from "falling-blocks";
import { create } from "./dom.ts";

/** By name. A flag's value is empty. */
export type Attributes = Readonly<Record<string, string>>;

export function attributesOf(setup: Setup, allowUndo: boolean): Attributes {
  const entries = Object.entries(setup).map(([field, value]) => [
    field === "clearDelay" ? "clear-delay" : field,
    [value].flat().join("/"),
  ]);
  return Object.fromEntries(allowUndo ? [...entries, ["allow-undo", ""]] : entries);
}

/** The fragment that the builder and the standalone page read. Slashes and colons stay legible. */
export function toFragment(attributes: Attributes): string {
  const fragment = `#${new URLSearchParams(attributes)}`
    .replace(/%2F|%3A/g, decodeURIComponent)
    .replace(/=(?=&|$)/g, "");
  // Chat programs take a full stop at the end of a link for the end of a sentence.
  return fragment.replace(/\.$/, "%2E");
}

export function createGameElement(attributes: Attributes): FallingBlocks {
  const game = create("falling-blocks");
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}
