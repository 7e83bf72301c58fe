import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { run } from "../../dist/lib/machine.js";
import {
  download,
  packRecording,
  returnFocus,
  saveAsHtml,
  toStandaloneHtml,
} from "../../dist/lib/standalone.js";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { expectText, focused } from "../support/site.ts";
import { press, read, saveCopy, useFolder } from "../support/standalone.ts";

const PAGE = pathToFileURL(join(ROOT, "dist/falling-blocks.html")).href;
const GAME = JSON.parse(readFileSync(join(ROOT, "test/recordings/evidence.json"), "utf8"));
const PUZZLE = {
  board: ["XXXXXX....", "XXXXXX...."],
  queue: "OO",
  pieces: 2,
  goal: "clear",
  gravity: "off",
  clearDelay: 0,
};

const open = useBrowser();
const { path, url, write } = useFolder();
const served = useServer(path());
const openHtml = (html, fragment = "") =>
  open(pathToFileURL(write("page.html", html)).href + fragment);
const occupancy = async (page) => (await read(page, "state")).occupancy;

async function openFramed(fragment, width, height, sandbox = "allow-scripts") {
  copyFileSync(new URL(PAGE), path("game.html"));
  const iframe = `<iframe sandbox="${sandbox}" src="game.html${fragment}" width="${width}" height="${height}"></iframe>`;
  write("host.html", `<!doctype html><input autofocus>${iframe}`);
  const page = await open(served("host.html"));
  const frame = await (await page.$("iframe")).contentFrame();
  await frame.waitForSelector("falling-blocks");
  return { page, frame };
}

