import { readFile } from "node:fs/promises";
import type { Status } from "../machine/state.ts";
import { startBrowser } from "./browser.ts";

const WINDOW = { width: 800, height: 900, deviceScaleFactor: 2 };
const MEDIA = [
  { name: "prefers-color-scheme", value: "light" },
  { name: "prefers-reduced-motion", value: "reduce" },
];

/** Runs in the page, so it may use nothing from this file. */
function stage(recording: string, status: Status): void {
  const game = document.body.appendChild(document.createElement("falling-blocks"));
  document.body.style.cssText = "margin: 0; padding: 16px";
  game.load(recording);
  // `load` pauses, but the picture should have the status that the outcome has.
  if (status !== "paused") game.input(status === "hidden" ? "hide" : "resume");
  const snapshot = game.actor.getSnapshot();
  game.pause();
  game.preview(snapshot);
}

/** A PNG of the real element at the end of a recording. `status` is the outcome's. */
export async function takeScreenshot(recording: string, status: Status): Promise<Uint8Array> {
  const browser = await startBrowser();
  try {
    const page = await browser.newPage();
    await page.setViewport(WINDOW);
    await page.emulateMediaFeatures(MEDIA);
    await page.setContent("<!doctype html><body>");
    await page.evaluate(await readFile(new URL("../falling-blocks.js", import.meta.url), "utf8"));
    await page.evaluate(stage, recording, status);
    return await (await page.locator("body").waitHandle()).screenshot();
  } finally {
    await browser.close();
  }
}
