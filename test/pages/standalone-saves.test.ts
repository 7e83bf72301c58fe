// A standalone page keeps its game by itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { run } from "../../dist/lib/machine.js";
import { toStandaloneHtml } from "../../dist/lib/standalone.js";
import { ROOT, useBrowser } from "../support/pages.ts";
import { bestOf, blockStorage, dropPieces, gameOf, reaches, topOut } from "../support/site.ts";
import { press, read, useFolder } from "../support/standalone.ts";

const PAGE = pathToFileURL(join(ROOT, "dist/falling-blocks.html")).href;
const GAME = JSON.parse(readFileSync(join(ROOT, "test/recordings/evidence.json"), "utf8"));
const { rules, seed, board } = run(GAME);
const IN_THE_FILE = { rules, seed, board };

const open = useBrowser();
const { url, write } = useFolder();
const storedNames = (page) => page.evaluate(() => Object.keys(localStorage));

function openFile(name, html, fragment = "") {
  write(name, html);
  return open(url(name) + fragment);
}

/** Resumes, drops pieces, and returns the game as it then is. */
async function playOn(page, pieces) {
  await reaches(page, "paused");
  await page.keyboard.press("p");
  await dropPieces(page, pieces);
  return gameOf(page);
}

test("the plain page stores nothing until a move, and then survives a reload", async () => {
  const page = await open(PAGE);
  await page.reload();
  expect(await storedNames(page)).toEqual([]);
  await dropPieces(page, 2);
  const played = await gameOf(page);
  await page.reload();
  expect(await gameOf(page)).toEqual(played);
});

test.each(["storage-key", "storageKey", "storagekey"])("#%s=mine names the save", async (name) => {
  const page = await open(`${PAGE}#${name}=mine`);
  await dropPieces(page, 1);
  await page.keyboard.press("p");
  expect(await storedNames(page)).toContainEqual(
    expect.stringContaining("falling-blocks:mine:nf0rvp:game"),
  );
});

test("a bare #storage-key keeps the game under the page's own key", async () => {
  const page = await open(`${PAGE}#storage-key`);
  expect(await read(page, "storageKey")).toMatch(/^page-/);
});

test("where storage is blocked, only a key that was asked for brings a warning", async () => {
  for (const [fragment, count] of [
    ["", 0],
    ["#storage-key=mine", 1],
  ]) {
    const page = await open();
    await blockStorage(page);
    await page.evaluateOnNewDocument("errors = 0; addEventListener('game-error', () => errors++)");
    await page.goto(PAGE + fragment);
    await dropPieces(page, 1);
    await page.keyboard.press("p");
    expect(await page.evaluate("errors")).toBe(count);
  }
});

test("two files never share a save, whether they differ in name or in contents", async () => {
  await playOn(await openFile("a.html", toStandaloneHtml(GAME)), 1);
  expect(await gameOf(await openFile("b.html", toStandaloneHtml(GAME)))).toEqual(IN_THE_FILE);
  const start = { ...GAME, inputs: [], until: 0 };
  const replaced = await openFile("a.html", toStandaloneHtml(start));
  expect((await gameOf(replaced)).board).toEqual(run(start).board);
});

describe.each([{}, { "storage-key": "k" }])("a file with moves, and %j", (attributes) => {
  const openSaved = () => openFile("saved.html", toStandaloneHtml(GAME, attributes));

  test("goes on from where it was left, on any number of reloads", async () => {
    const page = await openSaved();
    const played = await playOn(page, 1);
    for (let reloads = 0; reloads < 3; reloads++) {
      await page.reload();
      expect(await gameOf(page)).toEqual(played);
    }
  });

  test.each(["Reset", "As Saved"])("loses nothing to %s and reloads", async (button) => {
    const page = await openSaved();
    const played = await playOn(page, 3);
    await press(page, button);
    expect(await gameOf(page)).not.toEqual(played);
    await page.reload();
    await page.reload();
    if (button === "Reset") await press(page, "Last Game");
    expect(await gameOf(page)).toEqual(played);
  });

  test("opens as the file has it after game over, and keeps the best and the next game", async () => {
    const page = await openSaved();
    await press(page, "Reset");
    await topOut(page);
    const { score } = await read(page, "state");
    await page.reload();
    expect([await gameOf(page), await bestOf(page)]).toEqual([IN_THE_FILE, score]);
    await press(page, "Reset");
    await dropPieces(page, 1);
    const next = await gameOf(page);
    await page.reload();
    expect(await gameOf(page)).toEqual(next);
  });
});

test("a recording without moves sets a best", async () => {
  const html = toStandaloneHtml({ version: 1, setup: { seed: "s" } }, { "storage-key": "k" });
  const page = await openFile("fresh.html", html);
  expect(await read(page, "state")).toMatchObject({ status: "paused", seed: "s", elapsed: 0 });
  await page.keyboard.press("p");
  await topOut(page);
  const { score } = await read(page, "state");
  await page.reload();
  expect(await bestOf(page)).toBe(score);
});

test.each([
  [{ setup: { seed: "s" } }, { seed: null }],
  [{ setup: { seed: "s" }, inputs: [[2500, "pause"]] }, {}],
  [{ setup: { seed: "s", active: { type: "T", row: 9, column: 1, orientation: 2 } } }, {}],
])("a recording without moves opens at its end: %j %j", async (rest, attributes) => {
  const recording = { version: 1, ...rest };
  const page = await openFile("fresh.html", toStandaloneHtml(recording, attributes));
  const { active, elapsed } = run(recording);
  expect(await read(page, "state")).toMatchObject({ status: "paused", seed: "s", active, elapsed });
});
