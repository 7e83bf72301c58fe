// Dagre decides what stands left of what. This keeps that order and stretches each state into a bar, so that every arrow
// runs straight up or down. The chart comes out narrower too, which lets it fit on a phone.
import { hasChildren } from "./chart.ts";
import type { Box } from "./geometry.ts";
import type { Layout, PlacedArrow, PlacedState } from "./layout.ts";

const GAP = 10;
/** How near to a state's corner an arrow may meet it. */
const INSET = 14;

/** The unknowns are numbered: each state's left side and right side, then each arrow's line. */
type Rule = readonly [left: number, right: number, least: number];

/** Something that takes room in a row, between two unknowns, and `reach` beyond each. `x` is where dagre put it. */
interface Occupant {
  readonly x: number;
  readonly left: number;
  readonly right: number;
  readonly reach: number;
}

const middleOf = ({ y, height }: Box): number => y + height / 2;
const spans = ({ y, height }: Box, row: number): boolean => y < row && row < y + height;

function stateIn(row: number, { state, box }: PlacedState, left: number): Occupant[] {
  if (!spans(box, row)) return [];
  if (!hasChildren(state)) return [{ x: box.x + box.width / 2, left, right: left + 1, reach: 0 }];
  return [
    { x: box.x, left, right: left, reach: 0 },
    { x: box.x + box.width, left: left + 1, right: left + 1, reach: 0 },
  ];
}

function arrowIn(
  row: number,
  { label, legs }: PlacedArrow,
  line: number,
  [from, to]: readonly number[],
): Occupant[] {
  if ((row - from!) * (row - to!) >= 0) return [];
  if (spans(label, row))
    return [{ x: label.x + label.width / 2, left: line, right: line, reach: label.width / 2 - 1 }];
  const nearest = legs
    .flat()
    .reduce((best, point) => (Math.abs(point.y - row) < Math.abs(best.y - row) ? point : best));
  return [{ x: nearest.x, left: line, right: line, reach: 0 }];
}

/** The least value of each unknown that keeps all the rules, or null if they contradict each other. */
function packed(rules: readonly Rule[], margins: readonly number[]): number[] | null {
  const values = [...margins];
  for (let round = 0; round <= values.length; round++) {
    const broken = rules.filter(([left, right, least]) => values[right]! < values[left]! + least);
    if (broken.length === 0) return values;
    for (const [left, right, least] of broken)
      values[right] = Math.max(values[right]!, values[left]! + least);
  }
  return null;
}

/** The layout with straight arrows, or null for one that needs bends: where arrows cross, or one loops back to its state. */
export function straightened({ height, states, arrows }: Layout): Layout | null {
  const sideOf = (end: PlacedState["state"]): number =>
    2 * states.findIndex(({ state }) => state === end);
  const lineOf = (index: number): number => 2 * states.length + index;
  const ends = arrows.map(({ source, target, label }) =>
    [source, target]
      .map((end) => states[sideOf(end) / 2]!.box)
      .map((box) => (middleOf(box) < label.y ? box.y + box.height : box.y)),
  );
  const hasLabelBetweenEnds = ({ label }: PlacedArrow, index: number): boolean =>
    Math.min(...ends[index]!) <= label.y && label.y + label.height <= Math.max(...ends[index]!);
  if (!arrows.every(hasLabelBetweenEnds)) return null;

  const rows = new Set(
    [...states.map(({ head }) => head), ...arrows.map(({ label }) => label)].map(middleOf),
  );
  const rules: Rule[] = [
    ...states.map(({ head }, index): Rule => [2 * index, 2 * index + 1, head.width]),
    ...arrows.flatMap(({ source, target }, index) =>
      [source, target].flatMap((end): Rule[] => [
        [sideOf(end), lineOf(index), INSET],
        [lineOf(index), sideOf(end) + 1, INSET],
      ]),
    ),
    ...[...rows].flatMap((row) => {
      const occupants = [
        ...states.flatMap((state, index) => stateIn(row, state, 2 * index)),
        ...arrows.flatMap((arrow, index) => arrowIn(row, arrow, lineOf(index), ends[index]!)),
      ].sort((a, b) => a.x - b.x);
      return occupants
        .slice(1)
        .map((next, index): Rule => [
          occupants[index]!.right,
          next.left,
          occupants[index]!.reach + GAP + next.reach,
        ]);
    }),
  ];

  // Half way between packing to the left and packing to the right, everything has equal room on both sides.
  const margins = [...states.flatMap(() => [2, 2]), ...arrows.map(({ label }) => label.width / 2)];
  const [fromLeft, fromRight] = [
    packed(rules, margins),
    packed(
      rules.map(([left, right, least]) => [right, left, least]),
      margins,
    ),
  ];
  if (!fromLeft || !fromRight) return null;
  const width = Math.ceil(Math.max(...fromLeft.map((value, unknown) => value + margins[unknown]!)));
  const xOf = (unknown: number): number =>
    Math.round((fromLeft[unknown]! + width - fromRight[unknown]!) / 2);
  return {
    width,
    height,
    states: states.map((placed, index) => {
      const across = { x: xOf(2 * index), width: xOf(2 * index + 1) - xOf(2 * index) };
      return { ...placed, box: { ...placed.box, ...across }, head: { ...placed.head, ...across } };
    }),
    arrows: arrows.map((placed, index) => {
      const [x, label, [from, to]] = [
        xOf(lineOf(index)),
        placed.label,
        ends[index] as [number, number],
      ];
      const [near, far] =
        from < to ? [label.y, label.y + label.height] : [label.y + label.height, label.y];
      const legs: PlacedArrow["legs"] = [
        [
          { x, y: from },
          { x, y: near },
        ],
        [
          { x, y: far },
          { x, y: to },
        ],
      ];
      return { ...placed, legs, label: { ...label, x: x - label.width / 2 } };
    }),
  };
}
