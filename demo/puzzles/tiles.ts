// The links that choose a challenge.
import { create } from "../site/dom.ts";
import { recall, remember } from "../site/memory.ts";
import type { Challenge } from "./catalogue.ts";

/** The board in small, or for a race its length. */
function thumbnail({ setup: { board = [], goal = "" } }: Challenge): HTMLElement {
  const blocks = [...[board].flat().join("")].map((block) => {
    const cell = create("i");
    cell.dataset.block = block;
    return cell;
  });
  const length = goal.replace(/lines:(\d+)/, "$1").replace(/time:(\d+)/, "$1s");
  return create(
    "span",
    { className: "thumbnail", ariaHidden: "true" },
    ...(blocks.length > 0 ? blocks : [create("b", {}, length)]),
  );
}

export interface Tile {
  readonly item: HTMLElement;
  setCurrent(isCurrent: boolean): void;
  isSolved(): boolean;
  /** Ticks it, on later visits too. Returns whether that could be stored. */
  setSolved(): boolean;
}

export function createTile(challenge: Challenge): Tile {
  const memory = `solved:${challenge.id}`;
  const tick = create(
    "span",
    { className: "tick", role: "img", ariaLabel: "solved", hidden: !recall(memory) },
    "✓",
  );
  const link = create(
    "a",
    { href: `#${challenge.id}` },
    thumbnail(challenge),
    challenge.title,
    tick,
  );
  return {
    item: create("li", {}, link),
    setCurrent: (isCurrent) => (link.ariaCurrent = isCurrent ? "true" : null),
    isSolved: () => !tick.hidden,
    setSolved() {
      tick.hidden = false;
      return remember(memory, "yes");
    },
  };
}
