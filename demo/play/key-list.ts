import type { Command, FallingBlocks, Strings } from "falling-blocks";
import { create } from "../site/dom.ts";

const SHOWN: readonly Command[] = [
  "left",
  "right",
  "down",
  "hardDrop",
  "rotateCw",
  "rotateCcw",
  "hold",
  "pause",
  "reset",
];
const MODERN_ONLY: readonly Command[] = ["rotateCcw", "hold"];

/** Fills a `<dl>` with the keys that the game answers to now. */
export function drawKeyList(list: HTMLElement, { keys, strings, rules }: FallingBlocks): void {
  const commands = SHOWN.filter((command) => rules === "modern" || !MODERN_ONLY.includes(command));
  const cap = (key: string): HTMLElement =>
    create("kbd", {}, (/^[A-Z]/.test(key) && strings[key as keyof Strings]) || key);
  const row = (command: Command): HTMLElement =>
    create(
      "div",
      {},
      create("dt", {}, strings[command]),
      create("dd", {}, ...keys[command].map(cap)),
    );
  list.replaceChildren(...commands.map(row));
}
