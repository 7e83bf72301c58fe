// The look of a chart. It is a function, because a file needs plain colours, which every viewer
// reads, and the inspector needs custom properties, which follow the page's theme.

export type Colour = "paper" | "tint" | "card" | "ink" | "quiet" | "line";

/**
 * The chart's style sheet. rows.ts measures text at these font sizes.
 * Every selector starts with `.statechart`, so an inline SVG doesn't restyle the page around it.
 */
export function chartCss(valueOf: (colour: Colour) => string): string {
  const font = "ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace";
  return `
.statechart { fill: ${valueOf("quiet")}; font: 11px ${font}; direction: ltr; }
.statechart .paper { fill: ${valueOf("paper")}; }
.statechart .name { fill: ${valueOf("ink")}; font-size: 13px; font-weight: 700; }
.statechart .initial { fill: ${valueOf("ink")}; }
.statechart .eventless { font-style: italic; }
.statechart .state rect, .statechart .history rect { fill: ${valueOf("card")}; stroke: ${valueOf("quiet")}; }
.statechart .history rect { stroke-dasharray: 3 2; }
.statechart .state.parent rect { fill: ${valueOf("tint")}; stroke: ${valueOf("line")}; }
.statechart .state.region rect { stroke: ${valueOf("quiet")}; stroke-dasharray: 6 4; }
.statechart .behind { stroke: ${valueOf("quiet")}; stroke-dasharray: 1 3; }
.statechart .arrow, .statechart .history { text-anchor: middle; }
.statechart .line { fill: none; stroke: ${valueOf("quiet")}; }
`;
}
