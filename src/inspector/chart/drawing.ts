// A laid-out chart as SVG, in plain data: the inspector makes DOM of it, and svg.ts a file.
import type { AnyStateNode } from "xstate";
import type { Attributes } from "../../shared/dom.ts";
import { isFolded, originalOf } from "./brief.ts";
import { hasChildren, isRegion, type Transition } from "./graph.ts";
import type { Line } from "./labels.ts";
import type { Box, Layout, PlacedArrow, PlacedState } from "./layout.ts";
import { actionsOf, transitionText } from "./names.ts";
import { LINE, PADDING, TITLE_LINE } from "./rows.ts";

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

/** A tooltip, if there is anything to say. */
function tooltip(lines: readonly string[]): Figure[] {
  return lines.length > 0 ? [figure("title", {}, lines.join("\n"))] : [];
}

function titleLines(title: readonly string[], attributes: Attributes, top: number): Figure[] {
  return title.map((line, row) =>
    figure("text", { ...attributes, y: top + 16.5 + row * TITLE_LINE }, line),
  );
}

/** The machine never rests in a history state, so that has no `data-state`. */
function historyFigure({ state, box, head }: PlacedState): Figure {
  return figure(
    "g",
    { class: "history" },
    ...tooltip([`Back to where ${state.parent!.key} left off`]),
    figure("rect", { ...box, rx: 12 }),
    ...titleLines(head.title, { x: box.x + box.width / 2 }, box.y),
  );
}

/** A final state has a second outline inside the first. */
function outlines(state: AnyStateNode, box: Box): Figure[] {
  const { x, y, width, height } = box;
  const inner = { x: x + 2.5, y: y + 2.5, width: width - 5, height: height - 5, rx: 5.5 };
  const outer = figure("rect", { ...box, rx: 8 });
  return state.type === "final" ? [outer, figure("rect", { class: "final", ...inner })] : [outer];
}

/** What a folded state holds. */
function foldedNames(state: AnyStateNode): string[] {
  return isFolded(state) ? [`Folded: ${Object.keys(originalOf(state).states).join(", ")}`] : [];
}

function stateFigure(placed: PlacedState): Figure {
  const { state, box, head } = placed;
  if (state.type === "history") return historyFigure(placed);
  const classes = ["state", hasChildren(state) && "parent", isRegion(state) && "region"];
  const { parent } = originalOf(state);
  const isInitial =
    parent?.type === "compound" && parent.initial.target.includes(originalOf(state));
  const inner = new Set(head.lines.flat().flatMap(({ transitions }) => transitions));
  const x = box.x + PADDING;
  const drawn = figure(
    "g",
    {
      class: classes.filter(Boolean).join(" "),
      "data-state": state.key,
      role: "group",
      "aria-label": state.key,
    },
    ...tooltip([...foldedNames(state), ...actionsOf(state), ...[...inner].map(transitionText)]),
    ...outlines(state, box),
    ...(isInitial ? [figure("circle", { class: "initial", cx: x + 3, cy: box.y + 12, r: 3 })] : []),
    ...titleLines(head.title, { class: "name", x: x + (isInitial ? 11 : 0) }, box.y),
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
    ...tooltip(transitions.map(transitionText)),
    figure("path", { class: "line", d: line }),
    figure("path", { class: "tip", d: tip }),
    ...textLines(label.lines, x, label.y + 1),
  );
  return { ...drawn, transitions };
}

/** Dots show where an arrow runs behind a state. Without them it would seem to start or end there. */
function hiddenLines(arrows: readonly PlacedArrow[]): Figure[] {
  const parts = arrows.flatMap(({ x, behind }) =>
    behind.map(({ y, height }) => `M${x} ${y}v${height}`),
  );
  return parts.length > 0 ? [figure("path", { class: "behind", d: parts.join("") })] : [];
}

export function drawChart({ width, height, states, arrows }: Layout): Figure {
  // Arrows run over the states that hold others, and behind the rest.
  const parents = states.filter(({ state }) => hasChildren(state)).map(stateFigure);
  const leaves = states.filter(({ state }) => !hasChildren(state)).map(stateFigure);
  const attributes = { class: "statechart", viewBox: `0 0 ${width} ${height}`, width, height };
  return figure(
    "svg",
    attributes,
    ...parents,
    ...arrows.map(arrowFigure),
    ...leaves,
    ...hiddenLines(arrows),
  );
}
