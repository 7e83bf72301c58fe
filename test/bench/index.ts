// `npm run bench` prints the tables of docs/performance.md. Name some parts to run only those: `npm run bench -- pieces`.
import { cpus } from "node:os";
import { startBrowser } from "./browser.ts";
import { benchInspector } from "./inspector.ts";
import { heading } from "./measure.ts";
import { benchPieces } from "./pieces.ts";
import { benchBytes, benchPlaying, benchResting } from "./playing.ts";

const PARTS = { bytes: benchBytes, pieces: benchPieces, playing: benchPlaying, resting: benchResting, inspector: benchInspector };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const browser = await startBrowser();
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, ${browser.version}`);
heading("Figure", "falling-blocks", "react-tetris", "Ratio", "Target");
try {
  for (const name of wanted) await PARTS[name](browser);
} finally {
  await browser.close();
}
