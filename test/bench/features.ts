// What the features around the game cost: reopening, saving, watching, hints and self-play.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { botRecording } from "../support/bot.ts";
import { ourScript } from "./browser.ts";
import { heading, interleaved, row } from "./measure.ts";

const coachScript = readFileSync(new URL("../../dist/coach.js", import.meta.url), "utf8");
const MINUTES = { "1 minute": 1, "1 hour": 60 };

const timed = (page, code) =>
  page.evaluate(`{ const start = performance.now(); ${code}; performance.now() - start }`);

/** Notes the longest that the main thread is busy at a stretch, by the gaps between timeouts. */
const WATCH_STALLS = `{
  window.longestStall = 0;
  let last = performance.now();
  setInterval(() => {
    longestStall = Math.max(longestStall, performance.now() - last);
    last = performance.now();
  });
}`;

const SEEK = `const slider = game.shadowRoot.querySelector("[name=position]");
  slider.value = Math.random() * slider.max;
  slider.dispatchEvent(new Event("input", { bubbles: true }))`;

async function measureKeeping({ page, cpuMs }, recording) {
  const give = () => page.evaluate(`window.text = ${JSON.stringify(JSON.stringify(recording))}; 0`);
  const add = `document.body.innerHTML = '<falling-blocks id="game" storage-key="bench"></falling-blocks>'`;
  const move = 'game.resume(); game.input("left")';
  await give();
  await page.evaluate(`${add}; game.load(text); ${move}; game.pause()`);
  await page.reload();
  const figures = { "Reopening its save, in one task, ms": await timed(page, add) };
  figures["Reset, ms"] = await timed(page, "game.reset()");
  figures["`restore()`, ms"] = await timed(page, "game.restore()");
  await give();
  const watch = "void game.watch(text, { controls: true })";
  figures["`watch()`, to its first picture, ms"] = await timed(page, watch);
  await sleep(2000);
  figures["A second of watching, main-thread ms"] = (await cpuMs(() => sleep(4000))) / 4;
  const seeks = [];
  for (let count = 0; count < 20; count++) seeks.push(await timed(page, SEEK));
  figures["Seeking in that replay, the worst of 20, ms"] = Math.max(...seeks);
  return figures;
}

async function measureAutoplay({ cpuMs }) {
  await sleep(2000);
  return { "A second of autoplay, main-thread ms": (await cpuMs(() => sleep(5000))) / 5 };
}

async function measureHint({ page }) {
  await sleep(500);
  await page.evaluate(WATCH_STALLS);
  const wait = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector("falling-blocks-coach").shadowRoot.querySelector("button").click();
    const game = document.querySelector("falling-blocks");
    while (!game.outline && performance.now() - start < 30_000) await new Promise(setTimeout);
    return performance.now() - start;
  });
  return { wait, stall: await page.evaluate("longestStall") };
}

async function benchCoach({ visit }) {
  const withCoach = (attributes, tag) => ({
    script: ourScript + coachScript,
    html: `<falling-blocks id="game" ${attributes}></falling-blocks><${tag} for="game"></${tag}>`,
  });
  const hints = [];
  for (let count = 0; count < 11; count++) {
    const puzzle = `goal="clear" pieces="10" gravity="off" seed="${Math.random()}"`;
    hints.push(await visit(withCoach(puzzle, "falling-blocks-coach"), measureHint));
  }
  heading("The coach", "Median", "Worst");
  const figures = {
    wait: "A hint on a ten-piece perfect clear, ms",
    stall: "Its longest task, ms",
  };
  for (const [name, figure] of Object.entries(figures)) {
    const sorted = hints.map((hint) => hint[name]).sort((a, b) => a - b);
    row(figure, sorted[5], sorted[10]);
  }
  const contents = withCoach("", "falling-blocks-autoplay");
  const [autoplay] = await interleaved([contents], () => visit(contents, measureAutoplay), 3);
  row(...Object.entries(autoplay)[0], "");
}

export async function benchFeatures(browser) {
  const recordings = Object.values(MINUTES).map((minutes) =>
    botRecording(minutes * 60_000, { seed: String(Date.now()), gravity: 500 }),
  );
  const columns = await interleaved(
    recordings,
    (recording) =>
      browser.visit({ script: ourScript }, (tools) => measureKeeping(tools, recording)),
    3,
  );
  heading("A game of", ...Object.keys(MINUTES));
  for (const name of Object.keys(columns[0])) row(name, ...columns.map((figures) => figures[name]));
  await benchCoach(browser);
}
