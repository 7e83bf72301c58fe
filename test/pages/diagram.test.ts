// dist/diagram.js and the entry behind it, as a page and a build script get them.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { ROOT, useBrowser } from "../support/pages.ts";
import { violationsOf } from "../support/site.ts";
import { press, useFolder } from "../support/standalone.ts";

const open = useBrowser();
const folder = useFolder();
const script = readFileSync(join(ROOT, "dist/diagram.js"), "utf8");

const STILL = `<falling-blocks-diagram board="XXXX..OO.." target="XXXXTTOO.."></falling-blocks-diagram>`;
const STEPPED = `<falling-blocks-diagram id="stepped" fumen="v115@vhCxOJTtB1wB" autoplay></falling-blocks-diagram>`;
const REFUSED = `<falling-blocks-diagram board="XX"></falling-blocks-diagram>`;

const inNode = (code) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: ROOT,
    encoding: "utf8",
  });

beforeAll(() => copyFileSync(join(ROOT, "dist/diagram.js"), folder.path("diagram.js")));

/** Motion is reduced, so that pages turn only when a test turns them. */
async function openPage(body, head = "", scheme = "light") {
  const start = `<!doctype html><html lang="en"><title>Guide</title>${head}<script src="diagram.js"></script>`;
  folder.write("page.html", `${start}<main><h1>Guide</h1>${body}</main>`);
  const page = await open();
  await page.emulateMediaFeatures([
    { name: "prefers-reduced-motion", value: "reduce" },
    { name: "prefers-color-scheme", value: scheme },
  ]);
  await page.evaluateOnNewDocument(`window.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective))`);
  await page.goto(folder.url("page.html"));
  return page;
}

test("the script is within 16 kB, has no XState, and is ASCII", () => {
  expect(gzipSync(script, { level: 9 }).length).toBeLessThanOrEqual(16_000);
  expect(/xstate|XState|\P{ASCII}/u.exec(script)?.[0]).toBeUndefined();
});

test("plain Node imports the entry, and the SVG that it writes opens as an image", async () => {
  const code = `import { toSvg } from "falling-blocks/diagram";
    console.log(toSvg({ board: "T......... TT........" }))`;
  folder.write("board.svg", inNode(code));
  const page = await openPage(`<img src="board.svg" alt="">`);
  expect(await page.$eval("img", (image) => [image.naturalWidth, image.naturalHeight])).toEqual([
    200, 40,
  ]);
});

test("under a strict policy it is styled and steps, with no violation", async () => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const page = await openPage(STILL + STEPPED + REFUSED, head);
  await press(page, "Next");
  expect(await page.$eval("#stepped", (shown) => [shown.page, shown.offsetWidth])).toEqual([
    2, 216,
  ]);
  expect(await page.evaluate("violations")).toEqual([]);

  // The same watch does see a violation when there is one.
  await page.evaluate(() => document.body.setAttribute("style", "color: red"));
  await page.waitForFunction("violations.length > 0");
});

test("with reduced motion, autoplay waits for its Play button", async () => {
  const page = await openPage(STEPPED);
  await press(page, "Play");
  await page.waitForFunction("stepped.page > 1");
});

test("a screen reader gets a named image whose description gives the rows", async () => {
  const page = await openPage(STILL);
  const picture = await page.$("falling-blocks-diagram >>> svg");
  expect(
    await page.accessibility.snapshot({ root: picture, interestingOnly: false }),
  ).toMatchObject({
    role: "image",
    name: "Board",
    description: "Height 1: 4 plain, 2 T outlined, 2 O, 2 empty.",
  });
});

test.each(["light", "dark"])("axe finds nothing wrong in the %s scheme", async (scheme) => {
  const head = `<meta name="color-scheme" content="light dark">`;
  expect(await violationsOf(await openPage(STILL + STEPPED + REFUSED, head, scheme))).toEqual([]);
});

test("blocks print where backgrounds don't, and buttons are left out", async () => {
  const printedSize = async (board) => {
    const page = await openPage(
      `<falling-blocks-diagram rows="2" board="${board}"></falling-blocks-diagram>`,
    );
    return (await page.pdf({ printBackground: false })).length;
  };
  const empty = await printedSize("..........");
  expect(await printedSize("IOTSZJLXX. IOTSZJLXX.")).toBeGreaterThan(empty + 500);

  const page = await openPage(STEPPED);
  await page.emulateMediaType("print");
  expect(await page.$eval("#stepped >>> button", (button) => button.offsetWidth)).toBe(0);
});

test("under Dark Reader, blocks stay bright on a dark well", async () => {
  const page = await openPage(STEPPED);
  await page.addScriptTag({ path: join(ROOT, "node_modules/darkreader/darkreader.js") });
  await page.evaluate("DarkReader.enable({})");
  await page.waitForSelector("#stepped >>> .well[data-darkreader-inline-fill]");
  const brightestIn = (name) =>
    page.$eval(`#stepped >>> .${name}`, (path) =>
      Math.max(...getComputedStyle(path).fill.match(/\d+/g)),
    );
  expect(await brightestIn("piece")).toBeGreaterThan(200);
  expect(await brightestIn("well")).toBeLessThan(50);
});

test("the examples in docs/diagrams.md work as they are written", async () => {
  const docs = readFileSync(join(ROOT, "docs/diagrams.md"), "utf8");
  const [tags, ...scripts] = [...docs.matchAll(/^```\w+\r?\n(.*?)^```/gms)].map(([, code]) => code);
  const page = await openPage(tags);
  expect(await page.$$("falling-blocks-diagram >>> [part=picture]")).toHaveLength(3);
  expect(scripts).toHaveLength(2);
  for (const code of scripts) {
    const comments = [...code.matchAll(/; \/\/ (.*)/g)].map(([, printed]) => printed);
    expect(inNode(code).trim().split("\n")).toEqual(comments);
  }
});