describe("the single file", () => {
  test("plays from file://, with no request", async () => {
    const page = await open();
    const heard = [];
    page
      .on("request", (request) => heard.push(request.url()))
      .on("console", (message) => heard.push(message.text()));
    await page.goto(PAGE);
    await page.keyboard.press("Space");
    await page.mouse.click(5, 5);
    await page.keyboard.press("Space");
    expect(await occupancy(page)).toBe(8);
    expect(heard.filter((text) => !text.startsWith("data:"))).toEqual([PAGE]);
  });

  test("reads attributes from its fragment, and follows a change", async () => {
    const page = await open(
      `${PAGE}#goal=lines:40&seed=a%20b&patterns&clearDelay=0&board=####....##/XXXX....XX`,
    );
    const board = ["XXXX....XX", "XXXX....XX"];
    expect((await read(page, "recording")).setup).toEqual({
      goal: "lines:40",
      seed: "a b",
      clearDelay: 0,
      board,
    });
    expect(await read(page, "patterns")).toBe(true);
    await page.evaluate(() => (location.hash = "rules=teaching"));
    await expect.poll(() => read(page, "rules")).toBe("teaching");
    expect([await read(page, "goal"), await read(page, "patterns"), await occupancy(page)]).toEqual(
      [null, false, 0],
    );
  });

  test("names an unknown attribute in the fragment, and doesn't set it", async () => {
    const page = await open(`${PAGE}#gaol=clear&style=display:none&level=3`);
    expect(await page.$eval("falling-blocks", (game) => game.getAttributeNames().sort())).toEqual([
      "level",
      "storage-key",
    ]);
    expect(await page.$eval("footer", (footer) => footer.textContent)).toContain('"gaol"');
  });

  test("plays in a sandboxed frame, and takes no focus by itself", async () => {
    const { page, frame } = await openFramed("#gravity=off", 400, 640);
    await page.waitForFunction(() => document.activeElement.localName === "input");
    await frame.click("falling-blocks >>> .board");
    await page.keyboard.press("Space");
    await expect.poll(() => occupancy(frame)).toBe(4);
  });

  test("plays in a sandboxed frame that is three times as high as the viewport", async () => {
    const { page, frame } = await openFramed("#gravity=off", 360, 640);
    await page.setViewport({ width: 600, height: 200 });
    await page.evaluate("scrollTo(0, 2000)");
    await expect.poll(() => read(frame, "state")).toMatchObject({ status: "hidden" });
    await frame.click("falling-blocks >>> .board");
    await page.keyboard.press("Space");
    await page.evaluate("new Promise((resolve) => setTimeout(resolve, 200))");
    expect(await read(frame, "state")).toMatchObject({ status: "falling", occupancy: 4 });
  });

  test("opens #replay= as a replay with controls, and says if it is damaged", async () => {
    const text = await packRecording(GAME);
    const page = await open(`${PAGE}#replay=${text}`);
    await page.waitForSelector("falling-blocks >>> [name=position]");
    expect(await occupancy(page)).toBe(0);
    const copy = await open(await saveCopy(page, path("replay")));
    expect(await occupancy(copy)).toBe(run(GAME).occupancy);
    await page.evaluate((hash) => void (location.hash = hash), `replay=${text.slice(0, -9)}`);
    await expectText(page, "footer", "damaged or cut short");
  });

  test("leaves the end card's replay at Back, and stays open", async () => {
    write("back.html", toStandaloneHtml());
    const page = await open(served("back.html#pieces=1"));
    await page.keyboard.press("Space");
    await press(page, "Watch");
    await page.waitForFunction("history.state?.isReplay");
    await page.goBack();
    await page.waitForSelector("falling-blocks:not(:state(watching))");
    expect(await occupancy(page)).toBe(4);
  });

  test("shows a link's result, leads on to its pieces, and leaves it at Back", async () => {
    const setup = { seed: "friday", pieces: 2, goal: "time:120" };
    const inputs = [10, 20].map((time) => [time, "hardDrop"]);
    const text = await packRecording({ version: 1, setup: { ...setup, das: 50 }, inputs });
    write("own.html", toStandaloneHtml(undefined, { level: 5, previews: 1 }));
    const page = await open(served("own.html"));
    const isWatching = () =>
      page.$eval("falling-blocks", (game) => game.matches(":state(watching)"));
    await page.evaluate((hash) => void (location.hash = hash), `replay=${text}`);
    await page.waitForSelector("falling-blocks >>> [part~=headline]");
    await page.goBack();
    await expect.poll(isWatching).toBe(false);
    expect(await read(page, "setup")).toEqual({ level: 5 });

    await page.goForward();
    await press(page, "Play These Pieces");
    await page.keyboard.press("Space");
    await page.reload();
    await expect.poll(() => occupancy(page)).toBe(4);
    expect([await read(page, "setup"), await read(page, "previews")]).toEqual([setup, 1]);
    expect([await isWatching(), await read(page, "share")]).toEqual([false, served("own.html")]);
    await press(page, "Show Replay");
    expect(await isWatching()).toBe(true);
  });

  test("doesn't write the player's settings into a saved copy as its attributes", async () => {
    const page = await open(`${PAGE}#previews=2`);
    await page.$eval("falling-blocks", (game) => {
      game.settings = { gravity: "off", das: 50, previews: 5, patterns: true };
      game.input("hardDrop");
    });
    const copy = await open(await saveCopy(page, path("settings")));
    const inForce = (game) => (
      game.reset(),
      [game.recording.setup.gravity, game.das, game.previews, game.patterns]
    );
    expect(await occupancy(copy)).toBe(4);
    expect(await copy.$eval("falling-blocks", inForce)).toEqual([null, 167, 2, false]);
  });

  test.each(["allow-scripts", "allow-scripts allow-same-origin"])(
    "explains a Save as HTML that sandbox=%j drops",
    async (sandbox) => {
      const { frame } = await openFramed("", 400, 640, sandbox);
      await frame.click("footer button:nth-child(2)");
      await expectText(frame, "footer", "this frame doesn't allow downloads");
    },
  );

  test("after Save as HTML or Settings, a click leaves the keys with the game", async () => {
    const page = await open(PAGE);
    await saveCopy(page, path("clicked"));
    expect(await focused(page)).toBe("falling-blocks");
    await press(page, "Settings");
    await press(page, "Done");
    expect(await focused(page)).toBe("falling-blocks");
  });

  test("a button that is pressed by key keeps focus, until a game key", async () => {
    const page = await open(PAGE);
    await page.focus("footer button");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await expect.poll(() => focused(page)).toBe("Settings");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    expect([await focused(page), await occupancy(page)]).toEqual(["Save as HTML", 0]);
    await page.keyboard.press("p");
    await page.keyboard.press("Space");
    expect([await focused(page), await occupancy(page)]).toEqual(["falling-blocks", 4]);
  });

  test("a screen reader's press, which moves no pointer, leaves focus on the button", async () => {
    const page = await open(PAGE);
    await page.$eval("footer button:nth-child(2)", (button) => {
      button.focus();
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    });
    expect(await focused(page)).toBe("Save as HTML");
  });

  test.each([
    ["", 360, 640],
    ["", 720, 480],
    ["", 300, 400],
    ["", 300, 150],
    ["", 200, 500],
    ["#rules=teaching", 360, 560],
    ["#goal=time:60&previews=5&allow-undo", 320, 480],
    ["#level=0", 360, 640],
  ])("fits its frame: %s at %i x %i", async (fragment, width, height) => {
    const { frame } = await openFramed(fragment, width, height);
    const overflow = () =>
      frame.$eval("html", (html) => [
        html.scrollWidth - html.clientWidth,
        html.scrollHeight - html.clientHeight,
      ]);
    await expect.poll(overflow).toEqual([0, 0]);
    expect(
      await frame.$eval("falling-blocks >>> .well", (well) => well.getBoundingClientRect().height),
    ).toBeGreaterThan(height / 3);
  });

  test.each([false, true])(
    "still plays after the browser has saved it (shadow roots kept: %s)",
    async (keepsRoots) => {
      const page = await openHtml(toStandaloneHtml(GAME));
      await press(page, "Settings");
      const saved = await page.$eval(
        "html",
        (html, keepsRoots) => {
          const shadowRoots = keepsRoots
            ? [...html.querySelectorAll("*")].flatMap((node) => node.shadowRoot ?? [])
            : [];
          return `<!doctype html><html lang="en">${html.getHTML({ shadowRoots })}</html>`;
        },
        keepsRoots,
      );
      expect(saved.includes("<template shadowrootmode")).toBe(keepsRoots);
      const copy = await openHtml(saved);
      expect(await copy.$$("falling-blocks")).toHaveLength(1);
      await copy.keyboard.press("p");
      await copy.keyboard.press("Space");
      expect(await occupancy(copy)).toBe(run(GAME).occupancy + 4);
    },
  );
});

