import { expect, test } from "vitest";
import { useBrowser, useServer } from "../support/pages.ts";
import { expectText, LAPTOP, PHONE, playKeys, reaches, violationsOf } from "../support/site.ts";
import { press } from "../support/standalone.ts";

const served = useServer();
const open = useBrowser();
const openPage = (viewport?) => open(served("demo/embedding.html"), viewport);
const stateOf = (page, selector) => page.$eval(selector, ({ state }) => state);

async function clickBoard(page, selector) {
  await page.$eval(selector, (game) => game.scrollIntoView({ block: "center" }));
  await reaches(page, "falling", selector);
  await page.click(`${selector} >>> [part~=board]`);
}

test("Space scrolls the article until its puzzle is clicked, and the puzzle can be won", async () => {
  const page = await openPage();
  await page.keyboard.press("Space");
  await page.waitForFunction("scrollY > 0");
  await page.reload();
  await clickBoard(page, "#in-an-article falling-blocks");
  await playKeys(page, ["rotateCw", "rotateCw", "left", "hardDrop"]);
  expect((await stateOf(page, "falling-blocks")).result).toBe("goal");
});

test("the script tag comes first, and names a file that is there", async () => {
  const page = await openPage();
  await expectText(page, "pre", '<script src="lazy.js"></script>');
  for (const file of ["lazy.js", "falling-blocks.js"])
    expect((await fetch(served(`demo/${file}`))).ok).toBe(true);
});

test("the sidebar's board fills it, and plays", async () => {
  const page = await openPage();
  const game = ".sidebar falling-blocks";
  await clickBoard(page, game);
  await playKeys(page, ["hardDrop"], game);
  expect((await stateOf(page, game)).occupancy).toBe(4);
  const width = await page.$eval(`${game} >>> [part~=well]`, ({ offsetWidth }) => offsetWidth);
  expect(width).toBeGreaterThanOrEqual(200);
});

test.each(["embedding.html", "404.html"])(
  "the 404 game of %s plays by itself until it is clicked",
  async (file) => {
    const page = await open(served(`demo/${file}`));
    await page.$eval("#lost", (game) => game.scrollIntoView({ block: "center" }));
    await page.waitForSelector("#lost:state(watching)");
    await page.click("#lost >>> [part~=board]");
    await reaches(page, "falling", "#lost");
    await playKeys(page, ["hardDrop"], "#lost");
    expect((await stateOf(page, "#lost")).occupancy).toBe(4);
  },
);

test("of two games and a field, keys reach only the one with focus", async () => {
  const page = await openPage();
  const [first, second] = [".pair > :first-child", ".pair > :last-child"];
  await clickBoard(page, second);
  await playKeys(page, ["hardDrop"], second);
  await page.type(".remark input", "a sad pair");
  expect(await page.$eval(".remark input", ({ value }) => value)).toBe("a sad pair");
  expect([(await stateOf(page, first)).occupancy, (await stateOf(page, second)).occupancy]).toEqual(
    [0, 4],
  );
});

test.each([
  ["phone", PHONE],
  ["laptop", LAPTOP],
])("%s: the dialog fits, takes the keys, and Esc closes it", async (_, viewport) => {
  const page = await openPage(viewport);
  const game = "dialog falling-blocks";
  for (const pieces of [1, 2]) {
    await press(page, "Take a break");
    await reaches(page, pieces === 1 ? "falling" : "paused", game);
    if (pieces > 1) await page.keyboard.press("p");
    await playKeys(page, ["hardDrop"], game);
    expect(await page.$eval("dialog", (dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(
      0,
    );
    await page.keyboard.press("Escape");
    const { occupancy, score } = await stateOf(page, game);
    expect(occupancy).toBe(4 * pieces);
    await expectText(page, "#last-score", `Your score: ${score}`);
    expect(await page.$("dialog[open]")).toBeNull();
  }
  await press(page, "Take a break");
  expect(await violationsOf(page)).toEqual([]);
});

test.each([
  ["harbour", "#e4eef5"],
  ["orchard", "#26331f"],
  ["terminal", "#050805"],
])("the %s theme reaches the game, is shown as CSS, and passes axe", async (name, background) => {
  const page = await openPage();
  await page.click(`#themes [value=${name}]`);
  await expectText(
    page,
    "[data-theme]:not([hidden])",
    `--falling-blocks-background: ${background};`,
  );
  // The page loads its games only when one comes near the viewport.
  await page.$eval("#themed falling-blocks", (game) => game.scrollIntoView({ block: "center" }));
  const frame = await page.waitForSelector("#themed falling-blocks >>> [part~=frame]");
  const drawn = await frame.evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(drawn).toBe(`rgb(${[...Buffer.from(background.slice(1), "hex")].join(", ")})`);
  expect(await violationsOf(page)).toEqual([]);
});
