// A laid-out chart as SVG, in plain data: the inspector makes DOM of it, and the docs a file.
import type { AnyStateNode } from "xstate";
import { type Line, transitionText } from "./chart.ts";
import type { Attributes } from "./dom.ts";
import { type Box, pathData, rounded, tipData } from "./geometry.ts";
import { layOut, LINE, PADDING, type PlacedArrow, type PlacedState, TITLE } from "./layout.ts";
import type { Transition } from "./trace.ts";

export interface Figure {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly (Figure | string)[];
  /** What it stands for, and lights up with. */
  readonly subjects?: readonly (Transition | AnyStateNode)[];
}

function figure(tag: string, attributes: Attributes, ...children: (Figure | string)[]): Figure {
  const entries = Object.entries(attributes).map(([name, value]) => [name, typeof value === "number" ? rounded(value) : value]);
  return { tag, attributes: Object.fromEntries(entries), children };
}

function textLines(lines: readonly Line[], x: number, top: number): Figure[] {
  return lines.map((line, row) => {
    const phrases = line.map(({ text, transition }, index) => ({
      ...figure("tspan", transition.eventType ? {} : { class: "eventless" }, index > 0 ? ` ${text}` : text),
      subjects: [transition],
    }));
    return figure("text", { x, y: top + (row + 1) * LINE - 3 }, ...phrases);
  });
}

const tooltip = (transitions: Iterable<Transition>): Figure => figure("title", {}, [...transitions].map(transitionText).join("\n"));
const middleOf = ({ x, width }: Box): number => x + width / 2;

function historyFigure({ state, box }: PlacedState): Figure {
  const [cx, cy] = [middleOf(box), box.y + box.height / 2];
  return figure(
    "g", { class: "history" },
    figure("title", {}, `${state.key}: back to where ${state.parent!.key} left off`),
    figure("circle", { cx, cy, r: box.width / 2 }),
    figure("text", { class: "name", x: cx, y: cy + 4.5 }, state.history === "deep" ? "H*" : "H"),
  );
}

function stateFigure({ state, box, head, lines }: PlacedState): Figure {
  const isInitial = state.parent?.initial.target.includes(state);
  const own = new Set(lines.flat().map(({ transition }) => transition));
  const attributes = { class: head.width < box.width ? "state parent" : "state", "data-state": state.key, role: "group", "aria-label": state.key };
  const drawn = figure(
    "g", attributes,
    ...(own.size > 0 ? [tooltip(own)] : []),
    figure("rect", { ...box, rx: 8 }),
    ...(isInitial ? [figure("circle", { class: "initial", cx: head.x + PADDING + 3, cy: head.y + 13, r: 3 })] : []),
    figure("text", { class: "name", x: head.x + PADDING + (isInitial ? 11 : 0), y: head.y + 17.5 }, state.key),
    ...textLines(lines, head.x + PADDING, head.y + TITLE),
  );
  return { ...drawn, subjects: [state] };
}

function arrowFigure({ source, target, transitions, label, lines, legs }: PlacedArrow): Figure {
  const drawn = figure(
    "g", { class: "arrow", role: "group", "aria-label": `From ${source.key} to ${target.key}` },
    tooltip(transitions),
    figure("path", { class: "line", d: legs.map(pathData).join("") }),
    figure("path", { class: "tip", d: tipData(legs[1]) }),
    ...textLines(lines, middleOf(label), label.y + 2),
  );
  return { ...drawn, subjects: transitions };
}

/** The statechart of a machine's root state. The narrow one is taller, for a phone. */
export function drawChart(root: AnyStateNode, isNarrow: boolean): Figure {
  const { width, height, states, arrows } = layOut(root, isNarrow);
  return figure(
    "svg", { class: "statechart", viewBox: `0 0 ${width} ${height}`, width, height },
    ...states.map((placed) => (placed.state.type === "history" ? historyFigure(placed) : stateFigure(placed))),
    ...arrows.map(arrowFigure),
  );
}
