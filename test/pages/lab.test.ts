// The lab as a student uses it: its own server and page, and each task of its README.
// test/pages/installs.test.ts installs a lab, and runs its `npm test`.
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startDevServer } from "@web/dev-server";
import { fixtures } from "falling-blocks/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { exec, lend } from "../support/consumer.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { textOf } from "../support/site.ts";
import { useFolder } from "../support/standalone.ts";

const open = useBrowser();
const { path, write } = useFolder();
const INSPECTOR = "falling-blocks-inspector >>> ";
const inBuiltLab = (file) => readFileSync(join(ROOT, "dist/lab", file), "utf8");
const CHART = inBuiltLab("chart.js");
const [COUNTDOWN, SONIC_DROP, SONIC_KEY] = [
  ...inBuiltLab("README.md").matchAll(/```js\s+(.*?)\s+```/gs),
].map(([, code]) => code);
let server;

beforeAll(async () => {
  await exec(path(), process.execPath, join(ROOT, "dist/lib/cli.js"), "lab", "lab");
  lend(path("lab"), "acorn", "valibot", "xstate");
  symlinkSync(path("lab/falling-blocks"), path("lab/node_modules/falling-blocks"), "junction");
  server = await startDevServer({
    configName: "web-dev-server.config",
    argv: ["--config", path("lab/web-dev-server.config.js")],
    config: { rootDir: path("lab"), preserveSymlinks: true },
    logStartMessage: false,
    autoExitProcess: false,
  });
});
afterAll(() => server.stop());

/** Opens the page, with each text of chart.js replaced by the one after it. */
async function openLab(edits = [], { query = "", viewport = undefined } = {}) {
  for (const [before] of edits) expect(CHART).toContain(before);
  write(
    "lab/chart.js",
    edits.reduce((text, [before, after]) => text.replace(before, after), CHART),
  );
  const page = await open(`http://localhost:${server.config.port}/${query}`, viewport);
  await page.waitForSelector("main:not([hidden]), #error:not(:empty)");
  return page;
}

const statusOf = (page) => page.evaluate("game.state.status");

/** Gives the game a new start and a clock that only `clock.tick` moves. */
const takeClock = (page) =>
  page.evaluate(`import("/node_modules/falling-blocks/dist/lib/testing.js").then((testing) => {
    Object.assign(window, testing, { clock: testing.manualClock() });
    game.clock = clock;
    game.reset();
  })`);

/** The claims of the fixtures that the page's chart fails. */
const failuresIn = (page) =>
  page.evaluate(`(async () => {
    document.querySelector("falling-blocks-inspector").remove();
    const failed = [];
    for (const fixture of fixtures) {
      if ((await runFixture(fixture, game)).status === "fail") failed.push(fixture.claim);
    }
    return failed;
  })()`);

test("its server listens on loopback only", () => {
  expect(["127.0.0.1", "::1"]).toContain(server.server.address().address);
});

describe("the README's task", () => {
  test("1, no hard drop, fails the fixtures that drop a piece", async () => {
    const drop = 'hardDrop: { target: "clearing", actions: ["hardDrop", "lockPiece"] },';
    const page = await openLab([[drop, ""]]);
    await takeClock(page);
    await page.keyboard.press("Space");
    expect(await page.evaluate("game.state.occupancy")).toBe(0);
    const failures = await failuresIn(page);
    expect(failures).toContain("A hard drop lands where the ghost was.");
    const dropping = fixtures.filter((fixture) => JSON.stringify(fixture).includes('"hardDrop"'));
    expect(dropping.map(({ claim }) => claim)).toEqual(expect.arrayContaining(failures));
  });

  test("2, a countdown, explains an early pause and alters no rule", async () => {
    const start = 'initial: "playing",\n  states: {';
    const page = await openLab([[start, `initial: "countdown", states: { ${COUNTDOWN}`]]);
    await takeClock(page);
    await page.keyboard.press("p");
    expect(await textOf(page, `${INSPECTOR}li .reason`)).toBe(
      "Ignored: countdown takes no transition on pause.",
    );
    await page.evaluate("clock.tick(3000)");
    expect(await statusOf(page)).toBe("falling");
    expect(await failuresIn(page)).toEqual([]);
  });

  test("3, a move with its own key, alters no rule", async () => {
    const left = 'left: { actions: "steer" },';
    const page = await openLab([
      [left, left + SONIC_DROP],
      ["keys = {}", `keys = { ${SONIC_KEY} }`],
    ]);
    await takeClock(page);
    await page.keyboard.press("v");
    expect(await page.evaluate("[game.state.status, game.state.occupancy]")).toEqual([
      "locking",
      0,
    ]);
    expect(await failuresIn(page)).toEqual([]);
  });

  test("4, five seconds for a piece, ends the game", async () => {
    const page = await openLab([["falling: {", 'falling: { after: { 5000: "#game.gameOver" },']]);
    await takeClock(page);
    await page.evaluate("clock.tick(4999)");
    expect(await statusOf(page)).toBe("falling");
    await page.evaluate("clock.tick(1)");
    expect(await statusOf(page)).toBe("gameOver");
    expect(await failuresIn(page)).toEqual([]);
  });
});

const lineOf = (text) => CHART.slice(0, CHART.indexOf(text)).split("\n").length;
const ENTRY = 'entry: "spawnPiece",';

test.each([
  [
    "a missing comma",
    'entry: "spawnPiece"',
    `chart.js: Unexpected token on line ${lineOf(ENTRY) + 1}.`,
  ],
  [
    "a missing quote",
    'entry: "spawnPiece,',
    `chart.js: Unterminated string constant on line ${lineOf(ENTRY)}.`,
  ],
  [
    "a name without quotes",
    "entry: spawnPiece,",
    `chart.js, line ${lineOf(ENTRY)}: spawnPiece is not`,
  ],
  [
    "a misspelt target",
    'on: { skip: "lokcing" },',
    "chart.js: machine, at states.playing.states.spawning.on.skip",
  ],
  ["a misspelt key", 'entri: "spawnPiece",', "chart.js, at states.playing.states.spawning.entri"],
])("%s is shown with its place", async (_, slip, message) => {
  expect(await textOf(await openLab([[ENTRY, slip]]), "#error")).toContain(message);
});

test("each example can be chosen, and has a picture to save", async () => {
  const page = await openLab();
  const examples = readdirSync(join(ROOT, "demo/examples")).filter((file) => file.endsWith(".js"));
  expect(examples.length).toBeGreaterThanOrEqual(5);
  for (const file of examples) {
    await page.select("select", `examples/${file}`);
    await Promise.all([page.waitForNavigation(), page.click("form button")]);
    await page.waitForSelector("#picture[href]");
    const [id, svg] = await page.evaluate(
      "fetch(picture.href).then(async (file) => [game.machine.id, await file.text()])",
    );
    expect(svg).toContain(`<title>Statechart: ${id}</title>`);
    expect(readFileSync(path("lab/examples", file), "utf8")).toContain(`id: "${id}"`);
  }
});

test("an address can name no script but those on offer", async () => {
  const page = await openLab([], { query: "?chart=web-dev-server.config.js" });
  expect(await page.evaluate("game.machine.id")).toBe("game");
});

test("beside an editor, the game stays in view all down the inspector", async () => {
  const page = await openLab([], { viewport: { width: 683, height: 640 } });
  for (const part of ["[data-state=gameOver]", "[part=log]"]) {
    await (await page.waitForSelector(INSPECTOR + part)).scrollIntoView();
    expect(await (await page.$("#game")).isIntersectingViewport({ threshold: 0.99 })).toBe(true);
  }
});
