// dist/lazy.js and dist/placeholder.css, which hold a game's place until its script arrives.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { lend } from "../support/consumer.ts";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { useFolder } from "../support/standalone.ts";
import { frames, HEAD } from "./element-support.ts";

const folder = useFolder();
const served = useServer(folder.path());
const open = useBrowser();

const LAZY = '<script src="lazy.js"></script>';
const PLACEHOLDER = '<link rel="stylesheet" href="placeholder.css">';
const FAR = '<p style="height: 5000px"></p>';
const GAME = "<falling-blocks><p>No game</p></falling-blocks>";

beforeAll(() => {
  for (const file of ["falling-blocks.js", "lazy.js", "placeholder.css", "coach.js", "settings.js"])
    copyFileSync(join(ROOT, "dist", file), folder.path(file));
  lend(folder.path(), "falling-blocks");
});

function openHtml(html, viewport?) {
  folder.write("page.html", HEAD + html);
  return open(served("page.html"), viewport);
}

const gameStarts = (page) => page.waitForSelector("falling-blocks:state(falling)");
const boxesIn = (page) =>
  page.$$eval("falling-blocks", (games) =>
    games.map((game) => `${game.outerHTML} ${JSON.stringify(game.getBoundingClientRect())}`),
  );

async function expectNotLoaded(page) {
  await frames(page);
  await frames(page);
  expect(await page.$('script[src$="falling-blocks.js"], falling-blocks:defined')).toBeNull();
}

test("dist/lazy.js is at most 1.5 kB gzipped", () => {
  const script = readFileSync(join(ROOT, "dist/lazy.js"));
  expect(gzipSync(script, { level: 9 }).length).toBeLessThanOrEqual(1500);
});

test.each([
  [1280, 800],
  [600, 500],
  [320, 568],
  [640, 280],
])("every game has the same box before and after its script at %i x %i", async (width, height) => {
  const games = [
    "",
    'rules="teaching"',
    'goal="lines:40"',
    'rows="6" queue="I" pieces="1" goal="clear" board="XXX....XXX"',
    'rows="14" show="board"',
    'level="wrong"',
    'style="height: 400px"',
    'style="aspect-ratio: 1; padding: 1em"',
    'style="display: inline-block"',
    "hidden",
  ].map(
    (attributes) =>
      `<falling-blocks ${attributes}>Text <p style="height: 900px"></p></falling-blocks>`,
  );
  const page = await openHtml(PLACEHOLDER + games.join(""), { width, height });
  const before = await boxesIn(page);
  await page.addScriptTag({ url: "falling-blocks.js" });
  await page.waitForSelector("falling-blocks:defined");
  expect(await boxesIn(page)).toEqual(before);
});

test("a far game has its place, and is loaded only when it comes near", async () => {
  const page = await openHtml(LAZY + FAR + GAME);
  await expectNotLoaded(page);
  const height = await page.$eval(
    "falling-blocks",
    (game) => (game.scrollIntoView(), game.offsetHeight),
  );
  await gameStarts(page);
  expect(await page.$eval("falling-blocks", (game) => game.offsetHeight)).toBe(height);
});

test("a game that is added later is loaded when it is shown, with the properties that it was given", async () => {
  const page = await openHtml(`${LAZY}<dialog></dialog>`);
  await page.$eval("dialog", (dialog) =>
    dialog.append(Object.assign(document.createElement("falling-blocks"), { queue: "O" })),
  );
  await expectNotLoaded(page);
  await page.$eval("dialog", (dialog) => dialog.showModal());
  await gameStarts(page);
  expect(await page.$eval("falling-blocks", ({ state }) => state.active.type)).toBe("O");
});

test("a coach's exercise has its place too, and self-play waits without a warning", async () => {
  const page =
    await openHtml(`${LAZY}<script>console.warn = (text) => (window.warning = text)</script>
    <script src="coach.js"></script>${FAR}
    <falling-blocks-coach fumen="v115@vhHRQJKpBTtBUmBvsBGhBFqBAAA">${GAME}</falling-blocks-coach>
    <falling-blocks-autoplay>${GAME}</falling-blocks-autoplay>`);
  await expectNotLoaded(page);
  const height = await page.$eval(
    "falling-blocks",
    (game) => (game.scrollIntoView(), game.offsetHeight),
  );
  await page.waitForSelector("falling-blocks-coach >>> [part~=hint-button]", { visible: true });
  expect(await page.$eval("falling-blocks", (game) => game.offsetHeight)).toBe(height);
  expect(await page.evaluate("window.warning")).toBeUndefined();
});

test("a settings panel that is shown loads its game, however far that is", async () => {
  const panel = '<falling-blocks-settings for="game"></falling-blocks-settings>';
  const game = '<falling-blocks id="game"></falling-blocks>';
  const page = await openHtml(`${LAZY}<script src="settings.js"></script>${panel}${FAR}${game}`);
  await page.waitForSelector("falling-blocks-settings >>> input", { visible: true });
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("it works in a tag for a module too", async () => {
  await gameStarts(await openHtml(`<script type="module" src="lazy.js"></script>${GAME}`));
});

test("it works in a page that is opened from disk", async () => {
  folder.write("page.html", HEAD + LAZY + GAME);
  await gameStarts(await open(folder.url("page.html")));
});

test("when the script can't be loaded, the children show, and the next approach tries again", async () => {
  const page = await openHtml(LAZY + FAR + GAME);
  await page.evaluate(`addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    window.problem = event.reason.message;
  })`);
  await page.setOfflineMode(true);
  await page.$eval("falling-blocks", (game) => game.scrollIntoView());
  await page.waitForFunction(`window.problem?.endsWith("/falling-blocks.js")`);
  expect(await (await page.$("falling-blocks p")).isVisible()).toBe(true);

  await page.setOfflineMode(false);
  await page.evaluate("scrollTo(0, 0)");
  await frames(page);
  await frames(page);
  await page.$eval("falling-blocks", (game) => game.scrollIntoView());
  await gameStarts(page);
});

test("with scripts off, the placeholder leaves the children as they are", async () => {
  folder.write("page.html", HEAD + PLACEHOLDER + GAME);
  const page = await open();
  await page.setJavaScriptEnabled(false);
  await page.goto(served("page.html"));
  const { height } = await (await page.$("falling-blocks")).boundingBox();
  expect(height).toBeGreaterThan(10);
  expect(height).toBeLessThan(100);
  await page.setJavaScriptEnabled(true);
});

test("a bundler puts the game in a chunk of its own, which comes when it is needed", async () => {
  await esbuild.build({
    absWorkingDir: folder.path(),
    entryPoints: [folder.write("app.js", 'import "falling-blocks/lazy";')],
    outdir: "bundled",
    bundle: true,
    splitting: true,
    logLevel: "error",
    minify: true,
    format: "esm",
  });
  expect(readFileSync(folder.path("bundled/app.js"), "utf8").length).toBeLessThan(8000);
  const page = await openHtml(`<script type="module" src="bundled/app.js"></script>${FAR}${GAME}`);
  await expectNotLoaded(page);
  await page.$eval("falling-blocks", (game) => game.scrollIntoView());
  await gameStarts(page);
});
