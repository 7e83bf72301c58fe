import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { PUZZLES, RACES } from "../../demo/puzzles/catalogue.ts";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { expectText, LAPTOP, PHONE, violationsOf } from "../support/site.ts";

const FOLDER = join(ROOT, "dist/demo");
const PAGES = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".html"));
const NAVIGATION = [
  "index.html",
  "puzzles.html",
  "teaching.html",
  "guide.html",
  "builder.html",
  "bots.html",
  "embedding.html",
  "inspector.html",
];

const served = useServer();
const open = useBrowser();
const onDisk = (file) => pathToFileURL(join(FOLDER, file)).href;
const inSubPath = (file) => served(`demo/${file}`);

/**
 * The sum of the page's layout shifts, once it has been painted twice more.
 * Those within a shadow root, which name no node, are left out: the inspector's log moves at each tick of its game.
 */
function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))).then(
    () => {
      observer.observe({ type: "layout-shift", buffered: true });
      return observer
        .takeRecords()
        .reduce(
          (sum, { value, sources }) => sum + (sources.some(({ node }) => node) ? value : 0),
          0,
        );
    },
  );
}

describe.each(PAGES)("%s", (file) => {
  test.each([
    ["a laptop, light, from a sub-path", LAPTOP, "light", inSubPath],
    ["a phone, dark, from a folder on disk", PHONE, "dark", onDisk],
  ])(
    "on %s: no fault, dead link, shift or sideways scroll",
    async (_, viewport, scheme, address) => {
      const page = await open(undefined, viewport);
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
      const faults = [];
      const isOwn = (url) =>
        url.startsWith(address("").replace(/\/?$/, "/")) || /^(data|blob|about):/.test(url);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on(
        "request",
        (request) => isOwn(request.url()) || faults.push(`Outside: ${request.url()}`),
      );
      page.on("requestfailed", (request) => faults.push(`Failed: ${request.url()}`));
      await page.goto(address(file));
      expect(await page.evaluate(layoutShift)).toBe(0);
      expect(await page.$eval("html", ({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(
        viewport.width,
      );

      // Without one, a browser asks for /favicon.ico.
      expect(await page.$("link[rel=icon]")).not.toBeNull();
      const links = await page.$$eval("a[href]", (all) => all.map(({ href }) => href));
      const isDead = (href) => !href.startsWith(onDisk("")) || !existsSync(fileURLToPath(href));
      expect(links.filter((href) => href.startsWith("file:") && isDead(href))).toEqual([]);

      // That one is a copy of dist/teaching.html, whose own tests run axe.
      if (file !== "teaching-offline.html") expect(await violationsOf(page)).toEqual([]);
      await page.waitForNetworkIdle({ idleTime: 100 });
      expect(faults).toEqual([]);
    },
  );
});

test.each([
  ["guide.html", '<a href="builder.html"'],
  ["teaching-offline.html", '<button id="save"'],
])("%s doesn't shift when its text stalls before %s", async (file, marker) => {
  const html = readFileSync(join(FOLDER, file), "utf8");
  const cut = html.indexOf(marker);
  expect(cut).toBeGreaterThan(0);
  const server = createServer(({ url }, response) => {
    if (url !== "/") return response.writeHead(302, { location: inSubPath(url.slice(1)) }).end();
    response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, cut));
    setTimeout(() => response.end(html.slice(cut)), 700);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const page = await open(`http://127.0.0.1:${server.address().port}/`, LAPTOP);
  expect(await page.evaluate(layoutShift)).toBe(0);
});

test.each(NAVIGATION)("%s has the shared navigation, with itself marked", (file) => {
  const page = readFileSync(join(FOLDER, file), "utf8");
  const [navigation] = page.match(/<nav aria-label="Site">.*?<\/nav>/s);
  const links = [...navigation.matchAll(/<a href="(.*?)"( aria-current="page")?/g)];
  expect(links.map(([, href]) => href)).toEqual(NAVIGATION);
  expect(links.filter(([, , mark]) => mark).map(([, href]) => href)).toEqual([file]);
});

test.each(["/", "/project/"])("404.html is whole at any depth of a site at %s", async (root) => {
  const server = createServer(({ url }, response) => {
    const file = url.slice(root.length);
    const exists = url.startsWith(root) && PAGES.includes(file);
    response.writeHead(exists ? 200 : 404, { "content-type": "text/html" });
    response.end(readFileSync(join(FOLDER, exists ? file : "404.html")));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const site = `http://127.0.0.1:${server.address().port}${root}`;
  const page = await open(`${site}puzzles/old/link`, PHONE);
  await page.waitForSelector("falling-blocks:state(watching)");
  await expect.poll(() => page.$eval("main a", ({ href }) => href)).toBe(`${site}index.html`);
  // The menu has its styles, with links that a finger can hit.
  await page.tap(".masthead summary");
  expect(await page.$eval("nav a", ({ offsetHeight }) => offsetHeight)).toBe(44);
});

const onItsSide = (width, height) => [`phone at ${width} x ${height}`, { ...PHONE, width, height }];

describe.each([
  ["phone", PHONE],
  onItsSide(640, 280),
  onItsSide(740, 304),
  onItsSide(844, 290),
  ["laptop", LAPTOP],
])("a %s", (_, viewport) => {
  /** The names of the selector's visible elements that reach past the first screen. */
  async function cutOff(page, selector) {
    const boxes = await page.$$eval(selector, (all) =>
      all
        .filter((each) => each.checkVisibility())
        .map((each) => ({
          name: each.getAttribute("part") ?? each.textContent,
          ...each.getBoundingClientRect().toJSON(),
        })),
    );
    expect(boxes.length, selector).toBeGreaterThan(0);
    const isCutOff = ({ top, left, bottom, right }) =>
      top < 0 || left < 0 || bottom > viewport.height || right > viewport.width;
    return boxes.filter(isCutOff).map(({ name }) => name);
  }

  const GAME = "falling-blocks >>> :is([part~=board], button)";

  test("has the Play page's board and buttons on its first screen, under both rules", async () => {
    const page = await open(inSubPath("index.html"), viewport);
    expect(await cutOff(page, GAME)).toEqual([]);
    await page.$eval("[name=way][value=teaching]", (radio) => radio.click());
    expect(await cutOff(page, GAME)).toEqual([]);
    if (viewport === PHONE) await page.tap(".masthead summary");
    expect(await cutOff(page, ".masthead nav a")).toEqual([]);
  });

  test("has each challenge's board and buttons, and a puzzle's task, on its first screen", async () => {
    const page = await open(inSubPath("puzzles.html"), viewport);
    for (const { id, title, setup } of [...PUZZLES, ...RACES]) {
      await page.evaluate((id) => (location.hash = id), id);
      await expectText(page, "h1", title);
      expect(await cutOff(page, GAME), id).toEqual([]);
      if (setup.pieces) expect(await cutOff(page, "#task, #next"), id).toEqual([]);
    }
  });
});
