// Finds places along one axis from rules such as "this is at least 10 to the left of that".

/** A place that is to be found, such as the left side of a state. */
export type Mark = symbol;

/** `left` is at least `distance` to the left of `right`. */
export type Rule = readonly [left: Mark, right: Mark, distance: number];

/** The least place of each mark that keeps all the rules. They must not go round in a circle. */
function packed(rules: readonly Rule[]): (mark: Mark) => number {
  const places = new Map<Mark, number>();
  const rulesByRight = new Map<Mark, Rule[]>(rules.map(([, right]) => [right, []]));
  for (const rule of rules) rulesByRight.get(rule[1])!.push(rule);
  return function placeOf(mark: Mark): number {
    if (!places.has(mark)) {
      const before = rulesByRight.get(mark) ?? [];
      places.set(mark, Math.max(0, ...before.map(([left, , least]) => placeOf(left) + least)));
    }
    return places.get(mark)!;
  };
}

/**
 * Each mark's place, with the whole as narrow as the rules allow. Half way between packing to the
 * left and packing to the right, everything has equal room on both sides.
 */
export function spaced(rules: readonly Rule[]): (mark: Mark) => number {
  const fromLeft = packed(rules);
  const fromRight = packed(rules.map(([left, right, distance]) => [right, left, distance]));
  const width = rules.reduce((widest, [, right]) => Math.max(widest, fromLeft(right)), 0);
  return (mark) => Math.round((fromLeft(mark) + width - fromRight(mark)) / 2);
}
