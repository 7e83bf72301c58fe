// What the inspector costs in a long game: to attach, to seek, and for each event of live play.
import { readFileSync } from "node:fs";
import { botRecording } from "../support/bot.ts";
import { ourScript } from "./browser.ts";
import { benchCharts } from "./charts.ts";
import { heading, median, row } from "./measure.ts";

const SEEKS = 200;

/** Runs in the page. Each time is taken up to the end of layout, and so has the game's own board in it. */
const MEASURE = `async (recording) => {
  const game = document.querySelector("falling-blocks");
  const inspector = document.createElement("falling-blocks-inspector");
  async function timed(action) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    action();
    await null;
    inspector.offsetHeight;
    return performance.now() - start;
  }
  inspector.setAttribute("for", "game");
  const load = await timed(() => game.load(recording));
  const attach = await timed(() => game.after(inspector));
  const timeline = inspector.shadowRoot.querySelector("[part=timeline]");
  const reading = performance.now();
  while (timeline.disabled) await new Promise((done) => setTimeout(done, 10));
  const read = performance.now() - reading;
  const seek = (index) => timed(() => Object.assign(timeline, { value: index }).dispatchEvent(new Event("input")));
  const [events, seeks, steps, moves] = [Number(timeline.max), [], [], []];
  for (let count = 1; count <= ${SEEKS}; count++) seeks.push(await seek(Math.floor(((count * 0.618034) % 1) * events)));
  for (let count = 0; count < ${SEEKS}; count++) steps.push(await seek(timeline.valueAsNumber - 1));
  game.resume();
  for (let count = 0; count < ${SEEKS}; count++) moves.push(await timed(() => game.input(count % 2 ? "left" : "right")));
  return { events, load, attach, read, seeks, steps, moves };
}`;

export async function benchInspector({ visit }) {
  const script =
    ourScript + readFileSync(new URL("../../dist/inspector.js", import.meta.url), "utf8");
  heading(
    "Inspector, ms",
    "Events",
    "load()",
    "Attach",
    "Read the rest",
    "Seek, median",
    "Seek, worst",
    "Step back",
    "Live move",
  );
  for (const minutes of [1, 60]) {
    const recording = JSON.stringify(
      botRecording(minutes * 60_000, { seed: "seek", gravity: 200 }),
    );
    const contents = { script, html: '<falling-blocks id="game" autofocus></falling-blocks>' };
    const { events, load, attach, read, seeks, steps, moves } = await visit(contents, ({ page }) =>
      page.evaluate(`(${MEASURE})(${recording})`),
    );
    row(
      `A game of ${minutes} min`,
      events,
      load,
      attach,
      read,
      median(seeks),
      Math.max(...seeks),
      median(steps),
      median(moves),
    );
  }
  await benchCharts({ visit });
}
