import { mkdirSync, readFileSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run } from "../../src/machine/index.ts";
import { useBrowser, useServer } from "../support/pages.ts";
import { expectText, PHONE, playKeys, reaches, textOf, violationsOf } from "../support/site.ts";
import { press, read, saveCopy, useFolder } from "../support/standalone.ts";

const served = useServer();
const open = useBrowser();
const folder = useFolder();

const RECORDING = {
  version: 1,
  setup: { rules: "teaching", seed: "café" },
  inputs: [
    [10, "left"],
    [20, "hardDrop"],
  ],
  until: 700,
};
const JSON_TEXT = JSON.stringify(RECORDING, null, 2);

/** What tells one game from another, and doesn't change by itself. */
async function gameOf(page) {
  const { rules, seed, board } = await read(page, "state");
  return { rules, seed, board };
}

/** The play page after two pieces. */
async function openPlayed(viewport?) {
  const page = await open(served("demo/index.html"), viewport);
  await reaches(page, "falling");
  await playKeys(page, ["left", "hardDrop", "right", "hardDrop"]);
  return page;
}

async function pick(page, path) {
  const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, "Open recording")]);
  await chooser.accept([path]);
}

const chooseRules = (page, rules) => page.click(`#rules [value=${rules}]`);

test("the page opens into a game that has the keys", async () => {
  const page = await openPlayed();
  expect((await read(page, "state")).occupancy).toBe(8);
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("each rule set keeps its game through switching and reloading", async () => {
  const page = await openPlayed();
  const modern = await gameOf(page);
  await chooseRules(page, "teaching");
  await playKeys(page, ["hardDrop"]);
  const teaching = await gameOf(page);
  expect(await read(page, "state")).toMatchObject({ rules: "teaching", occupancy: 4 });
  expect(await textOf(page, "#keys")).not.toContain("Hold");

  await page.reload();
  await reaches(page, "paused");
  expect(await gameOf(page)).toEqual(teaching);
  expect(await page.$eval("#rules :checked", ({ value }) => value)).toBe("teaching");
  await chooseRules(page, "modern");
  expect(await gameOf(page)).toEqual(modern);
});

test("arrow keys work the rule switch without losing their place", async () => {
  const page = await openPlayed();
  await page.focus("#rules :checked");
  for (const rules of ["teaching", "modern"]) {
    await page.keyboard.press("ArrowRight");
    expect(await read(page, "rules")).toBe(rules);
  }
});

test("a key that is rebound in the settings is listed, works and is remembered", async () => {
  const page = await openPlayed(PHONE);
  const before = await gameOf(page);
  await press(page, "Settings");
  expect(await violationsOf(page)).toEqual([]);
  await page.locator("::-p-aria(Hard Drop, key)").click();
  await page.keyboard.press("j");
  await press(page, "Done");
  await expectText(page, "#keys", "Hard DropJ");
  await reaches(page, "paused");
  expect(await gameOf(page)).toEqual(before);
  await page.keyboard.type("pj");
  expect((await read(page, "state")).occupancy).toBe(12);
  await page.reload();
  expect(await textOf(page, "#keys")).toContain("Hard DropJ");
});

test("the key list follows keys that a script sets", async () => {
  const page = await openPlayed();
  await page.$eval("falling-blocks", (game) => (game.keys = { hold: "Q" }));
  await expectText(page, "#keys", "HoldQ");
});

test("Save as HTML and Download recording each give the same game", async () => {
  const page = await openPlayed();
  const game = await gameOf(page);
  mkdirSync(folder.path("saved"));
  const recording = await saveCopy(
    page,
    folder.path("saved"),
    "Download recording",
    "falling-blocks.json",
  );
  expect(run(readFileSync(new URL(recording), "utf8"))).toMatchObject(game);
  expect(await gameOf(await open(await saveCopy(page, folder.path("saved"))))).toEqual(game);
});

describe("opening a recording", () => {
  const { seed, board } = run(RECORDING);

  test.each([
    ["plain", JSON_TEXT],
    ["with a byte order mark and CRLF", `\ufeff${JSON_TEXT.replaceAll("\n", "\r\n")}\r\n`],
    ["in UTF-16", Buffer.from(`\ufeff${JSON_TEXT}`, "utf16le")],
  ])("%s shows its end, paused, under its rules", async (_, data) => {
    const page = await openPlayed();
    await pick(page, folder.write("game.json", data));
    await expectText(page, "#notice", "Opened game.json.");
    await reaches(page, "paused");
    expect(await gameOf(page)).toEqual({ rules: "teaching", seed, board });
    expect(await page.$eval("#rules :checked", ({ value }) => value)).toBe("teaching");
    await page.reload();
    expect(await gameOf(page)).toEqual({ rules: "teaching", seed, board });
  });

  test("is still there after a switch to the other rules and back", async () => {
    const page = await openPlayed();
    await pick(page, folder.write("game.json", JSON_TEXT));
    await expectText(page, "#notice", "Opened game.json.");
    await chooseRules(page, "modern");
    await chooseRules(page, "teaching");
    expect(await gameOf(page)).toEqual({ rules: "teaching", seed, board });
  });

  test("works by drop", async () => {
    const page = await openPlayed();
    const session = await page.createCDPSession();
    const data = {
      items: [],
      files: [folder.write("dropped.json", JSON_TEXT)],
      dragOperationsMask: 1,
    };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 800, y: 300, data });
    await expectText(page, "#notice", "Opened dropped.json.");
    expect(await gameOf(page)).toMatchObject({ seed, board });
    expect(await page.$(".dropping")).toBeNull();
  });

  test.each([
    ["modern", ["modern", "modern"]],
    ["teaching", ["teaching"]],
    ["both", ["modern", "teaching"]],
  ])("under %s rules leaves a way back to the player's own game", async (_, ruleSets) => {
    const page = await openPlayed();
    const own = await gameOf(page);
    for (const [index, rules] of ruleSets.entries()) {
      await pick(
        page,
        folder.write(`other-${index}.json`, JSON.stringify({ ...RECORDING, setup: { rules } })),
      );
      await expectText(page, "#notice", `Opened other-${index}.json.`);
    }
    await press(page, "Back to my game");
    expect(await gameOf(page)).toEqual(own);
    await chooseRules(page, "teaching");
    expect((await read(page, "state")).occupancy).toBe(0);
    await chooseRules(page, "modern");
    expect(await gameOf(page)).toEqual(own);
  });

  test.each([
    ["cut short", JSON_TEXT.slice(0, 60), /must be JSON/],
    ["empty", "", /must be JSON/],
    ["from a later release", '{"version":2}', /version is 2/],
    [
      "with markup for an action",
      '{"version":1,"inputs":[[0,"<b>jump</b>"]]}',
      /inputs\[0\]\[1\] is "<b>jump<\/b>"/,
    ],
  ])("that is %s names the cause and loses nothing", async (_, text, message) => {
    const page = await openPlayed();
    const before = await gameOf(page);
    await pick(page, folder.write("bad.json", text));
    await expectText(page, "#notice", message);
    expect(await gameOf(page)).toEqual(before);
  });

  test("that is over the limit is refused unread", async () => {
    const page = await openPlayed();
    truncateSync(folder.write("huge.json", ""), 33 * 2 ** 20);
    await page.evaluate("delete window.FileReader");
    await pick(page, folder.path("huge.json"));
    await expectText(page, "#notice", "It is over 32 MB");
  });
});

test("with storage blocked the page says so, plays, and keeps both games for the visit", async () => {
  const page = await open();
  await page.evaluateOnNewDocument(`Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
  })`);
  await page.goto(served("demo/index.html"));
  await reaches(page, "falling");
  await playKeys(page, ["hardDrop"]);
  const modern = await gameOf(page);
  await expectText(page, "#notice", "Denied");
  await chooseRules(page, "teaching");
  await chooseRules(page, "modern");
  expect(await gameOf(page)).toEqual(modern);
});
