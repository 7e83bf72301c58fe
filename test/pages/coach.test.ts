// dist/coach.js, as a page gets it.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Window } from "happy-dom";
import { JSDOM } from "jsdom";
import { beforeAll, expect, test } from "vitest";
import { solve } from "../../src/bot/index.ts";
import { createGame } from "../../src/engine/index.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { expectText } from "../support/site.ts";
import { press, read, useFolder } from "../support/standalone.ts";

const open = useBrowser();
const folder = useFolder();
const script = readFileSync(join(ROOT, "dist/coach.js"), "utf8");

beforeAll(() => {
  for (const file of ["coach.js", "falling-blocks.js"])
    copyFileSync(join(ROOT, "dist", file), folder.path(file));
});

/** A page under a strict policy. The coach's script and element both come before the game's. */
async function openPage(body) {
  const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
  folder.write(
    "page.html",
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
    <script src="coach.js"></script>${body}<script src="falling-blocks.js"></script>`,
  );
  const page = await open();
  await page.evaluateOnNewDocument(`window.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective))`);
  await page.goto(folder.url("page.html"));
  return page;
}

const isWatching = () => document.querySelector("falling-blocks").matches(":state(watching)");

test("the script is within 31 kB, has no XState, and is ASCII", () => {
  expect(gzipSync(script, { level: 9 }).length).toBeLessThanOrEqual(31_000);
  expect(/xstate\.init|XState|\P{ASCII}/u.exec(script)?.[0]).toBeUndefined();
});

test("under a strict policy the coach searches, outlines and shows a solution", async () => {
  const page = await openPage(`<falling-blocks-coach for="game"></falling-blocks-coach>
    <falling-blocks id="game" seed="b" goal="clear" pieces="10" gravity="off"></falling-blocks>`);
  await press(page, "Hint");
  await expectText(page, "falling-blocks-coach >>> [role=status]", /dots/);
  expect(await read(page, "outline")).toHaveLength(4);
  await press(page, "Show Solution");
  await page.waitForFunction(isWatching);
  expect(await page.evaluate("violations")).toEqual([]);
});

test("under a strict policy autoplay plays, until it is removed", async () => {
  const page = await openPage(`<falling-blocks-autoplay for="game"></falling-blocks-autoplay>
    <falling-blocks id="game"></falling-blocks>`);
  await page.waitForFunction(isWatching);
  await page.$eval("falling-blocks-autoplay", (autoplay) => autoplay.remove());
  expect(await page.evaluate(isWatching)).toBe(false);
  expect(await page.evaluate("violations")).toEqual([]);
});

test("the tags of docs/challenges.md work as they are written", async () => {
  const docs = readFileSync(join(ROOT, "docs/challenges.md"), "utf8");
  folder.write("docs.html", `<!doctype html>${docs.match(/(?<=```html\n).*?(?=```)/gs).join("")}`);
  const page = await open(folder.url("docs.html"));
  const setups = await page.$$eval("falling-blocks", (games) => games.map(({ setup }) => setup));
  expect(setups).toMatchObject([
    { goal: "lines:40" },
    { goal: "time:120" },
    { goal: "clear", queue: "JO" },
    { goal: "shape", queue: "IO" },
    { clears: "tsd" },
    { goal: "clear", queue: "OI" },
    { goal: "clear", pieces: 3 },
    { goal: "shape", clears: "tsd", queue: "ILOZSJT" },
    { goal: "shape", clears: "tsd", pieces: 7 },
    {},
  ]);
  for (const setup of setups.filter(({ queue }) => queue))
    expect(solve(createGame(setup)).result, setup.queue).toBe("solved");
  await page.waitForFunction(() =>
    [...document.querySelectorAll("falling-blocks-coach > :not([queue])")].every(
      ({ deal }) => deal,
    ),
  );
  await page.$eval("falling-blocks-autoplay > *", (game) => game.scrollIntoView());
  await page.waitForSelector("falling-blocks-autoplay > :state(watching)");
});

test.each([
  ["jsdom", () => new JSDOM("", { runScripts: "outside-only" }).window],
  ["happy-dom", () => new Window()],
])("under %s both elements mount, and the game has its exercise", async (_, createWindow) => {
  const window = createWindow();
  const errors = [];
  window.addEventListener("error", ({ message }) => errors.push(message));
  for (const file of ["falling-blocks.js", "coach.js"])
    window.eval(readFileSync(folder.path(file), "utf8"));
  window.document.body.innerHTML = `<falling-blocks-autoplay for="game"></falling-blocks-autoplay>
    <falling-blocks-coach fumen="v115@vhCxOJTtB1wB"><falling-blocks id="game"></falling-blocks>
    </falling-blocks-coach>`;
  await expect.poll(() => window.document.getElementById("game").setup.queue).toBe("IOT");
  window.document.body.replaceChildren();
  expect(errors).toEqual([]);
  window.close();
});
