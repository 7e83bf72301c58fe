import { Graph, layout } from "@dagrejs/dagre";
import type { AnyStateNode } from "xstate";
import {
  type Arrow,
  arrowsFrom,
  flowed,
  hasChildren,
  lengthOf,
  type Line,
  stacked,
  statesIn,
  transitionsOf,
} from "./chart.ts";
import { type Box, boxOf, clipped, type Point } from "./geometry.ts";

/** Text is monospaced, so it can be measured without a browser. styles/chart.css has the font sizes that go with these. */
export const LINE = 13;
export const TITLE = 24;
export const PADDING = 7;
const CHARACTER = 6.7;
const TITLE_CHARACTER = 8;

export const ATTEMPTS = 6;

export interface PlacedState {
  readonly state: AnyStateNode;
  readonly box: Box;
  /** Where its name goes, over the transitions that stay in it. For a state without children, that is its box. */
  readonly head: Box;
  readonly lines: readonly Line[];
}

export interface PlacedArrow extends Arrow {
  readonly label: Box;
  readonly lines: readonly Line[];
  /** From the source to the label, and from the label to the target. */
  readonly legs: readonly [Point[], Point[]];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
}

type Size = Pick<Box, "width" | "height">;

/** How many characters go on a line: of a label, of a state, and of a state with children. */
const COLUMNS = {
  narrow: { label: 12, leaf: 24, parent: 50 },
  wide: { label: 20, leaf: 35, parent: 64 },
};

const widthOf = (lines: readonly Line[]): number => Math.max(0, ...lines.map(lengthOf)) * CHARACTER;
const headOf = (state: AnyStateNode): string =>
  hasChildren(state) ? `head of ${state.id}` : state.id;

function headSize(state: AnyStateNode, lines: readonly Line[]): Size {
  const width = Math.max(widthOf(lines), (state.key.length + 2) * TITLE_CHARACTER) + 2 * PADDING;
  return { width, height: TITLE + (lines.length > 0 ? lines.length * LINE + 4 : 2) };
}

/** Unseen edges keep a parent's head above its children, and its history and ports below them, next to the border. */
function stackInside(
  graph: InstanceType<typeof Graph>,
  parent: AnyStateNode,
  ports: readonly string[],
  isMirrored: boolean,
): void {
  const children = Object.values(parent.states);
  const [histories, ordinary] = [
    children.filter(({ type }) => type === "history"),
    children.filter(({ type }) => type !== "history"),
  ];
  for (const child of ordinary) {
    const isTopmost = child === ordinary[0] || graph.inEdges(headOf(child)).length === 0;
    if (isTopmost) graph.setEdge(headOf(parent), headOf(child), {});
  }
  const exits = [...histories.map(headOf), ...ports];
  for (const id of isMirrored ? exits : exits.reverse())
    graph.setEdge(headOf(ordinary.at(-1)!), id, {});
}

/**
 * Places a machine's states and arrows with dagre. Labels are nodes of its graph, so nothing overlaps them.
 * It can't join an edge to a state with children, so such an edge goes to a port inside, and is cut at the border.
 * How many arrows cross depends on the order that dagre is given them in, and each of the `ATTEMPTS` has its own.
 */
export function layOut(root: AnyStateNode, isNarrow: boolean, attempt: number): Layout {
  const columns = COLUMNS[isNarrow ? "narrow" : "wide"];
  const all = [...(transitionsOf(root).length > 0 ? [root] : []), ...statesIn(root)];
  const graph = new Graph({ compound: true }).setGraph({
    nodesep: 10,
    edgesep: 10,
    ranksep: 10,
    marginx: 2,
    marginy: 2,
  });
  const ports: { id: string; state: AnyStateNode }[] = [];

  function add(id: string, size: Size | object, parent?: AnyStateNode): string {
    graph.setNode(id, size);
    if (parent && all.includes(parent)) graph.setParent(id, parent.id);
    return id;
  }

  function endAt(state: AnyStateNode): string {
    if (!hasChildren(state)) return state.id;
    ports.push({ id: add(`port ${ports.length}`, { width: 1, height: 1 }, state), state });
    return ports.at(-1)!.id;
  }

  const states = all.map((state) => {
    const lines = flowed(
      transitionsOf(state).filter(({ target }) => !target),
      hasChildren(state) ? columns.parent : columns.leaf,
    );
    if (hasChildren(state)) add(state.id, {}, state.parent);
    add(headOf(state), headSize(state, lines), hasChildren(state) ? state : state.parent);
    return { state, lines };
  });

  const given = all.flatMap(arrowsFrom);
  const byLength = given.toSorted(
    (a, b) => Math.abs(a.target.order - a.source.order) - Math.abs(b.target.order - b.source.order),
  );
  const arrows = [given, byLength, byLength.toReversed()][attempt >> 1]!.map((arrow, index) => {
    const { source, target } = arrow;
    const lines = stacked(arrow.transitions, columns.label);
    const id = add(
      `label ${index}`,
      { width: widthOf(lines) + 4, height: lines.length * LINE + 4 },
      source.parent,
    );
    // Every edge is given downwards, so that states stand in the order of their definition. A label keeps near its source.
    const isUpward = target.order < source.order;
    const [from, to] = [endAt(source), endAt(target)];
    const edges = isUpward
      ? [
          { v: id, w: from },
          { v: to, w: id },
        ]
      : [
          { v: from, w: id },
          { v: id, w: to },
        ];
    edges.forEach((edge, leg) =>
      graph.setEdge(edge, { weight: target.order === source.order + 1 ? 8 : 2 - leg }),
    );
    return { arrow, id, lines, edges, isUpward };
  });

  for (const parent of all.filter(hasChildren)) {
    stackInside(
      graph,
      parent,
      ports.filter(({ state }) => state === parent).map(({ id }) => id),
      attempt % 2 === 1,
    );
  }
  // Left to itself, dagre starts from its last layout.
  layout(graph, { useDynamic: false });

  const placeOf = (id: string): Box => boxOf(graph.node(id));
  return {
    width: Math.ceil(graph.graph().width),
    height: Math.ceil(graph.graph().height),
    states: states.map(({ state, lines }) => {
      const box = placeOf(state.id);
      return { state, lines, box, head: { ...placeOf(headOf(state)), x: box.x } };
    }),
    arrows: arrows.map(({ arrow, id, lines, edges, isUpward }) => {
      const [out, into] = edges.map((edge): Point[] =>
        isUpward ? graph.edge(edge).points.toReversed() : graph.edge(edge).points,
      );
      const legs = [
        clipped(out!, placeOf(arrow.source.id)),
        clipped(into!.toReversed(), placeOf(arrow.target.id)).reverse(),
      ] as const;
      return { ...arrow, lines, label: placeOf(id), legs };
    }),
  };
}
