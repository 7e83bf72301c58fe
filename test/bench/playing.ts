// What a game costs the page that it is on, less what an empty page costs.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { ourScript } from "./browser.ts";
import { floorScript } from "./floor.ts";
import { compare, interleaved, row } from "./measure.ts";
import { rivalScript } from "./rival.ts";

const IDLE_SECONDS = 5;
const KEYS = Array(10)
  .fill(["ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowUp"])
  .flat();

const EMPTY = { script: "" };
const OURS = { script: ourScript, html: "<falling-blocks autofocus></falling-blocks>" };
const THEIRS = { script: rivalScript };
const FLOOR = { script: floorScript };

/** Each press gets frames of its own, as a player's does. */
export async function pressKeys(page, keys = KEYS) {
  for (const key of keys) {
    await page.keyboard.down(key);
    await sleep(35);
    await page.keyboard.up(key);
    await sleep(35);
  }
}

async function measurePlay({ page, cpuMs, heapBytes }) {
  await sleep(1500);
  const idle = (await cpuMs(() => sleep(1000 * IDLE_SECONDS))) / IDLE_SECONDS;
  const key = (await cpuMs(() => pressKeys(page))) / KEYS.length;
  return { idle, key, heap: (await heapBytes()) / 1e6 };
}

/** How many frames begin, after a key goes down, up to the one that shows its move. */
async function framesToPicture({ page }) {
  await sleep(500);
  await page.evaluate(`{
    const root = document.querySelector("falling-blocks")?.shadowRoot.querySelector("[part=well]") ?? document.body;
    let changed;
    new MutationObserver(() => (changed = true)).observe(root, { subtree: true, attributes: true, childList: true });
    const count = (frames, done) => requestAnimationFrame(() => (changed ? done(frames) : count(frames + 1, done)));
    window.counted = new Promise((done) => addEventListener("keydown", () => ((changed = false), count(1, done)), true));
    undefined;
  }`);
  await page.keyboard.press("ArrowLeft");
  return { frames: await page.evaluate("counted") };
}

const COUNT_WAKE_UPS = `{
  window.wakeUps = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const original = window[name];
    window[name] = (callback, ms) => original(() => (wakeUps++, callback()), ms);
  }
}`;

const STOPS = {
  paused: (page) => page.keyboard.press("p"),
  hidden: async (page) => (await page.browserContext().newPage()).bringToFront(),
  over: (page) => pressKeys(page, Array(25).fill("Space")),
};

/** Timers and frames that call the game back in three seconds, once it has been stopped. */
function wakeUps(visit, contents, stop) {
  return visit({ ...contents, script: COUNT_WAKE_UPS + contents.script }, async ({ page }) => {
    await sleep(300);
    await stop(page);
    await sleep(300);
    await page.evaluate("wakeUps = 0");
    await sleep(3000);
    return page.evaluate("wakeUps");
  });
}

export function benchBytes() {
  const kB = (script) => gzipSync(script, { level: 9 }).length / 1000;
  compare("Bytes to embed, kB gzipped", kB(ourScript), kB(rivalScript));
}

export async function benchPlaying({ visit }) {
  const [empty, ...others] = await interleaved([EMPTY, OURS, THEIRS, FLOOR], (contents) =>
    visit(contents, measurePlay),
  );
  const beside = (figure, name) =>
    compare(figure, ...others.map((figures) => figures[name] - empty[name]));
  beside("One key press, main-thread ms", "key");
  beside("A second of play with no input, main-thread ms", "idle");
  beside("JS heap, MB", "heap");
}

export async function benchResting({ visit }) {
  const pictures = await interleaved(
    [OURS, THEIRS],
    (contents) => visit(contents, framesToPicture),
    3,
  );
  row("Key to picture, frames", ...pictures.map(({ frames }) => frames));
  for (const [name, stop] of Object.entries(STOPS)) {
    row(
      `Timers and frames in 3 s, ${name}`,
      await wakeUps(visit, OURS, stop),
      await wakeUps(visit, THEIRS, stop),
    );
  }
}
