// The inspector as its own classic script, beside the game's.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";

const folder = mkdtempSync(join(tmpdir(), "inspector-"));
const [open, inFolder] = [useBrowser(), useServer(folder)];
const [GAME, INSPECTOR] = ["falling-blocks.js", "inspector.js"].map((file) => {
  copyFileSync(join(ROOT, "dist", file), join(folder, file));
  return `<script src="${file}"></script>`;
});
const TAGS =
  '<falling-blocks id="game" autofocus gravity="off"></falling-blocks><falling-blocks-inspector for="game"></falling-blocks-inspector>';
afterAll(() => rmSync(folder, { recursive: true }));

function written(name, html) {
  writeFileSync(join(folder, name), `<!doctype html><link rel="icon" href="inspector.js">${html}`);
  return name;
}

const textOf = (page, selector) =>
  page.$eval(`falling-blocks-inspector >>> ${selector}`, ({ textContent }) => textContent);

/** Drops a piece, steps back to before that, and plays on from there. */
async function expectTimeTravel(page) {
  await page.keyboard.press("Space");
  expect(await textOf(page, "[part=path]")).toBe(
    "hardDrop: falling → clearing → spawning → falling",
  );
  await page.click("aria/Step back");
  await page.click("aria/Play on from here");
  expect(await page.evaluate("game.state")).toMatchObject({ status: "falling", occupancy: 0 });
}

test.each([
  ["game, inspector, tags", GAME + INSPECTOR + TAGS],
  ["inspector, tags, game", INSPECTOR + TAGS + GAME],
  ["tags, game, inspector twice", TAGS + GAME + INSPECTOR + INSPECTOR],
])("it works from a file, in the order: %s", async (_, html) => {
  await expectTimeTravel(await open(pathToFileURL(join(folder, written("order.html", html))).href));
});

test("it says so when the game's script is missing", async () => {
  const page = await open(inFolder(written("alone.html", INSPECTOR + TAGS)));
  expect(await textOf(page, "[part=problem]")).toContain("waiting for the script");
});

test("it is styled and works under a strict CSP, and asks nothing of the network", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; require-trusted-types-for 'script'">`;
  const page = await open();
  const requests = new Set();
  page.on("request", (request) => requests.add(request.url()));
  await page.evaluateOnNewDocument(
    'violations = []; addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective))',
  );
  await page.goto(inFolder(written("strict.html", policy + GAME + INSPECTOR + TAGS)));
  await expectTimeTravel(page);
  expect(
    await page.$eval(
      "falling-blocks-inspector >>> .panes",
      (panes) => getComputedStyle(panes).display,
    ),
  ).toBe("grid");
  expect(await page.evaluate("violations")).toEqual([]);
  expect([...requests]).toEqual(["strict.html", "falling-blocks.js", "inspector.js"].map(inFolder));
});

test("a removed inspector is collected while its game goes on", async () => {
  const page = await open(inFolder(written("leak.html", GAME + INSPECTOR + TAGS)));
  await page.evaluate(`(async () => {
    const inspector = document.querySelector("falling-blocks-inspector");
    game.input("hardDrop");
    await null;
    [...inspector.shadowRoot.querySelectorAll("button")].find(({ textContent }) => textContent === "Play back").click();
    await null;
    inspector.remove();
    window.removed = new WeakRef(inspector);
    game.resume();
  })()`);
  const devtools = await page.createCDPSession();
  const isCollected = () =>
    devtools.send("HeapProfiler.collectGarbage").then(() => page.evaluate("!removed.deref()"));
  await expect.poll(isCollected, { timeout: 30_000 }).toBe(true);
});

test("a game with no inspector has none of its code, and the entry loads in Node", async () => {
  const script = (file) => readFileSync(join(folder, file), "utf8");
  for (const mark of [/statechart/, /falling-blocks-inspector/]) {
    expect(script("inspector.js")).toMatch(mark);
    expect(script("falling-blocks.js")).not.toMatch(mark);
  }
  expect((await import(join(ROOT, "dist/lib/inspector.js"))).FallingBlocksInspector).toBeTypeOf(
    "function",
  );
});
