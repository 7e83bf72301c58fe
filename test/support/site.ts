// For tests that use the demo site as a visitor does.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { ACTION_KEYS } from "./keys.ts";

const AXE = readFileSync(
  new URL("../../node_modules/axe-core/axe.min.js", import.meta.url),
  "utf8",
);

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1280, height: 640 };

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
    await page.keyboard.press(ACTION_KEYS[action]);
    if (action === "hardDrop") await reaches(page, ["falling", "locking", "gameOver"], selector);
  }
}

/** What axe finds wrong with the page as it stands, by all of its rules or by those named. */
export async function violationsOf(page, runOnly) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  // Describing every element that passes takes axe longer than its checks do.
  const options = { preload: false, resultTypes: ["violations"], runOnly };
  const run = async (options) => (await window.axe.run(options)).violations;
  const violations = await page.evaluate(run, options);
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}

/** What has focus: a game by its tag, a radio button by its value, anything else by its text. */
export const focused = (page) =>
  page.evaluate(() => {
    const { localName, type, value, textContent } = document.activeElement;
    if (localName.startsWith("falling-blocks")) return localName;
    return type === "radio" ? value : textContent;
  });

/** Hard drops pieces in turn to the left, the middle and the right, so that none tops out. */
export async function dropPieces(page, count) {
  const places = [Array(4).fill("left"), [], Array(4).fill("right")];
  for (let piece = 0; piece < count; piece++)
    await playKeys(page, [...places[piece % 3], "hardDrop"]);
}

/** Hard drops until the game is over. */
export async function topOut(page) {
  const result = () => page.$eval("falling-blocks", ({ state }) => state.result);
  while (!(await result())) await playKeys(page, ["hardDrop"]);
}

/** What tells one game from another, and doesn't change by itself. */
export const gameOf = (page) =>
  page.$eval("falling-blocks", ({ state: { rules, seed, board } }) => ({ rules, seed, board }));

/** The number that the game shows as its best. */
export const bestOf = async (page) =>
  Number((await textOf(page, "falling-blocks >>> [part~=best] [part~=value]")).replace(/\D/g, ""));

export const blockStorage = (page) =>
  page.evaluateOnNewDocument(`Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
  })`);

/** Leaves no room in `localStorage` for one more character. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });

export async function pressWith(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}
