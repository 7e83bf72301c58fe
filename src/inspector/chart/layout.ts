// Places a machine's states and arrows: lanes.ts orders the arrows, rows.ts stacks everything, and
// clearances.ts says what must keep clear of what from left to right.
import type { AnyStateNode } from "xstate";
import { type Arrow, arrowsFrom, statesIn, touches, transitionsOf } from "./graph.ts";
import { type Bar, type Lane, passes, rulesFor } from "./clearances.ts";
import { laneOrder } from "./lanes.ts";
import { type Format, type Head, type Rows, rowsOf } from "./rows.ts";
import { spaced } from "./spacing.ts";

/** From the lowest chart to the narrowest. */
const FORMATS: readonly Format[] = [
  { arrow: 26, leaf: 46, parent: 72, tiers: 1, text: "beside" },
  { arrow: 22, leaf: 46, parent: 68, tiers: 1, text: "beside" },
  { arrow: 16, leaf: 36, parent: 56, tiers: 1, text: "beside" },
  { arrow: 12, leaf: 32, parent: 50, tiers: 1, text: "under" },
  { arrow: 12, leaf: 24, parent: 40, tiers: 2, text: "under" },
];

/** `x` and `y` are its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface PlacedState {
  readonly state: AnyStateNode;
  readonly box: Box;
  readonly head: Head;
}

export interface PlacedArrow extends Omit<Lane, "line"> {
  readonly x: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
}

function laneFor(arrow: Arrow, { states, labels }: Rows): Lane {
  const [source, target] = [states.get(arrow.source)!, states.get(arrow.target)!];
  const isDownward = source.head.y < target.head.y;
  const [from, to] = isDownward ? [source.bottom, target.head.y] : [source.head.y, target.bottom];
  return { ...arrow, from, to, label: labels.get(arrow)!, line: Symbol() };
}

function place(outermost: AnyStateNode[], order: readonly Arrow[], format: Format): Layout {
  const rows = rowsOf(outermost, order, format);
  const lanes = order.map((arrow) => laneFor(arrow, rows));
  const bars = [...rows.states]
    .map(([state, heights]): Bar => ({ state, ...heights, left: Symbol(), right: Symbol() }))
    .sort((a, b) => a.state.order - b.state.order);
  const page = { left: Symbol(), right: Symbol() };
  const xOf = spaced(rulesFor(bars, lanes, page));
  return {
    width: xOf(page.right),
    height: rows.height,
    states: bars.map(({ state, head, bottom, left, right }) => {
      const [x, y] = [xOf(left), head.y];
      return { state, head, box: { x, y, width: xOf(right) - x, height: bottom - y } };
    }),
    arrows: lanes.map(({ line, ...lane }) => ({ ...lane, x: xOf(line) })),
  };
}

function orderedArrows(root: AnyStateNode, outermost: AnyStateNode[]): Arrow[] {
  const arrows = statesIn(root).flatMap(arrowsFrom);
  // Which arrows pass which states is the same in every format and every order.
  const rows = rowsOf(outermost, arrows, FORMATS[0]!);
  const obstacles = [...rows.states].map(([state, row]) => ({
    own: arrows.filter((arrow) => touches(arrow, state)),
    passing: arrows.filter((arrow) => passes(laneFor(arrow, rows), state, row)),
  }));
  return laneOrder(arrows, obstacles);
}

/** A machine's chart in each format, from the lowest to the narrowest, or to the first that fits. */
export function layoutsOf(root: AnyStateNode, room: number = 0): Layout[] {
  const outermost = transitionsOf(root).length > 0 ? [root] : Object.values(root.states);
  const order = orderedArrows(root, outermost);
  const layouts: Layout[] = [];
  for (const format of FORMATS) {
    layouts.push(place(outermost, order, format));
    if (layouts.at(-1)!.width <= room) break;
  }
  return layouts;
}
