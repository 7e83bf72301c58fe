// An emulated pixel ratio only scales the picture. These start a browser whose screen really has the ratio.
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { launchOptions, lightestChromium } from "../support/browsers.ts";
import { HEAD, SCRIPT, usePages } from "./element-support.ts";

const serve = usePages();

/** Runs in the page: how many colours, and kinds of run of one colour, lie on a line through each part's cells. */
async function runsOfColour(game, png) {
  const bitmap = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${png}`)).blob(),
  );
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  canvas.drawImage(bitmap, 0, 0);
  return ["stack", "piece", "ghost"].map((name) => {
    const cells = [...game.shadowRoot.querySelectorAll(`[part~="${name}"] [part~="cell"]`)].map(
      (cell) => cell.getBoundingClientRect(),
    );
    const [left, right] = [
      Math.min(...cells.map(({ left }) => left)),
      Math.max(...cells.map(({ right }) => right)),
    ];
    const [x, y, width] = [left, cells[0].y + cells[0].height / 2, right - left].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    const pixels = [...new Uint32Array(canvas.getImageData(x + 1, y, width - 2, 1).data.buffer)];
    const starts = pixels.flatMap((colour, index) =>
      index > 0 && colour !== pixels[index - 1] ? [index] : [],
    );
    const runs = starts
      .slice(1)
      .map((start, index) => `${pixels[starts[index]]} x ${start - starts[index]}`);
    return { name, colours: new Set(pixels).size, runs: new Set(runs).size };
  });
}

test.each([1.5, 2])("cells are crisp and all alike at a pixel ratio of %d", async (ratio) => {
  const options = await launchOptions(await lightestChromium());
  const args = [...options.args, `--force-device-scale-factor=${ratio}`, "--window-size=800,900"];
  const browser = await puppeteer.launch({ ...options, args, defaultViewport: null });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(
    serve(`${HEAD + SCRIPT}<style>::part(well) { background: black }</style>
    <falling-blocks autofocus queue="I" gravity="off" board="XXXXXXXXX."></falling-blocks>`),
  );
  expect(await page.evaluate(() => devicePixelRatio)).toBe(ratio);

  for (const width of [333, 351, 601]) {
    await page.$eval(
      "falling-blocks",
      (game, width) => {
        game.style.width = `${width}px`;
        for (const action of ["rotateCw", "rotateCw", "down"]) game.input(action);
      },
      width,
    );
    const png = await page.screenshot({ encoding: "base64", captureBeyondViewport: false });
    // A cell has a face, a gap, and perhaps a rim. A blurred edge would add a colour, and an uneven cell a run.
    for (const { name, colours, runs } of await page.$eval("falling-blocks", runsOfColour, png)) {
      expect(colours, `${name} at ${width} px`).toBe(name === "piece" ? 3 : 2);
      expect(runs, `${name} at ${width} px`).toBe(name === "stack" ? 2 : 3);
    }
  }
});
