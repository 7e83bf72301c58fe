// What it costs to draw a chart: as a file in Node, and in the inspector.
import * as esbuild from "esbuild";
import { toChartSvg } from "../../dist/lib/inspector.js";
import { chartSetup, machine } from "../../dist/lib/machine.js";
import { cpuSeconds, heading, median, row, ROUNDS } from "./measure.ts";

const MOVES = 100;

/** Extra states in a ring. Each also has `jumps` arrows to states far along it. */
function ringOf(count, jumps) {
  const stateAt = (index) => {
    const targets = Array.from({ length: jumps + 1 }, (_, jump) => [
      `go${jump}`,
      `s${(index * (6 * jump + 1) + 1) % count}`,
    ]);
    return [`s${index}`, { on: Object.fromEntries(targets) }];
  };
  return Object.fromEntries(Array.from({ length: count }, (_, index) => stateAt(index)));
}

/** The game's own chart has 10 states, and these are added to it. */
const CHARTS = {
  "The game's own": {},
  "50 states in a ring": ringOf(40, 0),
  "50 states, three arrows from each": ringOf(40, 2),
  "200 states, three arrows from each": ringOf(190, 2),
};

const PAGE = `
  import "../../dist/lib/element.js";
  import "../../dist/lib/inspector.js";
  import { chartSetup, machine } from "../../dist/lib/machine.js";

  const game = document.querySelector("falling-blocks");
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.show = (extra) => {
    const states = { ...machine.config.states, ...extra };
    game.machine = chartSetup.createMachine({ ...machine.config, states });
    return drawn();
  };
  window.move = async () => {
    for (let count = 0; count < ${MOVES}; count++) {
      game.input(count % 2 ? "left" : "right");
      await drawn();
    }
  };`;

/** Each round has a new machine, as each edit in the lessons has. */
function fileMs(extra) {
  const states = { ...machine.config.states, ...extra };
  const charts = Array.from({ length: ROUNDS }, () =>
    chartSetup.createMachine({ ...machine.config, states }),
  );
  return 1000 * median(charts.map((chart) => cpuSeconds(() => toChartSvg(chart))));
}

export async function benchCharts({ visit }) {
  const stdin = { contents: PAGE, resolveDir: import.meta.dirname };
  const script = (await esbuild.build({ stdin, bundle: true, write: false, logLevel: "error" }))
    .outputFiles[0].text;
  const html = `<falling-blocks id="game" autofocus></falling-blocks>
    <falling-blocks-inspector for="game"></falling-blocks-inspector>`;
  heading("Chart, CPU ms", "toChartSvg", "New machine in the inspector", "A move with it");
  for (const [name, extra] of Object.entries(CHARTS)) {
    const inPage = await visit({ script, html }, async ({ page, cpuMs }) => [
      await cpuMs(() => page.evaluate(`show(${JSON.stringify(extra)})`)),
      (await cpuMs(() => page.evaluate("move()"))) / MOVES,
    ]);
    row(name, fileMs(extra), ...inPage);
  }
}
