// A machine's chart as the text of an SVG file.
import type { AnyStateMachine } from "xstate";
import { drawChart, type Figure, figure } from "./drawing.ts";
import { layoutsOf } from "./layout.ts";
import { chartCss, type Colour } from "./styles.ts";

const MARGIN = 16;

/** The picture has its own background, so it can be read on a page of any colour. */
const COLOURS: Readonly<Record<Colour, { light: string; dark: string }>> = {
  paper: { light: "#f6f1e7", dark: "#23252e" },
  tint: { light: "#ece7de", dark: "#2d2f37" },
  card: { light: "#faf7f1", dark: "#1d1f28" },
  ink: { light: "#2a2833", dark: "#f0ebe0" },
  quiet: { light: "#56535a", dark: "#c4c0b9" },
  line: { light: "#c4bfb9", dark: "#55565a" },
};

function styleSheet(): string {
  const light = chartCss((colour) => COLOURS[colour].light);
  const dark = chartCss((colour) => COLOURS[colour].dark);
  return `${light}@media (prefers-color-scheme: dark) {${dark}}\n`;
}

/** Characters that XML has no way to write: most control codes, and half of a surrogate pair. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(text: string): string {
  return text
    .replace(NOT_XML, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markup(node: Figure | string): string {
  if (typeof node === "string") return escaped(node);
  const { tag, attributes, children } = node;
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escaped(`${value}`)}"`,
  );
  const separator = tag === "svg" ? "\n" : "";
  return `<${tag}${written.join("")}>${children.map(markup).join(separator)}</${tag}>`;
}

/** The picture of any XState 5 machine, as an SVG file that needs nothing else. */
export function toChartSvg(machine: AnyStateMachine): string {
  if (!machine?.root?.states) {
    throw new TypeError("toChartSvg needs a machine, as XState 5's createMachine() returns it.");
  }
  const layout = layoutsOf(machine.root, Infinity)[0]!;
  const chart = drawChart(layout);
  const size = { width: layout.width + 2 * MARGIN, height: layout.height + 2 * MARGIN };
  const viewBox = `${-MARGIN} ${-MARGIN} ${size.width} ${size.height}`;
  const file = figure(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...chart.attributes, viewBox, ...size },
    figure("title", {}, `Statechart: ${machine.id}`),
    figure("style", {}, styleSheet()),
    figure("rect", { class: "paper", x: -MARGIN, y: -MARGIN, ...size, rx: 14 }),
    ...chart.children,
  );
  return `${markup(file)}\n`;
}
