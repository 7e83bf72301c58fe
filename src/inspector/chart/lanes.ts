// States are bars, and each arrow runs straight up or down in a lane of its own. This finds an
// order for the lanes in which no arrow has to run behind a bar.
import type { Arrow } from "./graph.ts";

/** A search gives up after trying this many sets of arrows. */
const MOST_TRIES = 3000;

/** What a state means to the lanes. Its bar reaches from its first own arrow to its last. */
export interface Obstacle {
  readonly own: readonly Arrow[];
  /** The other arrows at its height, which must be to its left or its right. */
  readonly passing: readonly Arrow[];
}

/** Whether two arrows join the same two states. Such arrows stay side by side. */
function areTwins(a: Arrow, b: Arrow): boolean {
  return [a.source, a.target].every((end) => end === b.source || end === b.target);
}

/** An order from left to right that keeps clear of all the obstacles, or null if none is found. */
function search(arrows: readonly Arrow[], obstacles: readonly Obstacle[]): Arrow[] | null {
  const tried = new Set<string>();

  function extend(placed: Arrow[]): Arrow[] | null {
    if (placed.length === arrows.length) return placed;
    const isPlaced = (arrow: Arrow): boolean => placed.includes(arrow);
    const key = arrows.map(isPlaced).join();
    if (tried.has(key) || tried.size >= MOST_TRIES) return null;
    tried.add(key);
    const unfinished = obstacles.filter(({ own }) => own.some(isPlaced) && !own.every(isPlaced));
    for (const arrow of arrows) {
      if (isPlaced(arrow) || unfinished.some(({ passing }) => passing.includes(arrow))) continue;
      const order = extend([...placed, ...arrows.filter((other) => areTwins(arrow, other))]);
      if (order) return order;
    }
    return null;
  }

  return extend([]);
}

/** The arrows from left to right. If some must run behind a bar, it keeps clear what it can. */
export function laneOrder(arrows: readonly Arrow[], obstacles: readonly Obstacle[]): Arrow[] {
  const perfect = search(arrows, obstacles);
  if (perfect) return perfect;
  let best = [...arrows];
  const cleared: Obstacle[] = [];
  for (const obstacle of obstacles) {
    const order = search(best, [...cleared, obstacle]);
    if (order) cleared.push(obstacle);
    best = order ?? best;
  }
  return best;
}
