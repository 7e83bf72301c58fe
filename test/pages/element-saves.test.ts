import { run } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { useBrowser } from "../support/pages.ts";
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
