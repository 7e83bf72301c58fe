// The teaching page in Firefox, whose errors and stack traces differ from Chromium's.
// `npm run test:more` runs this.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { edited } from "../../demo/teaching/lessons/lesson.ts";
import { launchOptions } from "../support/browsers.ts";
import { goTo, stop, write } from "../support/lessons-page.ts";
import { ROOT } from "../support/pages.ts";
import { expectText } from "../support/site.ts";
import { SLIPS } from "../support/slips.ts";

let firefox, page;
beforeAll(async () => {
  firefox = await puppeteer.launch(await launchOptions("firefox"));
  page = await firefox.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(pathToFileURL(join(ROOT, "dist/teaching.html")).href);
  await page.waitForSelector(".is-ready");
});
afterAll(() => firefox?.close());

/** Follows the first mistake's link, and returns the text of the cursor's line if it is underlined. */
async function underlinedLine() {
  await page.$eval("#verdict button", (link) => link.click());
  await page.waitForSelector(".cm-activeLine .cm-lintRange-error");
  return page.$eval(".cm-activeLine", ({ textContent }) => textContent);
}

test.each(SLIPS)("$wrong leads to its own line", async ({ lesson, right, wrong, below, says }) => {
  const { answer } = stop(lesson);
  const text = edited(answer, [right, wrong]);
  const line = answer.slice(0, answer.indexOf(right)).split("\n").length + below;
  await goTo(page, lesson);
  await write(page, answer);
  await expectText(page, "#verdict", "Passed");
  await write(page, text);
  await expectText(page, "#verdict li", new RegExp(`^Line ${line}: .*${says.source}`));
  expect(await underlinedLine()).toBe(text.split("\n")[line - 1]);
});

test("an endless loop is stopped, and the text outlasts a reload", async () => {
  await goTo(page, "states");
  await write(page, `for (;;);\n${stop("states").answer}`);
  await expectText(page, "#verdict", "Line 1: This loop doesn't end");
  await page.reload();
  await expectText(page, "#verdict", "Line 1: This loop doesn't end");
});
