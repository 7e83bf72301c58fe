// The Play page's ways to play, and its place in the browser's history.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RACES } from "../../demo/puzzles/catalogue.ts";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { expectText, gameOf, PHONE, playKeys, textOf, topOut } from "../support/site.ts";
import { press, read } from "../support/standalone.ts";

const served = useServer();
const open = useBrowser();

/** What release 0.3.0's Play and Puzzles pages stored and showed, and a link that it copied. */
const OLD = JSON.parse(readFileSync(join(ROOT, "test/stored/play-page-0.3.0.json"), "utf8"));

const choose = (page, way) => page.click(`[name=way][value=${way}]`);
const isWatching = (page) =>
  page.$eval("falling-blocks", (game) => game.matches(":state(watching)"));
const bestsOf = (page) => page.$$eval(".way .best b", (all) => all.map((b) => b.textContent));

test("each way has its setup, its game and its best, also after a reload", async () => {
  const page = await open(served("demo/index.html"));
  const today = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
  for (const { id, setup } of [
    ...RACES,
    { id: "daily", setup: { goal: "time:120", seed: today } },
  ]) {
    await choose(page, id);
    expect(await read(page, "setup")).toEqual(setup);
  }
  await playKeys(page, ["hardDrop"]);
  const daily = await read(page, "state");
  await page.select("#level", "7");
  await page.focus("falling-blocks");
  await playKeys(page, ["hardDrop", "hardDrop"]);
  const { score, level } = await read(page, "state");
  const bests = [`${score}`, "–", "–", `${daily.score}`];
  expect([level, await bestsOf(page)]).toEqual([7, bests]);

  await page.reload();
  expect([await read(page, "level"), await bestsOf(page)]).toEqual([7, bests]);
  await choose(page, "daily");
  expect((await read(page, "state")).board).toEqual(daily.board);
});

test("the games and bests that release 0.3.0 stored are each under their way", async () => {
  const page = await open(served("demo/icon.svg"));
  await page.evaluate((items) => void Object.assign(localStorage, items), OLD.items);
  await page.goto(served("demo/index.html"));
  expect(await bestsOf(page)).toEqual(["198", "0:01.80", "138", "–"]);
  expect(await read(page, "rules")).toBe("teaching");
  for (const way of ["modern", "two-minutes", "teaching"]) {
    await choose(page, way);
    expect(OLD.shown[way]).toMatchObject(await gameOf(page));
  }
});

test("a link of release 0.3.0 shows its result, and leads on to the same pieces", async () => {
  const page = await open(served("demo/index.html") + OLD.link.fragment, PHONE);
  const { seed } = OLD.link.recording.setup;
  await page.waitForSelector("falling-blocks >>> [part~=headline]");
  expect(await textOf(page, "falling-blocks >>> [part~=headline]")).toBe("Score 198");
  await press(page, "Play These Pieces");
  await playKeys(page, ["hardDrop"]);
  expect([await textOf(page, "#notice"), await page.evaluate("location.hash")]).toEqual(["", ""]);
  await page.reload();
  expect(await read(page, "state")).toMatchObject({ seed, occupancy: 4 });
  await choose(page, "modern");
  await page.reload();
  expect(await read(page, "seed")).toBeNull();
});

test("Back leaves a link's replay, and the end card's, for the player's own game", async () => {
  const page = await open(served("demo/index.html"));
  await playKeys(page, ["hardDrop"]);
  const own = await gameOf(page);
  await page.evaluate((hash) => void (location.hash = hash), OLD.link.fragment);
  await expectText(page, "#notice", "This link is a replay");
  await page.goBack();
  await expect.poll(() => gameOf(page)).toEqual(own);
  expect([await isWatching(page), await textOf(page, "#notice")]).toEqual([false, ""]);

  await press(page, "Resume");
  await topOut(page);
  const hasEntry = () => page.evaluate("history.state !== null");
  for (const leave of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await press(page, "Watch");
    await expect.poll(hasEntry).toBe(true);
    await leave();
    await expect.poll(() => page.evaluate("navigation.canGoForward")).toBe(true);
    expect([await isWatching(page), page.url()]).toEqual([false, served("demo/index.html")]);
  }
});

test("a finished game can still be shared after a reload in another way", async () => {
  const page = await open(served("demo/index.html"));
  await choose(page, "daily");
  await topOut(page);
  const { score } = await read(page, "state");
  await choose(page, "sprint");
  await page.reload();
  await choose(page, "daily");
  await page.evaluate("navigator.share = async (message) => (window.shared = message)");
  await press(page, "Share");
  expect(await page.evaluate("shared")).toEqual({
    text: expect.stringContaining(`Score ${score}.`),
    url: expect.stringContaining(`${served("demo/index.html")}#replay=`),
  });
});

test.each([
  [844, 390],
  [640, 360],
  [568, 320],
])("a phone on its side, at %i x %i, shows the ways beside the game", async (width, height) => {
  const page = await open(served("demo/index.html"), { ...PHONE, width, height });
  const boxOf = async (selector) => (await page.$(selector)).boundingBox();
  const [ways, game] = [await boxOf(".ways"), await boxOf("falling-blocks")];
  expect(ways.x + ways.width).toBeLessThan(game.x);
  const down = await boxOf("falling-blocks >>> [part~=down-button]");
  for (const box of [ways, game, down]) expect(box.y + box.height).toBeLessThanOrEqual(height);
});
