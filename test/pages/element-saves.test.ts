import { run } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { useBrowser } from "../support/pages.ts";
import { PHONE, violationsOf } from "../support/site.ts";
import { HEAD, SCRIPT, stateOf, usePages } from "./element-support.ts";

const open = useBrowser({ tabs: true });
const serve = usePages();
const GAME = '<falling-blocks autofocus storage-key="tabs" gravity="off"></falling-blocks>';

/** Brings a tab to the front, and presses keys in it. */
async function playIn(page, ...keys) {
  await page.bringToFront();
  await page.waitForFunction(
    () => document.querySelector("falling-blocks").state.status !== "hidden",
  );
  await page.$eval("falling-blocks", (game) => (game.focus(), game.resume()));
  for (const key of keys) await page.keyboard.press(key);
  const { board, active, score, seed } = await stateOf(page);
  return { board, active, score, seed };
}

const storedIn = (page, item) =>
  page.evaluate(
    (item) => Object.entries(localStorage).find(([name]) => name.endsWith(item))?.[1],
    item,
  );

test("a reload of the tab reopens the game, paused, with the last key in it", async () => {
  const page = await open(serve(HEAD + SCRIPT + GAME));
  const played = await playIn(page, "Space", "c", "a");
  await page.reload();
  expect(await stateOf(page)).toMatchObject({ ...played, status: "paused" });
});

test("a crashed tab reopens the game as it was a few seconds before", async () => {
  const url = serve(HEAD + SCRIPT + GAME);
  const page = await open(url);
  const played = await playIn(page, "Space", "a", "Space");
  await expect.poll(() => storedIn(page, "best"), { timeout: 30_000 }).toBe(`${played.score}`);
  const crashed = new Promise((resolve) => page.once("error", resolve));
  // The call is never answered: the tab is gone.
  (await page.createCDPSession()).send("Page.crash").catch(() => {});
  await crashed;
  expect(await stateOf(await open(url))).toMatchObject({ ...played, status: "paused" });
});

const RETURNS = {
  shown: (page) => page.bringToFront(),
  reloaded: async (page) => (await page.bringToFront(), page.reload()),
  closed: (page) => page.close({ runBeforeUnload: true }),
  async "left and gone Back to"(page) {
    await page.bringToFront();
    await page.goto(serve(HEAD));
    await page.goBack();
  },
};

test.each(Object.keys(RETURNS))("an older tab that is %s loses neither game", async (way) => {
  const url = serve(HEAD + SCRIPT + GAME);
  const first = await open(url);
  const older = await playIn(first, "Space", "Space", "Space", "p");
  const second = await open(url);
  const newer = await playIn(second, "p", "r", "a", "a", "Space", "Space", "Space", "Space");
  expect(newer.seed).not.toBe(older.seed);

  await RETURNS[way](first);
  const page = way === "closed" ? await open(url) : first;
  await expect.poll(() => stateOf(page)).toMatchObject({ ...newer, status: "paused" });
  const [kept, ...rest] = await page.$eval("falling-blocks", (game) => game.games);
  expect([run(kept.recording), rest]).toMatchObject([older, []]);
  expect(await storedIn(page, "best")).toBe(`${Math.max(older.score, newer.score)}`);
  await page.$eval("falling-blocks", (game) => game.restore());
  expect(await stateOf(page)).toMatchObject(older);
});

test("after Back from a page with the same key, its latest game shows without focus", async () => {
  const game = '<falling-blocks storage-key="back" gravity="off"></falling-blocks>';
  const second = serve(HEAD + SCRIPT + GAME.replace("tabs", "back"));
  const page = await open(serve(HEAD + SCRIPT + game));
  await page.goto(second);
  const played = await playIn(page, "Space", "a", "Space");
  await page.goBack();
  await expect.poll(() => stateOf(page)).toMatchObject({ ...played, status: "paused" });

  // The page that was left may write only after this one is back. A frame's write is as late.
  const later = await page.evaluate(async (src) => {
    const frame = Object.assign(document.createElement("iframe"), { src, hidden: true });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    const other = frame.contentDocument.querySelector("falling-blocks");
    other.load({ version: 1, setup: { seed: "late", gravity: "off" } });
    frame.hidden = false;
    while (other.state.status === "hidden") await new Promise(requestAnimationFrame);
    for (const action of ["resume", "hardDrop", "pause"]) other.input(action);
    return other.state.board;
  }, second);
  await expect.poll(() => stateOf(page)).toMatchObject({ seed: "late", board: later });
  expect(await page.$("falling-blocks:focus")).toBeNull();
});

test("a full list fits a phone of 320 px, and a double tap on Games only opens it", async () => {
  const page = await open(serve(HEAD + SCRIPT + GAME), { ...PHONE, width: 320, height: 480 });
  await page.$eval("falling-blocks", (game) => {
    for (let count = 20; count > 0; count--) {
      for (let drop = 0; drop < 2 + count; drop++) game.input("hardDrop");
      game.reset();
    }
    game.pause();
  });
  const { seed } = await stateOf(page);
  const games = await page.$("falling-blocks >>> .games-button");
  const { x, y } = await games.clickablePoint();
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  const list = await page.waitForSelector("falling-blocks >>> dialog[open]");
  expect(await list.isIntersectingViewport({ threshold: 1 })).toBe(true);
  expect(await list.$eval("ul", (rows) => rows.scrollWidth - rows.clientWidth)).toBe(0);
  expect(
    await violationsOf(page, ["color-contrast", "aria-dialog-name", "list", "button-name"]),
  ).toEqual([]);
  expect((await stateOf(page)).seed).toBe(seed);
});

test("blocked storage is reported once, and the tab plays on", async () => {
  const listener =
    '<script>errors = []; addEventListener("game-error", ({ detail }) => errors.push(detail.message))</script>';
  const page = await open(
    serve(HEAD + listener + SCRIPT + GAME, { "content-security-policy": "sandbox allow-scripts" }),
  );
  await playIn(page, "Space", "p", "p", "Space");
  expect((await stateOf(page)).occupancy).toBe(8);
  expect(await page.evaluate(() => window.errors)).toEqual([
    expect.stringContaining("localStorage"),
  ]);
});
