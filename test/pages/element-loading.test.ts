import { copyFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, useBrowser } from "../support/pages.ts";
import { boxOf, frames, HEAD, SCRIPT, stateOf, usePages } from "./element-support.ts";

const open = useBrowser();
const serve = usePages();

async function expectToPlay(page) {
  const well = await boxOf(page, "well");
  expect(well.width).toBeGreaterThan(250);
  expect(well.height).toBe(2 * well.width);
  await page.mouse.click(well.x + 20, well.y + 20);
  await page.keyboard.press("Space");
  expect((await stateOf(page)).occupancy).toBe(4);
}

test("a page of two lines plays from file://, and its piece falls in real time", async () => {
  const folder = await mkdtemp(join(tmpdir(), "two-lines-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await copyFile(join(ROOT, "dist/falling-blocks.js"), join(folder, "falling-blocks.js"));
  await writeFile(
    join(folder, "game.html"),
    '<script src="falling-blocks.js"></script>\n<falling-blocks></falling-blocks>\n',
  );
  const page = await open(pathToFileURL(join(folder, "game.html")).href);
  await page.waitForFunction(() => document.querySelector("falling-blocks").state.active.row > 0);
  await expectToPlay(page);
});

const MARKUP = '<falling-blocks level="3" queue="T" gravity="off"></falling-blocks>';
const PROPERTIES = `<script>
  Object.assign(document.querySelector("falling-blocks"), { queue: "L", allowUndo: true, keys: { left: "J" }, strings: { left: "Links" } });
</script>`;

test.each([
  ["script, markup, properties", SCRIPT + MARKUP + PROPERTIES],
  ["markup, script, properties", MARKUP + SCRIPT + PROPERTIES],
  ["markup, properties, script", MARKUP + PROPERTIES + SCRIPT],
  ["a deferred script", SCRIPT.replace("src", "defer src") + MARKUP + PROPERTIES],
  ["a module script", SCRIPT.replace("src", 'type="module" src') + MARKUP + PROPERTIES],
  ["the script twice", SCRIPT + MARKUP + PROPERTIES + SCRIPT],
  [
    "properties, script, insertion",
    `${MARKUP + PROPERTIES}
    <script>const game = document.querySelector("falling-blocks"); game.remove()</script>
    ${SCRIPT}<script>document.body.append(game)</script>`,
  ],
])("any order gives the same game: %s", async (_, html) => {
  const page = await open(serve(HEAD + html));
  const seen = await page.$eval("falling-blocks", (game) => {
    game.previews = 1;
    return [
      game.state.active.type,
      game.state.level,
      game.keys.left,
      game.strings.left,
      game.getAttributeNames().sort(),
    ];
  });
  expect(seen).toEqual([
    "L",
    3,
    ["J"],
    "Links",
    ["allow-undo", "gravity", "level", "previews", "queue"],
  ]);
  await expectToPlay(page);
});

test.each(["", 'type="module"'])(
  "a script after the tag hears the first events (%s)",
  async (type) => {
    const page = await open(
      serve(`${HEAD + SCRIPT}<falling-blocks level="high"></falling-blocks><script ${type}>
        window.heard = [];
        for (const type of ["game-start", "game-error"])
          document.querySelector("falling-blocks").addEventListener(type, () => heard.push(type));
      </script>`),
    );
    expect(await page.evaluate(() => window.heard.sort())).toEqual(["game-error", "game-start"]);
  },
);

test("its children show when scripts are off", async () => {
  const page = await open();
  await page.setJavaScriptEnabled(false);
  await page.goto(
    serve(`${HEAD + SCRIPT}<falling-blocks><p>Turn scripts on.</p></falling-blocks>`),
  );
  expect(await (await page.$("p")).boundingBox()).not.toBeNull();
});

test("it is styled and playable under a strict CSP with Trusted Types, with no violation and no request", async () => {
  const page = await open();
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await page.evaluateOnNewDocument(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", ({ violatedDirective }) =>
      window.violations.push(violatedDirective),
    );
  });
  const policy = {
    "content-security-policy": "default-src 'self'; require-trusted-types-for 'script'",
  };
  await page.goto(
    serve(
      `<!doctype html>${SCRIPT}<falling-blocks patterns allow-undo storage-key="csp" level="x"></falling-blocks>`,
      policy,
    ),
  );
  await expectToPlay(page);
  for (const key of ["u", "c", "p", "r", ...Array(20).fill("Space")])
    await page.keyboard.press(key);
  await frames(page);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
  expect(requests.filter((path) => !/\.html$|favicon/.test(path))).toEqual(["/falling-blocks.js"]);

  // The same watch does see a violation when there is one.
  await page.evaluate(() => document.body.setAttribute("style", "color: red"));
  await page.waitForFunction(() => window.violations.length > 0);
});

test.each([
  [1280, 800],
  [360, 640],
])("nothing shifts after its first paint at %i x %i", async (width, height) => {
  const html = `${HEAD + SCRIPT}<falling-blocks autofocus seed="1" storage-key="shift"></falling-blocks><p>Below`;
  const page = await open(serve(html), { width, height });
  // Shifts that follow a key are excused, so a script plays.
  const shifted = await page.$eval("falling-blocks", async (game) => {
    const sources = [];
    const observer = new PerformanceObserver((list) =>
      sources.push(...list.getEntries().map(({ value }) => value)),
    );
    observer.observe({ type: "layout-shift", buffered: true });
    for (const action of [
      "hold",
      "left",
      "rotateCw",
      "pause",
      "resume",
      ...Array(16).fill("hardDrop"),
      "pause",
    ]) {
      game.input(action);
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    return [game.state.status, [...sources, ...observer.takeRecords()]];
  });
  expect(shifted).toEqual(["gameOver", []]);
});

test("1,000 mounts leave nothing behind", async () => {
  const page = await open(serve(`${HEAD + SCRIPT}<dialog open><button></button></dialog>`));
  const devtools = await page.createCDPSession();
  async function mount(count) {
    await page.evaluate(async (count) => {
      window.mounted = [];
      for (let index = 0; index < count; index++) {
        const game = document.createElement("falling-blocks");
        Object.assign(game, { autofocus: index % 50 === 0, storageKey: index % 2 ? "leak" : null });
        document.querySelector("dialog").append(game);
        game.input("+left");
        window.mounted.push(new WeakRef(game), new WeakRef(game.actor));
        if (index % 100 === 0) await new Promise(requestAnimationFrame);
        game.remove();
      }
      // The browser remembers where focus last was.
      document.querySelector("button").focus();
    }, count);
    await frames(page);
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    return {
      ...(await page.metrics()),
      alive: await page.evaluate(
        () => window.mounted.splice(0).filter((ref) => ref.deref()).length,
      ),
    };
  }
  const [before, after] = [await mount(100), await mount(1000)];
  expect(after.alive).toBe(0);
  expect(after.Nodes).toBeLessThanOrEqual(before.Nodes);
  expect(after.JSEventListeners).toBeLessThanOrEqual(before.JSEventListeners);
  expect(after.JSHeapUsedSize - before.JSHeapUsedSize).toBeLessThan(1_000_000);
});
