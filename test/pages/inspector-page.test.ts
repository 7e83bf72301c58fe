// The demo's Inspector page, and the inspector on the teaching page.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { expectText, LAPTOP, PHONE, textOf } from "../support/site.ts";

const folder = mkdtempSync(join(tmpdir(), "inspector-page-"));
const [open, inDist] = [useBrowser(), useServer()];
afterAll(() => rmSync(folder, { recursive: true }));

const INSPECTOR = "falling-blocks-inspector >>> ";
const TEACHING = { version: 1, setup: { rules: "teaching" }, inputs: [[0, "hardDrop"]] };
const MODERN = { ...TEACHING, setup: {} };
const gameOf = (page) => page.evaluate("[game.state.seed, game.state.board]");
const isInView = async (page, selector) =>
  (await page.$(selector)).isIntersectingViewport({ threshold: 0.99 });

const scaleOf = (page) => page.$eval(`${INSPECTOR}.statechart`, (chart) => chart.getScreenCTM().a);

async function openPlayed(drops = 3, viewport = undefined) {
  const page = await open(inDist("demo/inspector.html"), viewport);
  await page.evaluate(`for (let count = 0; count < ${drops}; count++) game.input("hardDrop")`);
  return page;
}

async function choose(page, name, contents) {
  writeFileSync(
    join(folder, name),
    typeof contents === "string" ? contents : JSON.stringify(contents),
  );
  await (await page.$("#picker")).uploadFile(join(folder, name));
  await expectText(page, "#notice", name);
}

async function playOnFromEarlier(page) {
  for (const name of ["Previous lock", "Previous lock", "Play on from here"])
    await page.click(`aria/${name}`);
}

async function playOnAndReload(page) {
  await playOnFromEarlier(page);
  await page.keyboard.press("ArrowLeft");
  await page.reload();
}

describe("a played game", () => {
  test.each([
    ["opening a recording", (page) => choose(page, "a.json", MODERN), "aria/Last Game"],
    [
      "opening one with other rules",
      (page) => choose(page, "a.json", TEACHING),
      "label:has([value=modern])",
    ],
    ["playing on from the past", playOnFromEarlier, "aria/Last Game"],
    ["that, a move and a reload", playOnAndReload, "aria/Last Game"],
    [
      "switching the rules",
      (page) => page.click("label:has([value=teaching])"),
      "label:has([value=modern])",
    ],
  ])("can be had back after %s", async (_, replace, wayBack) => {
    const page = await openPlayed();
    const before = await gameOf(page);
    await replace(page);
    expect(await gameOf(page)).not.toEqual(before);
    await page.click(wayBack);
    expect(await gameOf(page)).toEqual(before);
  });

  test("is there after a reload, under its own rules, and can be downloaded", async () => {
    const page = await openPlayed(0);
    await page.click("label:has([value=teaching])");
    await page.keyboard.press("Space");
    const before = await gameOf(page);
    await page.reload();
    expect(await gameOf(page)).toEqual(before);
    const session = await page.browser().target().createCDPSession();
    const browserContextId = page.browserContext().id;
    await session.send("Browser.setDownloadBehavior", {
      behavior: "allow",
      downloadPath: folder,
      browserContextId,
    });
    await page.click("#download");
    const saved = () => JSON.parse(readFileSync(join(folder, "falling-blocks.json"), "utf8"));
    await expect.poll(saved, { timeout: 30_000 }).toEqual(await page.evaluate("game.recording"));
  });

  test("that was lost is in the list after playing on and a reload", async () => {
    const page = await openPlayed(40);
    const before = await gameOf(page);
    await playOnFromEarlier(page);
    await page.reload();
    await page.evaluate("game.restore(game.games.find(({ result }) => result))");
    expect(await gameOf(page)).toEqual(before);
  });

  test("that 0.2.0 kept as the last finished one joins the list, once", async () => {
    const page = await openPlayed();
    const before = await gameOf(page);
    const inputs = Array(40).fill([0, "hardDrop"]);
    const finished = JSON.stringify({ version: 1, setup: { seed: "old" }, inputs, until: 0 });
    await page.evaluate(
      (text) => localStorage.setItem("falling-blocks-demo:inspector-finished", text),
      finished,
    );
    for (const visit of ["first", "second"]) {
      await page.reload();
      expect(await gameOf(page), visit).toEqual(before);
      expect(await page.evaluate("game.games"), visit).toMatchObject([
        { result: "top-out", recording: { setup: { seed: "old" } } },
      ]);
    }
  });
});

