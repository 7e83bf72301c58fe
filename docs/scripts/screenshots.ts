// `npm run docs:screenshot` photographs the game and the demo's inspector page, each part of the way through a bot's game.
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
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

async function photographGame(page) {
  await page.setViewport({ width: 746, height: 700, deviceScaleFactor: 2 });
  await page.setContent(
    '<!doctype html><falling-blocks style="--falling-blocks-font: Inter, sans-serif"></falling-blocks>',
  );
  await page.addScriptTag({ path: pathOf("../../dist/falling-blocks.js") });
  const board =
    "LL.JJJSSOO OOL.IJZSST OOTTI.ZZTT JJJTIL.ZLT SSJZIL.LLL ISSZZLL.OO IIIITZJ.OO JJTTT.JJJS JOO.LLLZSS JOOIIII.ZS";
  await page.$eval(
    "falling-blocks",
    (game, recording) => {
      game.load(recording);
      game.focus();
      game.resume();
    },
    gameOf(9000, { seed: "picture", board }, ["down", "down", "down", "rotateCw"]),
  );
  await (
    await page.$("falling-blocks")
  ).screenshot({ path: pathOf("../images/game.png"), omitBackground: true });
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
  await page.setViewport({ width: 1280, height: 900, deviceScaleFactor: 1.5 });
  await page.goto(new URL("../../dist/demo/inspector.html", import.meta.url).href);
  await page.$eval(
    "#game",
    (game, recording) => game.load(recording),
    gameOf(19_000, { seed: "inspector" }, ending),
  );
  for (let step = 0; step < 4; step++) await page.click("aria/Step back");
  await page.mouse.move(0, 0);
  const { y, height } = await (await page.$("falling-blocks-inspector")).boundingBox();
  const clip = { x: 12, y: y - 11, width: 1256, height: height + 22 };
  await page.screenshot({
    path: pathOf("../images/inspector.png"),
    clip,
    captureBeyondViewport: false,
  });
}

const browser = await puppeteer.launch(await launchOptions());
try {
  for (const photograph of [photographGame, photographInspector])
    await photograph(await browser.newPage());
} finally {
  await browser.close();
}
