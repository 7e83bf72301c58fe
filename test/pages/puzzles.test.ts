import { expect, test } from "vitest";
import { PUZZLES } from "../../demo/puzzles/catalogue.ts";
import { useBrowser, useServer } from "../support/pages.ts";
import {
  expectText,
  fillStorage,
  focused,
  playKeys,
  reaches,
  textOf,
  violationsOf,
} from "../support/site.ts";
import { actionsFor } from "../support/solutions.ts";
import { press, read } from "../support/standalone.ts";

const served = useServer();
const open = useBrowser();
const ticks = (page) => page.$$eval(".tick:not([hidden])", ({ length }) => length);

test("every puzzle is won with the keys, one after another, and stays ticked", async () => {
  const page = await open(served("demo/puzzles.html"));
  for (const puzzle of PUZZLES) {
    await expectText(page, "h1", puzzle.title);
    await playKeys(page, actionsFor(puzzle));
    expect((await read(page, "state")).result, puzzle.id).toBe("goal");
    await press(page, "Next");
  }
  await expectText(page, "h1", "Sprint");
  await page.reload();
  expect(await ticks(page)).toBe(PUZZLES.length);
  await page.click("[href='#first-line']");
  await expectText(page, "falling-blocks >>> [part~=tag]", "Solved");
  expect(await violationsOf(page)).toEqual([]);
});

test("on a phone's side, a win brings Next into view", async () => {
  const page = await open(served("demo/puzzles.html"), { width: 640, height: 360 });
  await playKeys(page, actionsFor(PUZZLES[0]));
  await page.waitForFunction(
    () => document.querySelector("#next").getBoundingClientRect().bottom < innerHeight + 1,
  );
});

test("a lost puzzle gets no tick, and can be undone and won", async () => {
  const page = await open(served("demo/puzzles.html#upside-down"));
  await playKeys(page, ["hardDrop"]);
  expect((await read(page, "state")).result).toBe("out-of-pieces");
  expect(await ticks(page)).toBe(0);
  await page.keyboard.press("u");
  await playKeys(page, actionsFor(PUZZLES[1]));
  expect(await ticks(page)).toBe(1);
});

test("the page opens on the first puzzle that is unsolved, and Next goes on from there", async () => {
  const page = await open(served("demo/puzzles.html"));
  await playKeys(page, actionsFor(PUZZLES[0]));
  await page.goto(served("demo/puzzles.html"));
  await expectText(page, "h1", PUZZLES[1].title);
  await playKeys(page, actionsFor(PUZZLES[1]));
  await press(page, "Next");
  await expectText(page, "h1", PUZZLES[2].title);
  await page.goBack();
  await expectText(page, "h1", PUZZLES[1].title);
});

test("a tick from 0.2.0 shows, and one that can't be stored is said to be lost", async () => {
  const page = await open(served("demo/puzzles.html#first-line"));
  await page.evaluate(() => localStorage.setItem("falling-blocks-demo:solved:four-rows", "yes"));
  await fillStorage(page);
  await page.reload();
  expect(await page.$("[href='#four-rows'] .tick:not([hidden])")).not.toBeNull();
  await playKeys(page, actionsFor(PUZZLES[0]));
  await expectText(page, "#storage-notice", "your game may not be kept");
});

test("the coach goes from puzzle to puzzle, and its hint leaves the keys with the game", async () => {
  const page = await open(served("demo/puzzles.html"));
  await press(page, "Next");
  await expectText(page, "h1", PUZZLES[1].title);
  await press(page, "Hint");
  await expectText(page, "falling-blocks-coach >>> [role=status]", "the J goes");
  expect(await focused(page)).toBe("falling-blocks");
});

test("a solution that is shown earns no tick", async () => {
  const page = await open(served("demo/puzzles.html"));
  await press(page, "Show Solution");
  await page.waitForSelector("falling-blocks:state(watching)");
  await expectText(page, "falling-blocks >>> [part~=headline]", "Goal reached");
  expect(await ticks(page)).toBe(0);
});

test.each([
  ["the tip", "#help summary", "Read a tip"],
  ["Hint", "falling-blocks-coach >>> button", "falling-blocks"],
])("game keys work after %s is used by key or by click", async (_, control, name) => {
  const page = await open(served("demo/puzzles.html"));
  const column = async () => (await read(page, "state")).active.column;
  await page.focus(control);
  await page.keyboard.press("Enter");
  expect(await focused(page)).toBe(name);
  await page.keyboard.press("ArrowRight");
  expect(await column()).toBe(4);
  await page.click(control);
  expect(await focused(page)).toBe("falling-blocks");
});

test("links and the browser's Back choose a puzzle, and it opens in the builder", async () => {
  const page = await open(served("demo/puzzles.html#corkscrew"));
  await page.click("[href='#side-door']");
  await expectText(page, ".tiles [aria-current]", "Side door");
  await page.goBack();
  await expectText(page, "h1", "Corkscrew");
  await Promise.all([page.waitForNavigation(), page.click("#edit")]);
  expect((await read(page, "recording")).setup).toMatchObject(
    PUZZLES.find(({ id }) => id === "corkscrew").setup,
  );
});

test("choosing the puzzle that is on show gives it the keys again", async () => {
  const page = await open(served("demo/puzzles.html#first-line"));
  await page.click("[href='#first-line']");
  await playKeys(page, actionsFor(PUZZLES[0]));
  expect((await read(page, "state")).result).toBe("goal");
});

test.each([
  ["sprint", "lines:40"],
  ["two-minutes", "time:120"],
])("%s waits for a move, is kept, and restarts at once", async (id, goal) => {
  const page = await open(served(`demo/puzzles.html#${id}`));
  await reaches(page, "falling");
  expect([await read(page, "goal"), (await read(page, "state")).elapsed]).toEqual([goal, 0]);
  expect(await page.$("falling-blocks-coach[hidden]")).not.toBeNull();
  await playKeys(page, ["hardDrop"]);
  const { board } = await read(page, "state");
  await press(page, "Next");
  await expect.poll(() => textOf(page, "h1")).toBe(id === "sprint" ? "Two minutes" : "First line");
  await page.click(`[href='#${id}']`);
  await expect.poll(() => read(page, "state")).toMatchObject({ board, occupancy: 4 });
  await page.keyboard.press("r");
  expect(await read(page, "state")).toMatchObject({ status: "falling", occupancy: 0 });
});
