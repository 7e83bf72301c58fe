import { readFile } from "node:fs/promises";
import type { FallingBlocks } from "../element/index.ts";
import type { Status } from "../machine/state.ts";
import { startBrowser } from "./browser.ts";
import { inPackage } from "./package.ts";

const WINDOW = { width: 800, height: 900, deviceScaleFactor: 2 };
const MEDIA = [
  { name: "prefers-color-scheme", value: "light" },
  { name: "prefers-reduced-motion", value: "reduce" },
];

/** An empty page, on which nothing covers the game's board. */
const PAGE = `<!doctype html>
<style>
  body { margin: 0; padding: 16px }
  ::part(message), ::part(hint) { display: none }
  ::part(board) { outline: none }
</style>
<falling-blocks></falling-blocks>`;

/** Shows a recording's end. It runs in the page, so it may use nothing from this file. */
function stage(game: FallingBlocks, recording: string, status: Status): void {
  game.clock = { now: () => 0, after: () => () => {} };
  game.load(recording);
  // `load` pauses, but the picture should have the status that the outcome has.
  if (status === "paused") return;
  game.focus();
  game.input(status === "hidden" ? "hide" : "resume");
}

async function shoot(recording: string, status: Status, signal: AbortSignal): Promise<Uint8Array> {
  const browser = await startBrowser(signal);
  try {
    const page = await browser.newPage();
    await page.setViewport(WINDOW);
    await page.emulateMediaFeatures(MEDIA);
    await page.setContent(PAGE);
    await page.evaluate(await readFile(inPackage("dist/falling-blocks.js"), "utf8"));
    await page.$eval("falling-blocks", stage, recording, status);
    return await (await page.locator("body").waitHandle()).screenshot();
  } finally {
    await browser.close();
  }
}

/** A PNG of the real element at the end of a recording. `status` is the outcome's. */
export function takeScreenshot(recording: string, status: Status): Promise<Uint8Array> {
  // Puppeteer's own answer to Ctrl-C is to exit at once, which leaves the profile behind.
  const interrupt = new AbortController();
  process.once("SIGINT", () => {
    process.exitCode = 130;
    interrupt.abort();
  });
  return shoot(recording, status, interrupt.signal).catch((error) => {
    throw interrupt.signal.aborted ? new Error("Stopped before the screenshot was taken.") : error;
  });
}
