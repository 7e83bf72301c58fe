import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { LAPTOP, PHONE, violationsOf } from "../support/site.ts";

const FOLDER = join(ROOT, "dist/demo");
const PAGES = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".html"));
const NAVIGATION = [
  "index.html",
  "puzzles.html",
  "guide.html",
  "builder.html",
  "bots.html",
  "embedding.html",
  "inspector.html",
  "teaching.html",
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
    ["a sub-path", inSubPath],
    ["a folder on disk", onDisk],
  ])("loads from %s, cleanly and on its own", async (_, address) => {
    const page = await open();
    const faults = [];
    const isOwn = (url) =>
      url.startsWith(address("").replace(/\/?$/, "/")) || /^(data|blob|about):/.test(url);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => isOwn(request.url()) || faults.push(`Outside: ${request.url()}`),
    );
    page.on("requestfailed", (request) => faults.push(`Failed: ${request.url()}`));
    await page.goto(address(file), { waitUntil: "networkidle0" });
    expect(faults).toEqual([]);
    // Without one, a browser asks for /favicon.ico.
    expect(await page.$("link[rel=icon]")).not.toBeNull();
  });

  test("has no dead link", async () => {
    const page = await open(onDisk(file));
    const links = await page.$$eval("a[href]", (all) =>
      all.map(({ href }) => href).filter((href) => href.startsWith("file:")),
    );
    expect(
      links.filter((href) => !href.startsWith(onDisk("")) || !existsSync(fileURLToPath(href))),
    ).toEqual([]);
  });

  test.each([
    ["phone", PHONE],
    ["laptop", LAPTOP],
  ])("on a %s: no shift, no sideways scroll, no axe violation", async (_, viewport) => {
    const page = await open(inSubPath(file), viewport);
    expect(await page.evaluate(layoutShift)).toBe(0);
    expect(await page.$eval("html", ({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(
      viewport.width,
    );
    for (const value of ["light", "dark"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      expect(await violationsOf(page), value).toEqual([]);
    }
  });
});

test.each(NAVIGATION)("%s has the shared navigation, with itself marked", async (file) => {
  const page = await open(inSubPath(file));
  const hrefs = (selector) =>
    page.$$eval(`nav[aria-label=Site] ${selector}`, (links) =>
      links.map((link) => link.getAttribute("href")),
    );
  expect(await hrefs("a")).toEqual(NAVIGATION);
  expect(await hrefs("[aria-current=page]")).toEqual([file]);
});

const ON_ITS_SIDE = { ...PHONE, width: PHONE.height, height: PHONE.width };

describe.each([
  ["phone", PHONE],
  ["phone on its side", ON_ITS_SIDE],
  ["laptop", LAPTOP],
])("a %s", (_, viewport) => {
  test.each(["index.html", "puzzles.html", "puzzles.html#sprint"])(
    "has the board and buttons of %s on its first screen",
    async (file) => {
      const page = await open(inSubPath(file), viewport);
      const boxes = await page.$$eval(
        "falling-blocks >>> :is([part~=board], button:not([hidden]))",
        (parts) => parts.map((part) => part.getBoundingClientRect().toJSON()),
      );
      expect(boxes.length).toBeGreaterThan(10);
      const isCutOff = ({ top, left, bottom, right }) =>
        top < 0 || left < 0 || bottom > viewport.height || right > viewport.width;
      expect(boxes.filter(isCutOff)).toEqual([]);
    },
  );
});
