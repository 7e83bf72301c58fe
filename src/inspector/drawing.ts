// A laid-out chart as SVG, in plain data: the inspector makes DOM of it, and the docs a file.
import type { AnyStateNode } from "xstate";
import { hasChildren, type Line, SEPARATOR, transitionText } from "./chart.ts";
import type { Attributes } from "../shared/dom.ts";
import { type Box, pathData, rounded, tipData } from "./geometry.ts";
import {
  ATTEMPTS,
  type Layout,
  layOut,
  LINE,
  PADDING,
  type PlacedArrow,
  type PlacedState,
  TITLE,
} from "./layout.ts";
import { straightened } from "./straighten.ts";
import type { Transition } from "./trace.ts";

export interface Figure {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly (Figure | string)[];
  /** What it stands for, and lights up with. */
  readonly subjects?: readonly (Transition | AnyStateNode)[];
}

function figure(tag: string, attributes: Attributes, ...children: (Figure | string)[]): Figure {
  const entries = Object.entries(attributes).map(([name, value]) => [
    name,
    typeof value === "number" ? rounded(value) : value,
  ]);
  return { tag, attributes: Object.fromEntries(entries), children };
}

function textLines(lines: readonly Line[], x: number, top: number): Figure[] {
  return lines.map((line, row) => {
    const phrases = line.flatMap(({ text, transition }) => [
      SEPARATOR,
      {
        ...figure("tspan", transition.eventType ? {} : { class: "eventless" }, text),
        subjects: [transition],
      },
    ]);
    return figure("text", { x, y: top + (row + 1) * LINE - 3 }, ...phrases.slice(1));
  });
}

const tooltip = (transitions: Iterable<Transition>): Figure =>
  figure("title", {}, [...transitions].map(transitionText).join("\n"));
const middleOf = ({ x, width }: Box): number => x + width / 2;

/** A history state is a signpost that the machine never rests in, so it has no `data-state`. */
function historyFigure({ state, box }: PlacedState): Figure {
  return figure(
    "g",
    { class: "history" },
    figure("title", {}, `Back to where ${state.parent!.key} left off`),
    figure("rect", { ...box, rx: box.height / 2 }),
    figure("text", { x: middleOf(box), y: box.y + 17 }, state.key),
  );
}

function stateFigure({ state, box, head, lines }: PlacedState): Figure {
  const isInitial = state.parent?.initial.target.includes(state);
  const own = new Set(lines.flat().map(({ transition }) => transition));
  const drawn = figure(
    "g",
    {
      class: hasChildren(state) ? "state parent" : "state",
      "data-state": state.key,
      role: "group",
      "aria-label": state.key,
    },
    ...(own.size > 0 ? [tooltip(own)] : []),
    figure("rect", { ...box, rx: 8 }),
    ...(isInitial
      ? [figure("circle", { class: "initial", cx: head.x + PADDING + 3, cy: head.y + 13, r: 3 })]
      : []),
    figure(
      "text",
      { class: "name", x: head.x + PADDING + (isInitial ? 11 : 0), y: head.y + 17.5 },
      state.key,
    ),
    ...textLines(lines, head.x + PADDING, head.y + TITLE),
  );
  return { ...drawn, subjects: [state] };
}

function arrowFigure({ source, target, transitions, label, lines, legs }: PlacedArrow): Figure {
  const drawn = figure(
    "g",
    { class: "arrow", role: "group", "aria-label": `From ${source.key} to ${target.key}` },
    tooltip(transitions),
    figure("path", { class: "line", d: legs.map(pathData).join("") }),
    figure("path", { class: "tip", d: tipData(legs[1]) }),
    ...textLines(lines, middleOf(label), label.y + 2),
  );
  return { ...drawn, subjects: transitions };
}

/** The first layout that can be straightened, or else the narrowest with its bends. */
export function bestLayout(root: AnyStateNode, isNarrow: boolean): Layout {
  const bent: Layout[] = [];
  while (bent.length < ATTEMPTS) {
    bent.push(layOut(root, isNarrow, bent.length));
    const straight = straightened(bent.at(-1)!);
    if (straight) return straight;
  }
  return bent.sort((a, b) => a.width - b.width)[0]!;
}

/** The statechart of a machine's root state. The narrow one is taller, for a phone. */
export function drawChart(root: AnyStateNode, isNarrow: boolean): Figure {
  const { width, height, states, arrows } = bestLayout(root, isNarrow);
  const leaves = states.filter(({ state }) => !hasChildren(state));
  return figure(
    "svg",
    { class: "statechart", viewBox: `0 0 ${width} ${height}`, width, height },
    ...states.filter(({ state }) => hasChildren(state)).map(stateFigure),
    ...arrows.map(arrowFigure),
    ...leaves.map((placed) =>
      placed.state.type === "history" ? historyFigure(placed) : stateFigure(placed),
    ),
  );
}
