// For tests that use the demo site as a visitor does.
import axe from "axe-core";
import { expect } from "vitest";

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1280, height: 640 };

const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  down: "ArrowDown",
  rotateCw: "x",
  rotateCcw: "z",
  hold: "c",
  hardDrop: "Space",
};

export const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

/** Waits until the text of the selector's element matches. */
export const expectText = (page, selector, pattern) =>
  expect.poll(() => textOf(page, selector), { timeout: 30_000 }).toMatch(pattern);

/** Waits until the selector's game has one of these statuses. */
export function reaches(page, statuses, selector = "falling-blocks") {
  const hasOne = (selector, statuses) =>
    statuses.includes(document.querySelector(selector)?.state?.status);
  return page.waitForFunction(hasOne, { polling: 20 }, selector, [statuses].flat());
}

/** Presses the default key of each action, and after a hard drop waits out any clearing pause. */
export async function playKeys(page, actions, selector = "falling-blocks") {
  for (const action of actions) {
    await page.keyboard.press(KEYS[action]);
    if (action === "hardDrop") await reaches(page, ["falling", "locking", "gameOver"], selector);
  }
}

/** What axe finds wrong with the page as it stands. */
export async function violationsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}
