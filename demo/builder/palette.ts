import { LETTERS } from "falling-blocks/engine";
import { create, find } from "../site/dom.ts";
import { EMPTY } from "./draft.ts";

export const BLOCKS: readonly string[] = ["X", ...LETTERS];

/** What a screen reader calls a cell's content. */
export function nameOf(block: string): string {
  if (block === EMPTY) return "empty";
  return block === "X" ? "plain block" : `${block} block`;
}

/** Fills a radio group with the brushes. Returns a function that tells which is chosen. */
export function createPalette(group: HTMLElement): () => string {
  for (const block of [...BLOCKS, EMPTY]) {
    const ariaLabel = block === EMPTY ? "Eraser" : nameOf(block);
    const radio = create("input", {
      type: "radio",
      name: "brush",
      value: block,
      checked: block === "X",
      ariaLabel,
    });
    const swatch = create(
      "label",
      { title: ariaLabel },
      radio,
      create("span", { ariaHidden: "true" }, block === EMPTY ? "⌫" : block),
    );
    swatch.dataset.block = block;
    group.append(swatch);
  }
  return () => find<HTMLInputElement>(":checked", group).value;
}