describe("a file", () => {
  test("with teaching rules keeps them at Reset", async () => {
    const page = await openPlayed(0);
    await choose(page, "lesson.json", TEACHING);
    await page.evaluate("game.reset()");
    expect(
      await page.evaluate('[game.state.rules, document.querySelector(":checked").value]'),
    ).toEqual(["teaching", "teaching"]);
  });

  test("from Save as HTML opens as the recording that it holds", async () => {
    const { toStandaloneHtml } = await import(join(ROOT, "dist/lib/standalone.js"));
    const page = await openPlayed(0);
    await choose(
      page,
      "saved.html",
      toStandaloneHtml({ ...TEACHING, setup: { seed: "</script>é" } }),
    );
    expect(await page.evaluate("[game.state.seed, game.state.occupancy]")).toEqual([
      "</script>é",
      4,
    ]);
  });

  test("that isn't a recording is said to be none, in view, and the game stays", async () => {
    const page = await openPlayed(1, LAPTOP);
    const before = await gameOf(page);
    const files = {
      "package.json": { name: "a", version: "1.0.0" },
      "empty.json": "",
      "notes.txt": "left, left, drop",
      "page.html": "<!doctype html><p>Hello",
      "new-game.html": readFileSync(join(ROOT, "dist/falling-blocks.html"), "utf8"),
      "cut.json": JSON.stringify(TEACHING).slice(0, 40),
    };
    for (const [name, contents] of Object.entries(files)) {
      await choose(page, name, contents);
      expect(await textOf(page, "#notice")).toContain("It isn't a recording");
      expect(await textOf(page, "#notice")).not.toContain("version is");
      expect((await textOf(page, "#notice")).includes("no moves")).toBe(name === "new-game.html");
      expect(await isInView(page, "#notice")).toBe(true);
    }
    expect(await gameOf(page)).toEqual(before);
  });
});

test("a stale timer names a piece or a game that there was, and shows in the log from the past too", async () => {
  const page = await openPlayed(0);
  await page.click("#stale");
  expect(await textOf(page, `${INSPECTOR}li .reason`)).toBe(
    "Ignored: a stale timer, set for another game.",
  );
  await page.keyboard.press("Space");
  await page.click("aria/Step back");
  await page.click("#stale");
  expect(await textOf(page, `${INSPECTOR}li .reason`)).toBe(
    "Ignored: a stale timer, set for piece #1.",
  );
});

test.each([
  ["a laptop", { width: 1366, height: 768 }],
  ["a laptop at 200%", { width: 683, height: 384 }],
  ["a tablet at 200%", { width: 512, height: 384 }],
])("on %s, Tab stays on screen and a stale timer reaches a falling piece", async (_, viewport) => {
  const page = await openPlayed(0, viewport);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await page.keyboard.press("Space");
  for (let tabs = 0; tabs < 20 && !(await page.$("#stale:focus")); tabs++) {
    await page.keyboard.press("Tab");
    await page.evaluate(
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
    );
    const button = await page.$(">>> button:focus");
    if (button) expect(await button.isIntersectingViewport({ threshold: 0.9 })).toBe(true);
  }
  await page.waitForFunction('game.state.status === "paused"');
  await page.keyboard.press("Enter");
  expect(await textOf(page, "#notice")).toContain("piece #1. The chart ignored it");
  expect(await textOf(page, `${INSPECTOR}li:has(.reason) .path`)).toBe("falling");
  expect(await page.evaluate("[game.state.status, document.activeElement.id]")).toEqual([
    "paused",
    "stale",
  ]);
});

