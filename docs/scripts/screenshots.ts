// `npm run docs:screenshot` takes the pictures of the README and the docs.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { defaultBot, play } from "../../dist/lib/bot.js";
import { toStandaloneHtml } from "../../dist/lib/standalone.js";
import { botRecording } from "../../test/support/bot.ts";
import { launchOptions } from "../../test/support/browsers.ts";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The bot's play, and then these actions. */
function gameOf(ms, setup, ending) {
  const { inputs, until, ...rest } = botRecording(ms, setup);
  return {
    ...rest,
    inputs: [...inputs, ...ending.map((action, index) => [until + 130 * (index + 1), action])],
  };
}

/** Builds beside an empty last column, and waits there to clear four rows at once. */
function fourRowBot(choices, state) {
  const fourRows = choices.find(({ lines }) => lines === state.lines + 4);
  const beside = choices.filter(({ cells }) => cells.every(([, column]) => column < 9));
  const isHigh = state.board[9] !== "..........";
  // The last column copies its neighbour, so that the default bot sees no gap to fill.
  const judged = beside.map((choice) => ({ ...choice, board: choice.board.map(withoutWell) }));
  return (isHigh && fourRows) || beside[judged.indexOf(defaultBot(judged))];
}

const withoutWell = (row) => row.slice(0, 9) + row[8];

/** A game that stops just before the hard drop that brings level 2. */
function beforeLevelUp() {
  const { setup, inputs } = play(fourRowBot, { seed: "rows", goal: "lines:10" });
  return { version: 1, setup: { ...setup, goal: undefined }, inputs: inputs.slice(0, -1) };
}

async function photographGame(page) {
  await page.setViewport({ width: 746, height: 700, deviceScaleFactor: 2 });
  await page.setContent(
    '<!doctype html><falling-blocks style="--falling-blocks-font: Inter, sans-serif"></falling-blocks>',
  );
  await page.addScriptTag({ path: pathOf("../../dist/falling-blocks.js") });
  const game = await page.$("falling-blocks");
  await game.evaluate((game, recording) => game.load(recording), beforeLevelUp());
  await page.waitForFunction((game) => game.state.status === "paused", {}, game);
  await game.evaluate((game) => {
    game.focus();
    game.resume();
    game.input("hardDrop");
    // The effects stand still at this many ms after the drop.
    for (const animation of game.shadowRoot.getAnimations()) {
      animation.pause();
      animation.currentTime = 380;
    }
  });
  await page.waitForFunction((game) => game.state.active, {}, game);
  await game.screenshot({ path: pathOf("../images/game.png"), omitBackground: true });
}

async function photographInspector(page) {
  const ending = [
    "rotateCw",
    "left",
    "left",
    "left",
    "left",
    "left",
    "rotateCw",
    "hardDrop",
    "left",
    "rotateCw",
    "hardDrop",
  ];
  await page.setViewport({ width: 1366, height: 768, deviceScaleFactor: 1.5 });
  await page.goto(new URL("../../dist/demo/inspector.html", import.meta.url).href);
  await page.$eval(
    "#game",
    (game, recording) => game.load(recording),
    gameOf(19_000, { seed: "inspector" }, ending),
  );
  for (let step = 0; step < 4; step++) await page.click("aria/Step back");
  await page.mouse.move(0, 0);
  const clip = await (await page.$(".bench")).boundingBox();
  const path = pathOf("../images/inspector.png");
  await page.screenshot({ path, clip, captureBeyondViewport: false });
}

/** The README's own markup, so that the picture is what it gives. */
async function photographDiagrams(page) {
  const tags = readFileSync(pathOf("../../README.md"), "utf8").match(
    /^<falling-blocks-diagram.*/gm,
  );
  await page.setViewport({ width: 800, height: 400, deviceScaleFactor: 2 });
  await page.setContent(
    `<!doctype html><main style="display: inline-flex; align-items: start; gap: 16px; padding: 12px">${tags.join("")}</main>`,
  );
  await page.addScriptTag({ path: pathOf("../../dist/diagram.js") });
  await (await page.$("main")).screenshot({ path: pathOf("../images/diagrams.png") });
}

async function photographFixtures(page) {
  await page.setViewport({ width: 1600, height: 800, deviceScaleFactor: 1.5 });
  await page.goto(new URL("../../dist/teaching.html#fixtures", import.meta.url).href);
  const fixture = await page.waitForSelector("#teaching-fixtures > :nth-child(2)");
  await fixture.evaluate(({ style }) => (style.cssText = "width: 680px; padding: 16px; border: 0"));
  // The page scrolls to its fixtures by itself, so let it come to rest.
  await setTimeout(1000);
  const path = pathOf("../images/fixtures.png");
  await fixture.screenshot({ path, captureBeyondViewport: false });
}

async function photographLesson(page) {
  await page.setViewport({ width: 1366, height: 680, deviceScaleFactor: 1.25 });
  await page.goto(new URL("../../dist/teaching.html#history", import.meta.url).href);
  await page.waitForSelector("#verdict[data-verdict]");
  await page.screenshot({ path: pathOf("../images/lesson.png") });
}

async function photographSavedPage(page) {
  await page.setViewport({ width: 720, height: 480, deviceScaleFactor: 1.5 });
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await page.setContent(toStandaloneHtml(gameOf(40_000, { seed: "saved" }, [])));
  await page.screenshot({ path: pathOf("../images/standalone.png") });
}

const browser = await puppeteer.launch(await launchOptions());
try {
  for (const photograph of [
    photographGame,
    photographDiagrams,
    photographInspector,
    photographFixtures,
    photographLesson,
    photographSavedPage,
  ])
    await photograph(await browser.newPage());
} finally {
  await browser.close();
}
