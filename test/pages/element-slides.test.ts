// A game on a slide of reveal.js, which has keys and swipes of its own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, useBrowser } from "../support/pages.ts";
import { actionsOf, boxOf, frames, HEAD, SCRIPT, stateOf, usePages } from "./element-support.ts";

const open = useBrowser();
const serve = usePages();

/** Opens the middle one of three slides, which has the game. */
async function openDeck(hasTouch = false) {
  const file = (name) => readFileSync(join(ROOT, "node_modules/reveal.js/dist", name), "utf8");
  const html = `${HEAD + SCRIPT}<div class="reveal"><div class="slides"><section>Before</section>
    <section><falling-blocks queue="TI" gravity="off" das="5000"></falling-blocks></section>
    <section>After</section></div></div>`;
  const page = await open(`${serve(html)}#/1`, { width: 1000, height: 800, hasTouch });
  await page.addStyleTag({ content: file("reveal.css") });
  await page.addScriptTag({ content: file("reveal.js") });
  await page.evaluate(async () => void (await window.Reveal.initialize({ transition: "none" })));
  await page.waitForFunction(
    () => document.querySelector("falling-blocks").state.status === "falling",
  );
  await frames(page);
  const { x, y, width, height } = await boxOf(page, "well");
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  return { page, slide, x: x + width / 2, y: y + height * 0.8, cell: width / 10 };
}

test("keys move the piece and not the slides, paused too, until focus leaves", async () => {
  const { page, slide, x, y } = await openDeck();
  await page.mouse.click(x, y);
  for (const key of ["ArrowLeft", "Space", "n", "h", "p"]) {
    await page.keyboard.press(key);
    expect(await slide(), key).toBe(1);
  }
  expect(await actionsOf(page)).toEqual(expect.arrayContaining(["+left", "hardDrop", "pause"]));
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(1);
  await page.$eval("falling-blocks", (game) => game.blur());
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(2);
});

test("Space on a button that Tab reached presses it, and keeps the slide", async () => {
  const { page, slide } = await openDeck();
  await (await page.$('falling-blocks >>> [aria-label="Left"]')).focus();
  await page.keyboard.press("Space");
  expect([(await stateOf(page)).active.column, await slide()]).toEqual([2, 1]);
});

test("a drag moves the piece and not the slides, until the game is paused", async () => {
  const { page, slide, x, y, cell } = await openDeck(true);
  async function dragLeft() {
    await page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= 7; step++)
      await page.touchscreen.touchMove(x - (step * cell) / 2, y);
    await page.touchscreen.touchEnd();
    await frames(page);
  }
  await page.touchscreen.tap(x, y);
  await dragLeft();
  expect([(await stateOf(page)).active.column, await slide()]).toEqual([0, 1]);
  await page.keyboard.press("p");
  await dragLeft();
  expect(await slide()).toBe(2);
});