describe("a saved page", () => {
  test("opens the same game, paused, and so does a copy of its copy", async () => {
    let page = await openHtml(toStandaloneHtml(GAME));
    const { board, active, score, elapsed } = run(GAME);
    expect(await read(page, "state")).toMatchObject({
      status: "paused",
      board,
      active,
      score,
      elapsed,
    });
    for (const generation of ["first", "second"]) {
      await page.keyboard.press("p");
      await page.keyboard.press("Space");
      const copy = await saveCopy(page, path(generation));
      const [state, recording] = [await read(page, "state"), await read(page, "recording")];
      page = await open(copy);
      expect(state.status).toBe("paused");
      expect([await read(page, "state"), await read(page, "recording")]).toEqual([
        state,
        recording,
      ]);
    }
    expect((await read(page, "state")).active.id).toBe(active.id + 2);
  });

  test.each([
    PUZZLE,
    { seed: "race", goal: "lines:40" },
    { ...PUZZLE, active: { type: "T", row: 9, column: 1, orientation: 2 } },
  ])("resets to the same challenge, in its copy too: %j", async (setup) => {
    const html = toStandaloneHtml(
      { version: 1, setup, inputs: [[10, "hardDrop"]] },
      { "allow-undo": true },
    );
    const folder = path(`challenge-${Object.keys(setup).length}`);
    const page = await open(await saveCopy(await openHtml(html), folder));
    await press(page, "Reset");
    const { board, next, seed } = run({ version: 1, setup });
    expect(await read(page, "state")).toMatchObject({ status: "falling", board, next, seed });
    expect((await read(page, "recording")).setup).toEqual({ seed: "0", ...setup });
    expect(await read(page, "allowUndo")).toBe(true);
  });

  test("of a free game draws new pieces at Reset", async () => {
    const page = await open(await saveCopy(await open(PAGE), path("free")));
    const { seed } = await read(page, "state");
    await press(page, "Reset");
    expect((await read(page, "state")).seed).not.toBe(seed);
  });

  const SEEDS = ["</script><b>bold</b>", "<!--<script>", `"'&amp;$&$'\${1}\\`, "é\u2028🙂\ud800"];
  test.each(SEEDS)("keeps the seed %j as text", async (seed) => {
    await openHtml(toStandaloneHtml({ version: 1, setup: { seed } }));
    const page = await open(
      await saveCopy(await open(url("page.html")), path(`text-${seed.length}`)),
    );
    expect([(await read(page, "state")).seed, await read(page, "seed")]).toEqual([seed, seed]);
    expect(await page.$("b")).toBeNull();
  });

  test("still plays from a server that adds a script at the first end tag of a body", async () => {
    const page = await openHtml(
      toStandaloneHtml(GAME).replace(/<\/body>|$/, "<script></script>$&"),
    );
    expect(await occupancy(page)).toBe(run(GAME).occupancy);
  });

  test("isn't made from a bad recording or attribute", () => {
    expect(() => toStandaloneHtml({ version: 2 })).toThrow(/^version is 2/);
    expect(() => toStandaloneHtml(GAME, { onclick: "x" })).toThrow(
      /^onclick is "x", but must be left out: .*allow-undo/,
    );
    expect(() => toStandaloneHtml(GAME, { goal: "40 lines" })).toThrow(
      /^goal is "40 lines", but must be/,
    );
    expect(() => toStandaloneHtml(undefined, { "clear-delay": "1s" })).toThrow(
      /^clear-delay is "1s", but must be/,
    );
  });
});

const STAND_IN = { keys: {}, pause() {} };

test.each([
  [() => saveAsHtml(null), /^game is null, but must be a <falling-blocks>/],
  [() => saveAsHtml("#game"), /^game is "#game"/],
  [() => saveAsHtml(STAND_IN, "mine.html"), /^attributes is "mine.html"/],
  [() => saveAsHtml(STAND_IN, {}, 5), /^name is 5/],
  [() => toStandaloneHtml({ version: 1, machine: "bomb" }), /"bomb".*machine of one's own/],
  [() => toStandaloneHtml(null), /^recording is null/],
  [() => toStandaloneHtml(undefined, null), /^attributes is null/],
  [() => download("game.json", GAME), /^text is an object/],
  [() => download(), /^name is missing/],
  [() => returnFocus(STAND_IN, null), /^container is null/],
])("%s names its bad argument", (call, message) => {
  expect(call).toThrow(message);
});
