// `npm run docs:chart` draws the pictures of the two statecharts from the machines themselves.
import { writeFileSync } from "node:fs";
import { createPresenceChart, type PresenceOwner } from "../../src/element/presence.ts";
import { toChartSvg } from "../../src/inspector/chart/svg.ts";
import { machine } from "../../src/machine/index.ts";

// A picture needs only the names of the actions and guards, and the chart has those.
const presenceChart = createPresenceChart({} as PresenceOwner);

const CHARTS = { "chart.svg": machine, "presence.svg": presenceChart };

export const PICTURES = Object.entries(CHARTS).map(([name, chart]) => ({
  name,
  file: new URL(`../images/${name}`, import.meta.url),
  draw: () => toChartSvg(chart),
}));

if (process.argv[1] === import.meta.filename) {
  for (const { file, draw } of PICTURES) writeFileSync(file, draw());
}
