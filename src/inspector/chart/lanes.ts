// States are bars, and each arrow runs straight up or down in a lane of its own. This finds an
// order for the lanes in which no arrow has to run behind a bar.
import type { Arrow } from "./graph.ts";

/** The search for a perfect order gives up after this many steps. */
const PERFECT_STEPS = 2000;
/** The searches for a partly clear order share this many, so a large chart is still quick. */
const SHARED_STEPS = 8000;

/** What a state means to the lanes. Its bar reaches from its first own arrow to its last. */
export interface Obstacle {
  readonly own: readonly Arrow[];
  /** The other arrows at its height, which must be to its left or its right. */
  readonly passing: readonly Arrow[];
}

/** A set of arrows, with one bit for each. The search compares thousands of these. */
type ArrowSet = bigint;

/** Arrows that join the same two states. They stay side by side. */
interface Bundle {
  readonly arrows: readonly Arrow[];
  readonly set: ArrowSet;
}

interface Constraint {
  readonly own: ArrowSet;
  readonly passing: ArrowSet;
}

function areTwins(a: Arrow, b: Arrow): boolean {
  return [a.source, a.target].every((end) => end === b.source || end === b.target);
}

/** A depth-first search for an order that meets all the constraints. Null if it finds none. */
function search(
  bundles: readonly Bundle[],
  constraints: readonly Constraint[],
  mostSteps: number,
): Bundle[] | null {
  const tried = new Set<string>();

  /** The order of the bundles that remain, to the right of those that are placed. */
  function orderOf(remaining: readonly Bundle[], placed: ArrowSet): Bundle[] | null {
    if (remaining.length === 0) return [];
    // As text, because a Set hashes only the low bits of a bigint.
    const key = placed.toString(32);
    if (tried.has(key)) return null;
    tried.add(key);
    // An arrow that is placed now would run behind any bar that has begun and not ended.
    const blocked = constraints
      .filter(({ own }) => (own & placed) !== 0n && (own & placed) !== own)
      .reduce((all, { passing }) => all | passing, 0n);
    for (const next of remaining) {
      if (tried.size > mostSteps) break;
      if ((next.set & blocked) !== 0n) continue;
      const others = remaining.filter((bundle) => bundle !== next);
      const rest = orderOf(others, placed | next.set);
      if (rest) return [next, ...rest];
    }
    return null;
  }

  return orderOf(bundles, 0n);
}

/** Meets the constraints one after another, and skips each that it can't. */
function partlyClear(bundles: readonly Bundle[], constraints: readonly Constraint[]): Bundle[] {
  // Short arrows together, and then the long ones, make the narrowest chart.
  const lengthOf = ({ set }: Bundle): number =>
    constraints.filter(({ passing }) => (passing & set) !== 0n).length;
  let best = bundles.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  const met: Constraint[] = [];
  for (const constraint of constraints) {
    const order = search(best, [...met, constraint], SHARED_STEPS / constraints.length);
    if (order) met.push(constraint);
    best = order ?? best;
  }
  return best;
}

/** The arrows from left to right. If some must run behind a bar, it keeps clear what it can. */
export function laneOrder(arrows: readonly Arrow[], obstacles: readonly Obstacle[]): Arrow[] {
  const bits = new Map(arrows.map((arrow, index) => [arrow, 1n << BigInt(index)]));
  const setOf = (some: readonly Arrow[]): ArrowSet =>
    some.reduce((set, arrow) => set | bits.get(arrow)!, 0n);
  const bundles = arrows.flatMap((arrow): Bundle[] => {
    const twins = arrows.filter((other) => areTwins(arrow, other));
    return twins[0] === arrow ? [{ arrows: twins, set: setOf(twins) }] : [];
  });
  const constraints = obstacles
    .filter(({ passing }) => passing.length > 0)
    .map(({ own, passing }) => ({ own: setOf(own), passing: setOf(passing) }));
  const order = search(bundles, constraints, PERFECT_STEPS) ?? partlyClear(bundles, constraints);
  return order.flatMap((bundle) => bundle.arrows);
}
