// `npm run bench` prints the figures of docs/performance.md. Name a part to run it alone: `npm run bench -- beside`.
import { cpus } from "node:os";
import { benchBot } from "./bot.ts";
import { startBrowser } from "./browser.ts";
import { benchBusyPages } from "./busy-pages.ts";
import { benchCharts } from "./charts.ts";
import { benchDiagrams } from "./diagrams.ts";
import { benchDrops, benchRealPlay } from "./drops.ts";
import { benchFeatures } from "./features.ts";
import { benchInspector } from "./inspector.ts";
import { benchLoad } from "./load.ts";
import { benchLessons } from "./lessons.ts";
import { benchLiveHour, benchLongGames } from "./long-games.ts";
import { heading } from "./measure.ts";
import { benchPieces } from "./pieces.ts";
import { benchBytes, benchPlaying, benchResting } from "./playing.ts";
import { benchSavedGames } from "./saved-games.ts";
import { benchSlowDevice } from "./slow-device.ts";

const PARTS = {
  async beside(browser) {
    heading("Figure", "falling-blocks", "react-tetris", "Ratio", "Floor");
    for (const bench of [
      benchRealPlay,
      benchDrops,
      benchBytes,
      benchPieces,
      benchPlaying,
      benchResting,
    ])
      await bench(browser);
  },
  slow: benchSlowDevice,
  load: benchLoad,
  features: benchFeatures,
  saves: benchSavedGames,
  diagrams: benchDiagrams,
  bot: benchBot,
  long: benchLongGames,
  inspector: benchInspector,
  lessons: benchLessons,
  charts: benchCharts,
  async busy(browser) {
    heading("Figure", "Result");
    for (const bench of [benchBusyPages, benchLiveHour]) await bench(browser);
  },
};

/** Prints a part's figures, and how long it took. One that fails doesn't stop the others. */
async function runPart(name) {
  const start = performance.now();
  try {
    await PARTS[name](browser);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  console.log(`\n(${name}: ${Math.round((performance.now() - start) / 1000)} s)`);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const browser = await startBrowser();
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, ${browser.version}`);
try {
  for (const name of wanted) await runPart(name);
} finally {
  await browser.close();
}
