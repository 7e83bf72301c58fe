// What must keep clear of what, from left to right, once everything has its height.
import type { AnyStateNode } from "xstate";
import { type Arrow, touches } from "./graph.ts";
import { PADDING, type Row, type Text } from "./rows.ts";
import type { Mark, Rule } from "./spacing.ts";

const GAP = 9;
/** How near to a state's corner an arrow may meet it. */
const INSET = 12;

interface Sides {
  readonly left: Mark;
  readonly right: Mark;
}

/** A state whose sides are still to be found. */
export interface Bar extends Row, Sides {
  readonly state: AnyStateNode;
}

/** An arrow whose line is still to be found. */
export interface Lane extends Arrow {
  readonly line: Mark;
  /** The heights at which it leaves its source and meets its target. */
  readonly from: number;
  readonly to: number;
  /** It is centred on the line, and interrupts it. */
  readonly label: Text;
}

function runsBy({ from, to }: Lane, top: number, bottom: number): boolean {
  return Math.min(from, to) < bottom && top < Math.max(from, to);
}

/** Whether an arrow of other states reaches the heights that this one takes up. */
export function passes(lane: Lane, state: AnyStateNode, { head, bottom }: Row): boolean {
  return runsBy(lane, head.y - 1, bottom + 1) && !touches(lane, state);
}

/** Two arrows keep apart where they run side by side, and so do their labels. */
function laneRules(left: Lane, right: Lane): Rule[] {
  if (!runsBy(left, Math.min(right.from, right.to), Math.max(right.from, right.to))) return [];
  const reach = ({ label }: Lane, other: Lane): number =>
    runsBy(other, label.y, label.y + label.height) ? label.width / 2 : 0;
  const [a, b] = [left.label, right.label];
  const areLevel = a.y < b.y + b.height && b.y < a.y + a.height;
  const reaches = [reach(left, right), reach(right, left)] as const;
  const distance = areLevel ? reaches[0] + reaches[1] : Math.max(...reaches);
  return [[left.line, right.line, distance + GAP]];
}

/** A state holds its own arrows and any labels inside it, and keeps clear of the other arrows. */
function barRules(bar: Bar, lanes: readonly Lane[]): Rule[] {
  const { state, head, bottom, left, right } = bar;
  const isOwn = (lane: Lane): boolean => touches(lane, state);
  const firstOwn = lanes.findIndex(isOwn);
  const lastOwn = lanes.findLastIndex(isOwn);
  return lanes.flatMap((lane, index): Rule[] => {
    const { line, label } = lane;
    /** How far the lane reaches to each side, between the bar's top and this height. */
    const reach = (end: number): number =>
      head.y < label.y + label.height && label.y < end ? label.width / 2 : 0;
    const distance = reach(bottom) + GAP;
    if (passes(lane, state, bar) && index < firstOwn) return [[line, left, distance]];
    if (passes(lane, state, bar) && index > lastOwn && lastOwn >= 0)
      return [[right, line, distance]];
    if (!isOwn(lane)) return [];
    const inset = Math.max(INSET, reach(bottom) + PADDING);
    const headEnd = head.y + head.height;
    const pastHead = runsBy(lane, head.y, headEnd) ? head.width + reach(headEnd) : 0;
    return [
      [left, line, Math.max(inset, pastHead)],
      [line, right, inset],
    ];
  });
}

/** A state that no arrow touches stands to the left of those that pass it inside its parent. */
function loneRules(bar: Bar, lanes: readonly Lane[]): Rule[] {
  const { state, right } = bar;
  if (lanes.some((lane) => touches(lane, state))) return [];
  const inside = lanes.filter((lane) => passes(lane, state, bar) && touches(lane, state.parent!));
  return inside.map(({ line }) => [right, line, GAP]);
}

/** States that share a row stand in the order of their arrows. */
function rowRules(bar: Bar, bars: readonly Bar[], lanes: readonly Lane[]): Rule[] {
  const firstLane = ({ state }: Bar): number => lanes.findIndex((lane) => touches(lane, state));
  const beside = bars.filter(({ head }) => head.y === bar.head.y);
  const toTheRight = beside.filter((other) => firstLane(other) > firstLane(bar));
  return toTheRight.map(({ left }) => [bar.right, left, GAP]);
}

/** Every rule of a chart. `lanes` are in their order from left to right. */
export function rulesFor(bars: readonly Bar[], lanes: readonly Lane[], page: Sides): Rule[] {
  const forBars = bars.flatMap((bar): Rule[] => {
    const parent = bars.find(({ state }) => state === bar.state.parent);
    const margin = parent ? PADDING : 1;
    return [
      [(parent ?? page).left, bar.left, margin],
      [bar.left, bar.right, bar.head.width],
      [bar.right, (parent ?? page).right, margin],
      ...barRules(bar, lanes),
      ...loneRules(bar, lanes),
      ...rowRules(bar, bars, lanes),
    ];
  });
  const forLanes = lanes.flatMap((lane, index): Rule[] => [
    [page.left, lane.line, lane.label.width / 2],
    [lane.line, page.right, lane.label.width / 2],
    ...lanes.slice(index + 1).flatMap((other) => laneRules(lane, other)),
  ]);
  return [...forBars, ...forLanes];
}
