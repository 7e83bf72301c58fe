import { expect, test } from "vitest";
import { solve } from "../../src/bot/index.ts";
import { createGame } from "../../src/engine/index.ts";
import { useBrowser, useServer } from "../support/pages.ts";
import { playKeys, reaches } from "../support/site.ts";
import { press } from "../support/standalone.ts";

const served = useServer();
const open = useBrowser();
const openGuide = () => open(served("demo/guide.html"));

test("it is written in tags alone, and every picture is drawn", async () => {
  const page = await openGuide();
  const scripts = await page.$$eval("script", (all) => all.map((each) => each.getAttribute("src")));
  expect(scripts).toEqual(["diagram.js", "falling-blocks.js", "coach.js"]);
  expect(await page.$$("falling-blocks-diagram >>> [part=picture]")).toHaveLength(7);
});

test("its example ends with an empty board", async () => {
  const page = await openGuide();
  await press(page, "Next");
  await page.keyboard.press("End");
  expect(await page.$eval(".steps > * >>> desc", ({ textContent }) => textContent)).toBe(
    "No blocks.",
  );
});

test.each([2, 5])("exercise %i can be won by keyboard", async (number) => {
  const page = await openGuide();
  const selector = `falling-blocks:nth-of-type(${number})`;
  const setup = await page.$eval(selector, (game) => {
    game.scrollIntoView({ block: "center" });
    game.focus();
    return game.recording.setup;
  });
  await reaches(page, "falling", selector);
  await playKeys(page, solve(createGame(setup)).actions, selector);
  expect(await page.$eval(selector, (game) => game.state.result)).toBe("goal");
});
