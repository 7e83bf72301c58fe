// The settings panel, on the standalone page.
import { describe, expect, test } from "vitest";
import { useBrowser, useServer } from "../support/pages.ts";
import { pressWith, violationsOf } from "../support/site.ts";
import { press, read } from "../support/standalone.ts";

const STORED = "falling-blocks-settings";
const OWN_BEST = "At your own speed you have a separate best.";
const open = useBrowser();
const openTab = useBrowser({ tabs: true });
const served = useServer();
const openGame = (fragment = "") => open(served(`falling-blocks.html#${fragment}`));
const inPanel = (selector) => `.falling-blocks-settings >>> ${selector}`;
const statusOf = (page) => page.$eval(inPanel(".status"), (status) => status.textContent);
const setupOf = async (page) => (await read(page, "recording")).setup;
const storedIn = (page) => page.evaluate((name) => localStorage.getItem(name), STORED);

async function openWithStored(text) {
  const page = await openGame();
  await page.evaluate((name, text) => localStorage.setItem(name, text), STORED, text);
  await page.reload();
  return page;
}

/** Opens the panel, and types into its number fields or clicks its checkboxes. */
async function type(page, values) {
  await press(page, "Settings");
  for (const [name, value] of Object.entries(values)) {
    await page.click(inPanel(`[name="${name}"]`), { count: value === true ? 1 : 3 });
    if (value !== true) await page.keyboard.type(`${value}\n`);
  }
}

async function set(page, values) {
  await type(page, values);
  await page.$eval(
    "dialog",
    (dialog) =>
      new Promise((onclose) => {
        dialog.addEventListener("close", () => onclose());
        dialog.querySelector("button").click();
      }),
  );
}

async function bind(page, field, key) {
  await (await page.$(inPanel(`[aria-label="${field}"]`))).focus();
  await page.keyboard.press(key);
}

/** Drops a piece, pauses, and returns the state. */
async function play(page) {
  await page.$eval("falling-blocks", (game) =>
    ["resume", "hardDrop", "pause"].forEach((action) => game.input(action)),
  );
  return read(page, "state");
}

