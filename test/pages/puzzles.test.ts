import { expect, test } from "vitest";
import { PUZZLES } from "../../demo/puzzles/catalogue.ts";
import { useBrowser, useServer } from "../support/pages.ts";
import { expectText, playKeys, reaches, textOf, violationsOf } from "../support/site.ts";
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
])("%s waits, is kept, and restarts at once", async (id, goal) => {
  const page = await open(served(`demo/puzzles.html#${id}`));
  await reaches(page, "paused");
  expect(await read(page, "goal")).toBe(goal);
  await page.keyboard.press("p");
  await playKeys(page, ["hardDrop"]);
  const { board } = await read(page, "state");
  await press(page, "Next");
  await expect.poll(() => textOf(page, "h1")).toBe(id === "sprint" ? "Two minutes" : "First line");
  await page.click(`[href='#${id}']`);
  await expect.poll(() => read(page, "state")).toMatchObject({ board, occupancy: 4 });
  await page.keyboard.press("r");
  expect(await read(page, "state")).toMatchObject({ status: "falling", occupancy: 0 });
});
