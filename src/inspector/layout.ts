import { Graph, layout } from "@dagrejs/dagre";
import type { AnyStateNode } from "xstate";
import { type Arrow, arrowsFrom, lengthOf, type Line, linesOf, statesIn, transitionsOf } from "./chart.ts";
import { type Box, boxOf, clipped, type Point } from "./geometry.ts";

/** Text is monospaced, so it can be measured without a browser. styles/chart.css has the font sizes that go with these. */
export const LINE = 13;
export const TITLE = 24;
export const PADDING = 7;
const CHARACTER = 6.7;
const TITLE_CHARACTER = 8;

export interface PlacedState {
  readonly state: AnyStateNode;
  readonly box: Box;
  /** Where its name goes, over the transitions that stay in it. For a state without children, that is its whole box. */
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

const widthOf = (lines: readonly Line[]): number => Math.max(0, ...lines.map(lengthOf)) * CHARACTER;
const hasChildren = (state: AnyStateNode): boolean => Object.keys(state.states).length > 0;
const lineage = (state?: AnyStateNode): AnyStateNode[] => (state ? [state, ...lineage(state.parent)] : []);

function headSize(state: AnyStateNode, lines: readonly Line[]): Size {
  if (state.type === "history") return { width: 26, height: 26 };
  const width = Math.max(widthOf(lines), (state.key.length + 3) * TITLE_CHARACTER) + 2 * PADDING;
  return { width, height: TITLE + (lines.length > 0 ? lines.length * LINE + PADDING : 2) };
}

/**
 * Places a machine's states and arrows. Labels are nodes of the graph, so nothing overlaps them.
 * Dagre can't join an edge to a state with children, so such an edge goes to the state's head and is cut at its border.
 */
export function layOut(root: AnyStateNode, isNarrow: boolean): Layout {
  const all = [...(transitionsOf(root).length > 0 ? [root] : []), ...statesIn(root)];
  const graph = new Graph({ compound: true, multigraph: true });
  graph.setGraph({ nodesep: 10, edgesep: 8, ranksep: 8, marginx: 2, marginy: 2 });
  const [headOf, frameOf] = [(state: AnyStateNode) => `head ${state.id}`, (state: AnyStateNode) => `frame ${state.id}`];
  const add = (id: string, size: Size | object, parent?: AnyStateNode): void => {
    graph.setNode(id, size);
    if (parent && all.includes(parent)) graph.setParent(id, frameOf(parent));
  };

  const states = all.map((state) => {
    const lines = linesOf(transitionsOf(state).filter(({ target }) => !target), 20);
    if (hasChildren(state)) add(frameOf(state), {}, state.parent);
    add(headOf(state), headSize(state, lines), hasChildren(state) ? state : state.parent);
    return { state, lines };
  });

  const arrows = all.flatMap(arrowsFrom).map((arrow, index) => {
    const { source, target } = arrow;
    const [id, lines] = [`label ${index}`, linesOf(arrow.transitions, isNarrow ? 12 : 20)];
    const parent = lineage(source.parent ?? source).find((state) => lineage(target.parent ?? target).includes(state));
    add(id, { width: widthOf(lines) + 4, height: lines.length * LINE + 4 }, parent);
    // Every edge is given downwards, so that states stand in the order of their definition.
    const isUpward = target.order < source.order;
    const [upper, lower] = isUpward ? [target, source] : [source, target];
    const edges = [{ v: headOf(upper), w: id, name: "upper" }, { v: id, w: headOf(lower), name: "lower" }];
    for (const edge of edges) graph.setEdge(edge, { weight: Math.abs(source.order - target.order) === 1 && !isUpward ? 8 : 1 });
    return { arrow, id, lines, edges, isUpward };
  });

  layout(graph);

  const frame = (state: AnyStateNode): Box => boxOf(graph.node(hasChildren(state) ? frameOf(state) : headOf(state)));
  return {
    width: Math.ceil(graph.graph().width),
    height: Math.ceil(graph.graph().height),
    states: states.map(({ state, lines }) => ({ state, lines, box: frame(state), head: boxOf(graph.node(headOf(state))) })),
    arrows: arrows.map(({ arrow, id, lines, edges, isUpward }) => {
      const [upper, lower] = edges.map((edge): Point[] => graph.edge(edge).points) as [Point[], Point[]];
      const [out, into] = isUpward ? [lower.toReversed(), upper] : [upper, lower.toReversed()];
      const legs = [clipped(out, frame(arrow.source)), clipped(into, frame(arrow.target)).toReversed()] as const;
      return { ...arrow, lines, label: boxOf(graph.node(id)), legs };
    }),
  };
}
