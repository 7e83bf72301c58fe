// How the element looks where the page isn't an ordinary one: on paper, darkened, on a phone, or in an older browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { contrast } from "../support/contrast.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { boxOf, frames, HEAD, SCRIPT, stateOf, usePages } from "./element-support.ts";

const open = useBrowser();
const serve = usePages();
const BLOCKS =
  '<falling-blocks queue="TI" gravity="off" board="IOTSZJLX.." autofocus></falling-blocks>';

const textOf = (page, name) =>
  page.$eval(`falling-blocks >>> [part~=${name}]`, (part) => part.innerText.replace(/\s+/g, " "));

/** The painted colours of each block of the stack, the piece and the previews, and last of the well. */
async function paintedColours(page) {
  const png = await page.screenshot({ encoding: "base64" });
  return page.$eval(
    "falling-blocks",
    async ({ shadowRoot }, png) => {
      const bitmap = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${png}`)).blob(),
      );
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      canvas.drawImage(bitmap, 0, 0);
      return [
        ...shadowRoot.querySelectorAll(":is(.stack, .piece, .slot) .cell"),
        shadowRoot.querySelector(".well"),
      ]
        .map((element) => element.getBoundingClientRect())
        .map(({ x, y, width, height }) => [
          ...canvas.getImageData(x + width * 0.45, y + height * 0.48, 1, 1).data.slice(0, 3),
        ]);
    },
    png,
  );
}

async function expectLegibleBlocks(page) {
  const colours = await paintedColours(page);
  const well = colours.pop();
  expect(colours).toHaveLength(24);
  expect(Math.min(...colours.map((colour) => contrast(colour, well)))).toBeGreaterThanOrEqual(3);
}

test("blocks are printed although backgrounds are off or the game is far away, and buttons aren't", async () => {
  const others = "<falling-blocks hidden></falling-blocks>".repeat(3);
  const page = await open(
    serve(`${HEAD + BLOCKS + others}<p style="height: 4000px"></p>${SCRIPT}`),
  );
  await page.$eval("falling-blocks", (game) => game.blur());
  await page.evaluate("scrollTo(0, 5000)");
  await frames(page);
  await frames(page);
  const fillsInPrint = async () => {
    const pdf = Buffer.from(await page.pdf({ printBackground: false })).toString("latin1");
    const streams = [...pdf.matchAll(/FlateDecode[^>]*>>\s*stream\r?\n(.*?)endstream/gs)];
    const drawing = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1"))).join("");
    return [...drawing.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg/g)].map((fill) =>
      fill.slice(1).map((share) => Math.round(share * 255)),
    );
  };
  const printed = await fillsInPrint();
  await page.evaluate("scrollTo(0, 0)");
  await page.emulateMediaType("print");
  await expectLegibleBlocks(page);
  // Each colour that was just measured must be on the paper.
  for (const colour of await paintedColours(page))
    expect(
      printed.some((fill) => contrast(fill, colour) < 1.03),
      `${colour}`,
    ).toBe(true);
  expect((await boxOf(page, "Left")).width).toBe(0);
});

test("a game far down a page is printed whole on one sheet, and not called Hidden", async () => {
  const page = await open(serve(`${HEAD + SCRIPT}<p style="height: 2700px"></p>${BLOCKS}`));
  await page.emulateMediaType("print");
  // Columns break as sheets do, and a script can see where.
  await page.addStyleTag({ content: "body { columns: 700px auto; height: 1000px }" });
  const pieces = await page.$eval("falling-blocks >>> .frame", (frame) => [
    frame.getClientRects().length,
    frame.innerText.match(/Hidden|Playing|Score/g),
  ]);
  expect(pieces).toEqual([1, ["Score"]]);
  // Firefox prints nothing of a panel that has no box of its own.
  expect(
    await page.$eval("falling-blocks >>> .panel", (panel) => panel.offsetWidth),
  ).toBeGreaterThan(0);
});

test.each(["light", "dark"])(
  "blocks stand out under Dark Reader in the %s scheme",
  async (value) => {
    const page = await open(serve(HEAD + SCRIPT + BLOCKS));
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await page.addScriptTag({ path: join(ROOT, "node_modules/darkreader/darkreader.js") });
    await page.evaluate("DarkReader.enable({})");
    await page.waitForFunction(
      () => document.querySelector("falling-blocks").shadowRoot.adoptedStyleSheets.length > 1,
    );
    await frames(page);
    await expectLegibleBlocks(page);
  },
);

test("a phone is told of taps and gestures until a tap, even with autofocus, and never of keys", async () => {
  const phone = { width: 360, height: 640, isMobile: true, hasTouch: true };
  const page = await open(serve(HEAD + SCRIPT + BLOCKS), phone);
  expect(await textOf(page, "board")).toMatch(/^Tap to play Drag to move/);
  await page.tap("falling-blocks >>> [part~=board]");
  expect(await textOf(page, "board")).toBe("");
  await page.$eval("falling-blocks", (game) => game.pause());
  expect(await textOf(page, "board")).toMatch(/^Paused Tap to play/);
  await page.$eval("falling-blocks", (game) => {
    for (const action of ["resume", ...Array(25).fill("hardDrop")]) game.input(action);
  });
  expect(await textOf(page, "board")).toMatch(/^(?!.*Press).*Game over.*Play Again/);
});

test("a tablet names the gestures on a bare board, and the keys once a keyboard is used", async () => {
  const tablet = { width: 800, height: 1000, isMobile: true, hasTouch: true };
  const page = await open(serve(HEAD + SCRIPT + BLOCKS.replace(">", ' show="bar">')), tablet);
  const keyOnPause = () =>
    page.$eval(
      "falling-blocks >>> [value=pause]",
      (it) => getComputedStyle(it, "::before").content,
    );
  await page.tap("falling-blocks >>> [part~=board]");
  expect(await textOf(page, "board")).toMatch(/^Drag to move.*flick up to hold$/);
  expect(await keyOnPause()).toBe("none");
  await page.keyboard.press("ArrowLeft");
  expect(await textOf(page, "board")).toMatch(/^←Left/);
  expect(await keyOnPause()).toBe('"P"');
});

test("a move lays nothing out", async () => {
  const page = await open(serve(`${HEAD + SCRIPT}<falling-blocks gravity="off"></falling-blocks>`));
  const layoutsAfter = async (action) => {
    await page.$eval("falling-blocks", (game, action) => game.input(action), action);
    await frames(page);
    return (await page.metrics()).LayoutCount;
  };
  const before = await layoutsAfter("left");
  expect([await layoutsAfter("right"), await layoutsAfter("left")]).toEqual([before, before]);
});

describe("a browser at the floor", () => {
  /** The script with the newer CSS misspelt, so that this browser doesn't know it either. */
  const script = readFileSync(join(ROOT, "dist/falling-blocks.js"), "utf8").replace(
    /(?<![.\w])round\(|light-dark\(|contain-intrinsic-width/g,
    "no-$&",
  );
  const LACKS = {
    "has no custom states": "delete ElementInternals.prototype.states",
    "refuses their names": "CustomStateSet.prototype.add = () => { throw new DOMException() }",
  };

  test.each(Object.keys(LACKS))("plays and looks right, where it %s", async (lack) => {
    const page = await open(serve(`${HEAD}<div style="display: flex">${BLOCKS}</div>`));
    await page.evaluate(LACKS[lack]);
    await page.addScriptTag({ content: script });
    await page.focus("falling-blocks");
    const well = await boxOf(page, "well");
    expect(well.width).toBeGreaterThan(120);
    expect(well.height / well.width).toBeCloseTo(2);
    await expectLegibleBlocks(page);

    await page.keyboard.press("Space");
    await page.keyboard.press("p");
    expect(await textOf(page, "score")).toBe(`Score ${(await stateOf(page)).score}`);
    for (const value of ["light", "dark"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const [ink, paper] = await page.$eval("falling-blocks >>> [part~=message]", (message) => {
        const canvas = new OffscreenCanvas(1, 1).getContext("2d");
        return ["color", "backgroundColor"].map((name) => {
          canvas.reset();
          canvas.fillStyle = getComputedStyle(message)[name];
          canvas.fillRect(0, 0, 1, 1);
          return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        });
      });
      expect(contrast(ink, paper), value).toBeGreaterThan(7);
    }
  });
});
