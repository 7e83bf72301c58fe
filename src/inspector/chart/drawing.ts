// A laid-out chart as SVG, in plain data: the inspector makes DOM of it, and the docs a file.
import type { AnyStateNode } from "xstate";
import type { Attributes } from "../../shared/dom.ts";
import { hasChildren, type Transition } from "./graph.ts";
import { type Line, transitionText } from "./labels.ts";
import type { Box, Layout, PlacedArrow, PlacedState } from "./layout.ts";
import { LINE, PADDING } from "./rows.ts";

export interface Figure {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly (Figure | string)[];
  /** What it stands for, and lights up with. */
  readonly state?: AnyStateNode;
  readonly transitions?: readonly Transition[];
}

export function figure(
  tag: string,
  attributes: Attributes,
  ...children: (Figure | string)[]
): Figure {
  return { tag, attributes, children };
}

function textLines(lines: readonly Line[], x: number, top: number): Figure[] {
  return lines.map((line, row) => {
    const words = line.flatMap(({ text, transitions }) => {
      const style: Attributes = transitions[0]?.eventType === "" ? { class: "eventless" } : {};
      return [" ", { ...figure("tspan", style, text), transitions }];
    });
    return figure("text", { x, y: top + (row + 1) * LINE - 3 }, ...words.slice(1));
  });
}

const tooltip = (transitions: Iterable<Transition>): Figure =>
  figure("title", {}, [...transitions].map(transitionText).join("\n"));

/** A history state is a signpost that the machine never rests in, so it has no `data-state`. */
function historyFigure(state: AnyStateNode, box: Box): Figure {
  return figure(
    "g",
    { class: "history" },
    figure("title", {}, `Back to where ${state.parent!.key} left off`),
    figure("rect", { ...box, rx: box.height / 2 }),
    figure("text", { x: box.x + box.width / 2, y: box.y + 16 }, state.key),
  );
}

function stateFigure({ state, box, head }: PlacedState): Figure {
  if (state.type === "history") return historyFigure(state, box);
  const { key } = state;
  const style = hasChildren(state) ? "state parent" : "state";
  const isInitial = state.parent?.initial.target.includes(state);
  const inner = new Set(head.lines.flat().flatMap(({ transitions }) => transitions));
  const x = box.x + PADDING;
  const drawn = figure(
    "g",
    { class: style, "data-state": key, role: "group", "aria-label": key },
    ...(inner.size > 0 ? [tooltip(inner)] : []),
    figure("rect", { ...box, rx: 8 }),
    ...(isInitial ? [figure("circle", { class: "initial", cx: x + 3, cy: box.y + 12, r: 3 })] : []),
    figure("text", { class: "name", x: x + (isInitial ? 11 : 0), y: box.y + 16.5 }, key),
    ...textLines(head.lines, box.x + head.indent[0], box.y + head.indent[1]),
  );
  return { ...drawn, state };
}

function arrowFigure({ source, target, transitions, label, x, from, to }: PlacedArrow): Figure {
  const line = `M${x} ${Math.min(from, to)}V${label.y}m0 ${label.height}V${Math.max(from, to)}`;
  const tip = `M${x} ${to}l3.2 ${from < to ? -7 : 7}h-6.4Z`;
  const drawn = figure(
    "g",
    { class: "arrow", role: "group", "aria-label": `From ${source.key} to ${target.key}` },
    tooltip(transitions),
    figure("path", { class: "line", d: line }),
    figure("path", { class: "tip", d: tip }),
    ...textLines(label.lines, x, label.y + 1),
  );
  return { ...drawn, transitions };
}

export function drawChart({ width, height, states, arrows }: Layout): Figure {
  // Arrows run over the states that hold others, and behind the rest.
  const parents = states.filter(({ state }) => hasChildren(state)).map(stateFigure);
  const leaves = states.filter(({ state }) => !hasChildren(state)).map(stateFigure);
  const attributes = { class: "statechart", viewBox: `0 0 ${width} ${height}`, width, height };
  return figure("svg", attributes, ...parents, ...arrows.map(arrowFigure), ...leaves);
}
