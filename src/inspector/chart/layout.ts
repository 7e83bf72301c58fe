// Places a machine's states and arrows: lanes.ts orders the arrows, rows.ts stacks everything, and
// clearances.ts says what must keep clear of what from left to right.
import type { AnyStateNode } from "xstate";
import {
  type Arrow,
  arrowsFrom,
  hasChildren,
  isRegion,
  statesIn,
  touches,
  transitionsOf,
} from "./graph.ts";
import { type Bar, type Lane, passes, rulesFor } from "./clearances.ts";
import { laneOrder } from "./lanes.ts";
import { type Format, type Head, PADDING, type Rows, rowsOf } from "./rows.ts";
import { spaced } from "./spacing.ts";

/** From the lowest chart to the narrowest. */
const FORMATS: readonly Format[] = [
  { arrow: 26, leaf: 46, parent: 72, tiers: 1, text: "beside" },
  { arrow: 22, leaf: 46, parent: 68, tiers: 1, text: "beside" },
  { arrow: 16, leaf: 36, parent: 56, tiers: 1, text: "beside" },
  { arrow: 12, leaf: 32, parent: 50, tiers: 1, text: "under" },
  { arrow: 16, leaf: 32, parent: 50, tiers: 2, text: "under" },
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
  /** The states that it has to run behind. */
  readonly behind: readonly Box[];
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

/** Whether a vertical line runs through a box, from its top to its bottom. */
function crosses(x: number, { from, to }: Pick<Lane, "from" | "to">, box: Box): boolean {
  const isAcross = Math.min(from, to) < box.y && box.y + box.height < Math.max(from, to);
  return isAcross && box.x <= x && x <= box.x + box.width;
}

/** Whether all the arrows of one state come before all those of the other. */
function areApart(a: AnyStateNode, b: AnyStateNode, order: readonly Arrow[]): boolean {
  const isBefore = (left: AnyStateNode, right: AnyStateNode): boolean =>
    order.findLastIndex((arrow) => touches(arrow, left)) <
    order.findIndex((arrow) => touches(arrow, right));
  return isBefore(a, b) || isBefore(b, a);
}

function place(outermost: AnyStateNode[], order: readonly Arrow[], format: Format): Layout {
  const rows = rowsOf(outermost, order, format, (a, b) => areApart(a, b, order));
  const lanes = order.map((arrow) => laneFor(arrow, rows));
  const bars = [...rows.states]
    .map(([state, heights]): Bar => ({ state, ...heights, left: Symbol(), right: Symbol() }))
    .sort((a, b) => a.state.order - b.state.order);
  const page = { left: Symbol(), right: Symbol() };
  const xOf = spaced(rulesFor(bars, lanes, page));

  /** Regions are as wide as their parent, so that they read as its parts, unless an arrow passes. */
  function boxOf(bar: Bar): Box {
    const { state, head, bottom, left, right } = bar;
    const heights = { y: head.y, height: bottom - head.y };
    const isPassed = (lane: Lane): boolean =>
      passes(lane, state, bar) && touches(lane, state.parent!);
    if (!isRegion(state) || !hasChildren(state) || lanes.some(isPassed))
      return { x: xOf(left), width: xOf(right) - xOf(left), ...heights };
    const parent = boxOf(bars.find((other) => other.state === state.parent)!);
    return { x: parent.x + PADDING, width: parent.width - 2 * PADDING, ...heights };
  }

  const states = bars.map((bar) => ({ state: bar.state, head: bar.head, box: boxOf(bar) }));
  const leaves = states.filter(({ state }) => !hasChildren(state)).map(({ box }) => box);
  const arrows = lanes.map(({ line, ...lane }) => {
    const x = xOf(line);
    return { ...lane, x, behind: leaves.filter((box) => crosses(x, lane, box)) };
  });
  return { width: xOf(page.right), height: rows.height, states, arrows };
}

function orderedArrows(root: AnyStateNode, outermost: AnyStateNode[]): Arrow[] {
  const arrows = statesIn(root).flatMap(arrowsFrom);
  // Which arrows pass which states is the same in every format. A perfect order keeps all states apart.
  const rows = rowsOf(outermost, arrows, FORMATS[0]!, () => true);
  const obstacles = [...rows.states].map(([state, row]) => ({
    own: arrows.filter((arrow) => touches(arrow, state)),
    passing: arrows.filter((arrow) => passes(laneFor(arrow, rows), state, row)),
  }));
  return laneOrder(arrows, obstacles);
}

/** The root is drawn only if it has something of its own to show. */
function outermostOf(root: AnyStateNode): AnyStateNode[] {
  const isPlain = root.type === "compound" && transitionsOf(root).length + root.invoke.length === 0;
  return isPlain ? Object.values(root.states) : [root];
}

/** The search for an order is the costly part, and a window that is resized asks for it often. */
const orders = new WeakMap<AnyStateNode, Arrow[]>();

/** A machine's chart in each format, from the lowest to the narrowest, or to the first that fits. */
export function layoutsOf(root: AnyStateNode, room: number = 0): Layout[] {
  const outermost = outermostOf(root);
  const order = orders.get(root) ?? orderedArrows(root, outermost);
  orders.set(root, order);
  const layouts: Layout[] = [];
  for (const format of FORMATS) {
    layouts.push(place(outermost, order, format));
    if (layouts.at(-1)!.width <= room) break;
  }
  return layouts;
}
