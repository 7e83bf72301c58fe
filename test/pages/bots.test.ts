import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { defaultBot, play } from "falling-blocks/bot";
import { run } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { PIECES, SEEDS, STARTER } from "../../demo/bots/contest.ts";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { expectText, fillStorage, pressWith, textOf, violationsOf } from "../support/site.ts";

const served = useServer();
const open = useBrowser();
const openTab = useBrowser({ tabs: true });
const ON_DISK = pathToFileURL(join(ROOT, "dist/demo/bots.html")).href;

const rowOf = (page, id) =>
  page.$$eval(`#${id} td`, (cells) => cells.map(({ textContent }) => Number(textContent)));
const codeOf = (page) =>
  page.$$eval(".cm-line", (lines) => lines.map(({ textContent }) => textContent).join("\n"));
const linesOf = (bot, seed) => run(play(bot, { seed, pieces: PIECES })).lines;

async function write(page, text) {
  await page.focus("#code [role=textbox]");
  await pressWith(page, "Control", "a");
  await page.$eval(
    "#code [role=textbox]",
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    },
    text,
  );
}

async function runText(page, text, message) {
  await write(page, text);
  await page.click("#run");
  await expectText(page, "#notice", message);
}

test("the ten-line bot's scores stand beside the default bot's, and each can be watched", async () => {
  expect(STARTER.trim().split("\n")).toHaveLength(10);
  const page = await open(served("demo/bots.html"));
  const expected = SEEDS.map((seed) => linesOf(new Function(`${STARTER} return bot`)(), seed));
  const total = expected.reduce((sum, lines) => sum + lines);
  await expectText(page, "#notice", `cleared ${total} lines`);
  await expectText(page, "#default .total", /\d/);
  expect(await rowOf(page, "yours")).toEqual([...expected, total]);
  const defaults = await rowOf(page, "default");
  expect(defaults[1]).toBe(linesOf(defaultBot, SEEDS[1]));
  expect(defaults.at(-1)).toBeGreaterThan(total);

  await expectText(page, "#game >>> [part~=status]", "Your bot on the seed ash");
  await page.click("#default td:nth-of-type(2) button");
  await expectText(page, "#game >>> [part~=status]", "Default bot on the seed birch");
  const lines = "#game >>> [part~=lines] [part~=value]";
  await expectText(page, lines, /[2-9]/);
  await page.select("#game >>> select:has([value='4'])", "1");
  expect(Number(await textOf(page, lines))).toBeGreaterThan(1);
  expect(await page.$eval("#game", (game) => game.matches(":state(watching)"))).toBe(true);
  expect(await violationsOf(page)).toEqual([]);
});

test("each kind of mistake gets a message, from a folder on disk too", async () => {
  const page = await open(ON_DISK);
  for (const [text, message] of [
    ["function bot(choices) {\n  return choises[0];\n}", /^Line 2: ReferenceError.*piece 1 of/],
    ["function bot(choices) {\n\n  return 1 +* 2;\n}", /^Line 3: SyntaxError/],
    ["function bot(choices) {\n  return choices[0];\n", /bracket left open/],
    ["function bot() {}", /^The bot's choice is missing/],
    ["function bot(choices) {\n  best = choices[0];\n}", /^Line 2: ReferenceError: best/],
    ["const bot = (choices) => choices[0];\nexport default bot;", /cleared 0 lines/],
    ["export default () => 7;", /^The bot's choice is 7/],
    ["function robot() {}", /no function named bot/],
    ["const bot = () => { throw '<b>no</b>'; };", /^Line 1: <b>no<\/b>/],
    ["export default function bot(choices) { return choices[0]; }", /cleared 0 lines/],
  ])
    await runText(page, text, message);
});

test("an endless loop is stopped, and its text survives a reload", async () => {
  const page = await open(served("demo/bots.html"));
  const text =
    "function bot(choices, state) {\n  while (state.occupancy > 0);\n  return choices[0];\n}";
  await runText(page, text, /loop that never ends. It was at piece 2 of the seed ash/);
  await page.reload();
  expect(await codeOf(page)).toBe(text);
  await page.click("#stop");
  await expectText(page, "#notice", /Stopped|never ends/);
  await runText(page, "for (;;);", /never ends.$/);
  await runText(page, STARTER, /cleared \d+ lines/);
});

test("a second tab follows the first one's text", async () => {
  const first = await openTab(served("demo/bots.html"));
  const second = await openTab(served("demo/bots.html"));
  await write(second, "// mine");
  await expect.poll(() => codeOf(first), { timeout: 30_000 }).toBe("// mine");
});

test("the editor numbers its lines, runs on Ctrl+Enter, and lets Tab out", async () => {
  const page = await open(served("demo/bots.html"));
  await write(page, "\n\nnonsense;");
  await pressWith(page, "Control", "Enter");
  await expectText(page, "#notice", /^Line 3: ReferenceError/);
  expect(await page.$eval(".cm-lineNumbers", ({ innerText }) => innerText)).toBe("1\n2\n3");
  await page.keyboard.press("Tab");
  expect(await page.$("#run:focus")).not.toBeNull();
});

test("a text that storage has no room for is said not to be kept, until there is room", async () => {
  const page = await open(served("demo/bots.html"));
  await fillStorage(page);
  await runText(page, `${STARTER}// mine`, /cleared \d+ lines/);
  expect(await textOf(page, "#storage-notice")).toMatch("your bot may not be kept");
  await page.evaluate(() => localStorage.clear());
  await write(page, "// mine");
  expect(await textOf(page, "#storage-notice")).toBe("");
});
