// What loading the game costs a page: main-thread time, heap, bytes and layout shift.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { ourScript } from "./browser.ts";
import { compare, heading, interleaved, row } from "./measure.ts";
import { rivalScript } from "./rival.ts";

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url), "utf8");
const gzippedKb = (text) => gzipSync(text, { level: 9 }).length / 1000;

const GAME = "<falling-blocks></falling-blocks>";
const PLACEHOLDER = `<style>${built("placeholder.css")}</style>`;

/** Long enough for the first picture and what follows it, and shorter than the first step of gravity. */
const REST_MS = 600;

/** A page at rest, to which `late` will be added as a script. Its text has loaded the fonts. */
const pageFor = (late, games = "") => ({
  html: `${PLACEHOLDER}<p style="font-family: system-ui">An article</p>${games}`,
  script: "",
  files: { "/late.js": late },
});

async function addScript(page, src = "/late.js") {
  await page.evaluate(`new Promise((onload) =>
    document.head.append(Object.assign(document.createElement("script"), { src: "${src}", onload })))`);
  await sleep(REST_MS);
}

async function measureStart({ page, cpuMs, heapBytes }) {
  await sleep(200);
  return { ms: await cpuMs(() => addScript(page)), heap: (await heapBytes()) / 1e6 };
}

/** Tracing slows a page down, so this has a visit of its own. */
async function measureLongestTask({ page }) {
  await sleep(200);
  await page.tracing.start({
    categories: ["-*", "disabled-by-default-devtools.timeline", "devtools.timeline"],
  });
  await addScript(page);
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const main = traceEvents.findLast(
    ({ args }) => args.data?.url?.endsWith("/late.js") && args.data.lineNumber !== undefined,
  );
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === main.pid && tid === main.tid,
  );
  return { task: Math.max(...tasks.map(({ tdur = 0 }) => tdur / 1000)) };
}

/** With dist/lazy.js: what is fetched before the game is near, and how far its arrival moves the text below. */
async function benchLazy(visit) {
  const html = `<p style="height: 5000px"></p>${GAME}<p id="below">Below</p>`;
  const contents = { html, script: built("lazy.js"), files: { "/falling-blocks.js": ourScript } };
  await visit(contents, async ({ page }) => {
    await sleep(REST_MS);
    const paths = await page.evaluate(
      `performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname)`,
    );
    const scripts = paths.filter((path) => path.endsWith(".js"));
    const sizes = scripts.map((path) => gzippedKb(contents.files[path] ?? contents.script));
    row(
      "Script before a game is near the viewport, kB gzipped",
      sizes.reduce((a, b) => a + b),
    );

    const before = await page.evaluate("below.offsetTop");
    await page.evaluate(`below.scrollIntoView(), customElements.whenDefined("falling-blocks")`);
    await sleep(REST_MS);
    row("Layout shift when it arrives, px", (await page.evaluate("below.offsetTop")) - before);
  });
}

export async function benchLoad({ visit }) {
  const withoutHint = ourScript.replace("//# allFunctionsCalledOnLoad", "");
  const pages = [
    pageFor(";"),
    pageFor(rivalScript),
    pageFor(ourScript, GAME),
    pageFor(ourScript, GAME.repeat(50)),
    pageFor(withoutHint, GAME),
  ];
  const [empty, ...measured] = await interleaved(pages, (page) => visit(page, measureStart));
  const [theirs, one, fifty, unhinted] = measured.map(({ ms, heap }) => ({
    ms: ms - empty.ms,
    heap: heap - empty.heap,
  }));
  const tasks = await interleaved(pages.slice(1, 4), (page) => visit(page, measureLongestTask), 3);

  heading("Figure", "falling-blocks", "One game of react-tetris", "Ratio");
  compare("One game, from the script's arrival to rest, main-thread ms", one.ms, theirs.ms);
  compare("The same without the compile hint", unhinted.ms, theirs.ms);
  compare("Fifty games", fifty.ms, theirs.ms);
  compare("The longest task for one game, ms", tasks[1].task, tasks[0].task);
  compare("The longest task for fifty", tasks[2].task, tasks[0].task);
  compare("JS heap with one game, MB", one.heap, theirs.heap);
  compare("The same without the compile hint", unhinted.heap, theirs.heap);
  await benchLazy(visit);
}
