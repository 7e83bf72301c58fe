// `npm run docs:screenshot` photographs the demo's inspector page, part of the way through a game.
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { botRecording } from "../../test/support/bot.ts";
import { launchOptions } from "../../test/support/browsers.ts";

const played = botRecording(19_000, { seed: "inspector" });
const ending = ["rotateCw", "left", "left", "left", "left", "left", "rotateCw", "hardDrop", "left", "rotateCw", "hardDrop"];
const inputs = [...played.inputs, ...ending.map((action, index) => [played.until + 130 * (index + 1), action])];

const browser = await puppeteer.launch(await launchOptions());
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900, deviceScaleFactor: 1.5 });
  await page.goto(new URL("../../dist/demo/inspector.html", import.meta.url).href);
  await page.$eval("#game", (game, recording) => game.load(recording), { version: 1, setup: played.setup, inputs });
  for (let step = 0; step < 4; step++) await page.click("aria/Step back");
  await page.mouse.move(0, 0);
  const { y, height } = await (await page.$("falling-blocks-inspector"))!.boundingBox();
  const clip = { x: 12, y: y - 11, width: 1256, height: height + 22 };
  await page.screenshot({ path: fileURLToPath(new URL("../images/inspector.png", import.meta.url)), clip, captureBeyondViewport: false });
} finally {
  await browser.close();
}