test("on a laptop the tools are in view at first, and the game's column covers no text", async () => {
  const page = await openPlayed(0, { width: 1366, height: 768 });
  expect(await isInView(page, "#stale")).toBe(true);
  await page.evaluate('scrollTo({ top: 9999, behavior: "instant" })');
  const edge = (selector, side) =>
    page.$eval(selector, (element, name) => element.getBoundingClientRect()[name], side);
  expect(await edge(".side", "bottom")).toBeLessThan(await edge(".band", "top"));
});

test("on a phone, playing on from the past brings the whole game back into view", async () => {
  const page = await openPlayed(3, PHONE);
  await page.$eval("falling-blocks-inspector", (it) => it.scrollIntoView({ behavior: "instant" }));
  await page.waitForSelector("#game.docked");
  await playOnFromEarlier(page);
  await page.waitForSelector("#game:not(.docked)");
  await expect.poll(() => page.evaluate("game.state.status")).toBe("falling");
});

test.each(["inspector.html", "teaching.html#game-plain"])(
  "%s keeps the first game when it plays on from the past, moves, and does so again",
  async (address) => {
    const page = await open(inDist(`demo/${address}`));
    await page.focus("#game");
    for (let count = 0; count < 6; count++) await page.keyboard.press("Space");
    const first = await gameOf(page);
    for (let count = 0; count < 2; count++) {
      await playOnFromEarlier(page);
      await page.keyboard.press("ArrowLeft");
      expect(await page.evaluate("game.state.status")).toMatch(/falling|locking/);
    }
    await page.evaluate("game.restore(game.games.at(-1))");
    expect(await gameOf(page)).toEqual(first);
  },
);

describe("the layout", () => {
  test("has the board and the whole chart on a projector's first screen, at full size", async () => {
    const page = await open(inDist("demo/inspector.html"), { width: 1366, height: 768 });
    for (const selector of ["#game", "falling-blocks-inspector"])
      expect(await isInView(page, selector), selector).toBe(true);
    expect(await scaleOf(page)).toBeGreaterThan(0.99);
  });

  test("on a phone, the small board covers no button and fills what is left of its place", async () => {
    const page = await open(inDist("demo/inspector.html"), PHONE);
    for (const left of [350, 250, 100, -300]) {
      await page.$eval(
        ".place",
        (place, left) =>
          scrollBy({ top: place.getBoundingClientRect().bottom - left, behavior: "instant" }),
        left,
      );
      await page.evaluate("new Promise(requestAnimationFrame)");
      await page.waitForSelector("#game.docked");
      const board = await (await page.$("#game")).boundingBox();
      expect(board.y + board.height).toBeGreaterThan(0.85 * left);
      for (const button of await page.$$(`${INSPECTOR}.controls button`)) {
        const { x, y, width } = await button.boundingBox();
        expect(x + width <= board.x || y >= board.y + board.height, `with ${left} px left`).toBe(
          true,
        );
      }
    }
  });

  test.each([
    ["a phone", PHONE],
    ["a projector at 200%", { width: 640, height: 360 }],
    ["a larger one", { width: 960, height: 540 }],
  ])("keeps the board in view beside a legible chart, on %s", async (_, viewport) => {
    const page = await open(inDist("demo/inspector.html"), viewport);
    await page.$eval(`${INSPECTOR}[data-state=locking]`, (state) =>
      state.scrollIntoView({ block: "center", behavior: "instant" }),
    );
    await page.evaluate(
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
    );
    await page.waitForSelector(`${INSPECTOR}[aria-current]:not([data-state=hidden])`);
    expect(await isInView(page, "#game >>> [part~=well]")).toBe(true);
    expect(await scaleOf(page)).toBeGreaterThan(0.99);
    await page.evaluate('scrollTo({ top: 0, behavior: "instant" })');
    await page.waitForSelector("#game:not([show])");
  });
});
