// The links that choose a challenge.
import { create } from "../site/dom.ts";
import type { Challenge } from "./catalogue.ts";
import { isSolved } from "./games.ts";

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
  showTick(): void;
}

export function createTile(challenge: Challenge): Tile {
  const tick = create(
    "span",
    { className: "tick", role: "img", ariaLabel: "solved", hidden: !isSolved(challenge) },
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
    showTick: () => (tick.hidden = false),
  };
}