describe("settings", () => {
  test("apply at once to a game that nobody has played, and are remembered", async () => {
    const page = await openGame();
    const timing = { das: 90, arr: 0, sdr: 5, gravity: 2000, clearDelay: 0 };
    await set(page, { ...timing, previews: 5, patterns: true });
    for (const status of ["paused", "falling"]) {
      expect(await setupOf(page)).toMatchObject(timing);
      expect([
        await read(page, "previews"),
        await read(page, "patterns"),
        await statusOf(page),
      ]).toEqual([5, true, OWN_BEST]);
      expect((await read(page, "state")).status).toBe(status);
      await page.reload();
    }
    expect(JSON.parse(await storedIn(page)).version).toBe(1);
  });

  test("leave a played game as it is, also across reloads, and start with the next", async () => {
    const page = await openGame("storage-key=k");
    for (const [values, before, after] of [
      [{ gravity: 900, das: 50 }, undefined, 900],
      [{ gravityOff: true }, 900, "off"],
    ]) {
      const state = await play(page);
      await set(page, values);
      for (let visit = 0; visit < 3; visit++) {
        expect(await read(page, "state")).toEqual(state);
        expect((await setupOf(page)).gravity).toBe(before);
        expect(await statusOf(page)).toContain("next one");
        await page.reload();
      }
      await press(page, "Reset");
      expect(await setupOf(page)).toMatchObject({ gravity: after, das: 50 });
      expect([await statusOf(page), (await read(page, "state")).status]).toEqual([
        OWN_BEST,
        "falling",
      ]);
    }
  });

  test("don't lose the saved game of another challenge", async () => {
    const page = await openGame("storage-key=k");
    const go = async (goal) => {
      await page.evaluate((goal) => (location.hash = `storage-key=k&goal=${goal}`), goal);
      await expect.poll(() => read(page, "goal")).toBe(goal);
    };
    await go("lines:40");
    const sprint = await play(page);
    await go("time:120");
    await set(page, { gravity: 700 });
    const timed = await play(page);
    await go("lines:40");
    expect(await read(page, "state")).toEqual(sprint);
    await go("time:120");
    expect([await read(page, "state"), (await setupOf(page)).gravity]).toEqual([timed, 700]);
  });

  test("give way to a challenge's own gravity, but not to a page's default", async () => {
    await set(await openGame(), { gravity: 700 });
    expect((await setupOf(await openGame("gravity=300"))).gravity).toBe(700);
    const puzzle = await openGame("gravity=off&queue=O&pieces=1");
    expect([(await setupOf(puzzle)).gravity, await statusOf(puzzle)]).toEqual([
      "off",
      "This challenge sets its own gravity.",
    ]);
  });

  test("go back to the page's own at Restore defaults", async () => {
    const page = await openGame("das=100&gravity=300");
    const keys = await read(page, "keys");
    await set(page, { das: 50, gravity: 700, patterns: true });
    await press(page, "Settings");
    await bind(page, "Left, key", "j");
    await press(page, "Restore defaults");
    expect(await setupOf(page)).toMatchObject({ das: 100, gravity: 300 });
    expect([await read(page, "patterns"), await read(page, "keys")]).toEqual([false, keys]);
  });

  test("refuse a value that is out of range", async () => {
    const page = await openGame();
    await type(page, { previews: 9, das: -1, gravity: 1.5 });
    expect([
      await read(page, "previews"),
      await read(page, "das"),
      await read(page, "gravity"),
    ]).toEqual([3, 167, null]);
    expect(await storedIn(page)).toBeNull();
  });

  test("stay open at Done over a refused value, which Esc drops", async () => {
    const page = await openGame();
    await press(page, "Settings");
    await page.click(inPanel('[name="arr"]'), { count: 3 });
    await page.keyboard.type("16.7");
    const refusal = inPanel("::-p-text(Use a whole number from 0 to 5000. It stays 33.)");
    await page.waitForSelector(refusal, { visible: true });
    await press(page, "Done");
    expect(await page.$(inPanel('[name="arr"]:focus'))).not.toBeNull();
    await page.keyboard.press("Escape");
    await press(page, "Settings");
    await page.waitForSelector(refusal, { hidden: true });
    expect(await page.$eval(inPanel('[name="arr"]'), ({ value }) => value)).toBe("33");
    expect(await read(page, "arr")).toBe(33);
  });

  test("don't let Ctrl+Z in a key's box edit a speed", async () => {
    const page = await openGame();
    await press(page, "Settings");
    await page.click(inPanel('[name="arr"]'), { count: 3 });
    await page.keyboard.type("20");
    await page.click(inPanel('[aria-label="Left, key"]'));
    await pressWith(page, "Control", "z");
    expect(await page.$eval(inPanel('[name="arr"]'), ({ value }) => value)).toBe("20");
    expect(await page.$(inPanel('[aria-label="Left, key"]:focus'))).not.toBeNull();
  });

  test("say when a command has lost its key", async () => {
    const page = await openGame();
    await press(page, "Settings");
    await bind(page, "Hold, key", "p");
    await page.waitForSelector(
      inPanel("::-p-text(Pause has lost the key P. Pause has no key now.)"),
      { visible: true },
    );
    expect((await read(page, "keys")).pause).toEqual([]);
  });

  test("rebind keys, each to one command, and let Shift+Tab pass", async () => {
    const page = await openGame("gravity=off");
    await press(page, "Settings");
    await bind(page, "Hard Drop, key", "a");
    await bind(page, "Rotate Back, second key", "Shift");
    await bind(page, "Right, second key", "Backspace");
    await page.keyboard.down("Shift");
    await page.keyboard.press("Tab");
    await page.keyboard.up("Shift");
    await page.reload();
    expect(await read(page, "keys")).toMatchObject({
      hardDrop: ["A"],
      left: ["ArrowLeft"],
      right: ["ArrowRight"],
      rotateCcw: ["Z", "Shift"],
      hold: ["C"],
    });
    await page.keyboard.press("Space");
    await page.keyboard.press("a");
    expect((await read(page, "state")).occupancy).toBe(4);
  });

  test("keep what another tab changed", async () => {
    const url = served("falling-blocks.html");
    const [first, second] = [await openTab(url), await openTab(url)];
    await set(second, { das: 80 });
    await press(second, "Settings");
    await bind(second, "Left, key", "j");
    await first.bringToFront();
    await set(first, { arr: 10 });
    await press(first, "Settings");
    await bind(first, "Right, key", "l");
    await first.reload();
    expect(await read(first, "keys")).toMatchObject({ left: ["J", "A"], right: ["L", "D"] });
    expect(JSON.parse(await storedIn(first))).toMatchObject({ das: 80, arr: 10 });
  });

  test.each(["{", "null", '{"version":1,"das":-4}', '{"version":1,"keys":{"left":["Tab"]}}'])(
    "start afresh, and keep a damaged item apart: %s",
    async (text) => {
      const page = await openWithStored(text);
      expect(await statusOf(page)).toContain("couldn't be read");
      await set(page, { previews: 1 });
      expect(JSON.parse(await storedIn(page)).previews).toBe(1);
      expect(await page.evaluate((name) => localStorage[`${name}:damaged`], STORED)).toBe(text);
    },
  );

  test("work for the visit, and leave a later version's item alone", async () => {
    const page = await openWithStored('{"version":2}');
    await set(page, { previews: 1 });
    expect([await read(page, "previews"), await storedIn(page)]).toEqual([1, '{"version":2}']);
    expect(await statusOf(page)).toContain("this visit only");
  });

  test("work for the visit where storage is blocked", async () => {
    const page = await open();
    await page.evaluateOnNewDocument(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    await page.goto(served("falling-blocks.html"));
    await set(page, { previews: 1, das: 70 });
    expect([await read(page, "previews"), await read(page, "das")]).toEqual([1, 70]);
    expect(await statusOf(page)).toContain("this visit only");
  });

  test.each(["light", "dark"])("and the page around them pass axe, %s", async (value) => {
    const page = await openGame("gravity=off&goal=clear");
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    expect(await violationsOf(page)).toEqual([]);
    await press(page, "Settings");
    expect(await violationsOf(page)).toEqual([]);
  });
});
