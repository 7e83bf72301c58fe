import { mkdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { toStandaloneHtml } from "../../dist/lib/standalone.js";
import { randomAt } from "../../src/engine/random.ts";
import { run } from "../../src/machine/index.ts";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import {
  bestOf,
  blockStorage,
  dropPieces,
  expectText,
  focused,
  gameOf,
  PHONE,
  playKeys,
  reaches,
  textOf,
  violationsOf,
} from "../support/site.ts";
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
const MODERN = { ...RECORDING, setup: { seed: "one" } };
const JSON_TEXT = JSON.stringify(RECORDING, null, 2);

const openMore = (page) => page.$eval("#more", (details) => (details.open = true));

/** The play page after two pieces, with its tools unfolded. */
async function openPlayed(viewport?) {
  const page = await open(served("demo/index.html"), viewport);
  await reaches(page, "falling");
  await playKeys(page, ["left", "hardDrop", "right", "hardDrop"]);
  await openMore(page);
  return page;
}

async function pick(page, path) {
  const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, "Open recording")]);
  await chooser.accept([path]);
}

async function openRecording(page, name, recording) {
  await pick(page, folder.write(name, JSON.stringify(recording)));
  await expectText(page, "#notice", `Opened ${name}.`);
}

const isWatching = (page) =>
  page.$eval("falling-blocks", (game) => game.matches(":state(watching)"));
const chooseRules = (page, rules) => page.click(`[name=way][value=${rules}]`);

test("the page opens into a game that has the keys", async () => {
  const page = await openPlayed();
  expect((await read(page, "state")).occupancy).toBe(8);
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("Space too many at the end, or on the Paused card, scrolls nothing", async () => {
  const page = await openPlayed();
  await page.keyboard.type("p p");
  await page.$eval("falling-blocks", (game) =>
    game.load({ version: 1, inputs: Array(40).fill([0, "hardDrop"]) }),
  );
  await page.keyboard.type("  ", { delay: 50 });
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("on a phone, Done stays in view as the settings scroll", async () => {
  const page = await open(served("demo/index.html"), PHONE);
  await press(page, "Settings");
  await page.$eval("#settings", (dialog) => dialog.scrollTo(0, dialog.scrollHeight));
  expect(await (await page.$("#settings .primary")).isIntersectingViewport()).toBe(true);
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
  expect(await page.$eval("[name=way]:checked", ({ value }) => value)).toBe("teaching");
  await chooseRules(page, "modern");
  expect(await gameOf(page)).toEqual(modern);
});

test("arrow keys choose a way to play without losing their place", async () => {
  const page = await openPlayed();
  await page.focus("[name=way]:checked");
  await page.keyboard.press("ArrowRight");
  expect([await read(page, "goal"), await focused(page)]).toEqual(["lines:40", "sprint"]);
  await page.keyboard.press("ArrowLeft");
  expect([await read(page, "goal"), await focused(page)]).toEqual([null, "modern"]);
  await page.keyboard.press("p");
  await playKeys(page, ["hardDrop"]);
  expect((await read(page, "state")).occupancy).toBe(12);
});

test("Save as HTML keeps focus for a key, and gives it back after a click", async () => {
  const page = await openPlayed();
  await page.focus("#save-html");
  await page.keyboard.press("Enter");
  expect(await focused(page)).toBe("Save as HTML");
  await press(page, "Save as HTML");
  expect(await focused(page)).toBe("falling-blocks");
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
    expect(await page.$eval("[name=way]:checked", ({ value }) => value)).toBe("teaching");
  });

  test("and playing on in it survives a reload, and so does the player's own game", async () => {
    const page = await openPlayed();
    await dropPieces(page, 1);
    const own = await gameOf(page);
    await openRecording(page, "game.json", MODERN);
    await page.keyboard.press("p");
    await dropPieces(page, 1);
    const playedOn = await gameOf(page);
    await page.reload();
    expect(await gameOf(page)).toEqual(playedOn);
    await press(page, "Last Game");
    expect(await gameOf(page)).toEqual(own);
  });

  test("and pressing Reset keeps the player's own game, as it says", async () => {
    const page = await openPlayed();
    await dropPieces(page, 1);
    const [own, { score }] = [await gameOf(page), await read(page, "state")];
    await openRecording(page, "one.json", MODERN);
    await expectText(page, "#notice", "Your own game is kept");
    await press(page, "Reset");
    await press(page, "Last Game");
    expect([await gameOf(page), await bestOf(page)]).toEqual([own, score]);
  });

  test("works for a page from Save as HTML", async () => {
    const page = await openPlayed();
    await pick(page, folder.write("saved.html", toStandaloneHtml(RECORDING)));
    await expectText(page, "#notice", "Opened saved.html.");
    expect(await gameOf(page)).toMatchObject({ seed, board });
  });

  test("that is finished plays it as a replay, over the player's game", async () => {
    const page = await openPlayed();
    const own = await gameOf(page);
    await pick(page, join(ROOT, "test/recordings/modern-sprint.json"));
    await expectText(page, "#notice", "as a replay");
    expect(await isWatching(page)).toBe(true);
    await page.keyboard.press("Escape");
    expect([await isWatching(page), await gameOf(page)]).toEqual([false, own]);
    await press(page, "Watch the replay again");
    expect(await isWatching(page)).toBe(true);
    await chooseRules(page, "teaching");
    await chooseRules(page, "modern");
    expect([await isWatching(page), await gameOf(page)]).toEqual([false, own]);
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

  test("under the other rules leaves each rule set its own game", async () => {
    const page = await openPlayed();
    const own = await gameOf(page);
    await openRecording(page, "other.json", RECORDING);
    await chooseRules(page, "modern");
    expect(await gameOf(page)).toEqual(own);
  });

  test.each([
    ["cut short", JSON_TEXT.slice(0, 60), /its end is missing/],
    ["empty", "", /isn't a recording/],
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

  test("with a fence, a comment and a last comma opens, as it does in the command", async () => {
    const page = await openPlayed();
    const text = '```json\n{"version": 1, // Mine\n"setup": {"seed": "fenced"},}\n```';
    await pick(page, folder.write("report.json", text));
    await expect.poll(() => page.$eval("falling-blocks", ({ state }) => state.seed)).toBe("fenced");
  });

  test("that is over the limit is refused unread", async () => {
    const page = await openPlayed();
    truncateSync(folder.write("huge.json", ""), 33 * 2 ** 20);
    await page.evaluate("delete window.FileReader");
    await pick(page, folder.path("huge.json"));
    await expectText(page, "#notice", "It is over 32 MB");
  });
});

describe("a replay link", () => {
  const SPRINT = join(ROOT, "test/recordings/modern-sprint.json");
  const fragmentOf = (text) => `#replay=${deflateSync(text).toString("base64url")}&v=1`;

  async function copyLink(page) {
    await page.evaluate(`navigator.clipboard.write = async ([item]) => {
      // Safari refuses a call that comes after the click's own task.
      if (window.event?.type !== "click") throw new Error("Too late.");
      window.copied = await (await item.getType("text/plain")).text();
    }`);
    await press(page, "Copy replay link");
    await expectText(page, "#notice", "Copied");
    return page.evaluate("copied");
  }

  test("replays the very same game, and leaves the visitor's own as it was", async () => {
    const author = await openPlayed();
    await pick(author, SPRINT);
    await expectText(author, "#notice", "as a replay");
    const link = await copyLink(author);
    const own = await gameOf(author);
    await author.close();

    // A sentence may end right after a link.
    const page = await open(`${link}).`);
    await expectText(page, "#notice", "This link is a replay");
    expect(await isWatching(page)).toBe(true);
    await openMore(page);
    const file = await saveCopy(
      page,
      folder.path("link"),
      "Download recording",
      "falling-blocks.json",
    );
    expect(run(readFileSync(new URL(file), "utf8"))).toEqual(run(readFileSync(SPRINT, "utf8")));
    await page.keyboard.press("Escape");
    await expect.poll(() => page.evaluate("location.hash")).toBe("");
    await chooseRules(page, "modern");
    await page.reload();
    expect([await isWatching(page), await gameOf(page)]).toEqual([false, own]);
  });

  test("is shown for copying by hand where the clipboard is refused", async () => {
    const page = await openPlayed();
    await page.evaluate("navigator.clipboard.write = () => Promise.reject(new Error())");
    await press(page, "Copy replay link");
    await page.waitForSelector("#link:focus");
    expect(await page.$eval("#link", ({ value }) => value)).toMatch(/index\.html#replay=/);
  });

  test("isn't made of a long game", async () => {
    const page = await openPlayed();
    const inputs = Array.from({ length: 5000 }, (_, n) => [
      n * 999 + (randomAt(1, n) % 999),
      "left",
    ]);
    await openRecording(page, "long.json", { version: 1, setup: { gravity: "off" }, inputs });
    await press(page, "Copy replay link");
    await expectText(page, "#notice", "too long for a link");
  });

  const WHOLE = fragmentOf('[{"seed":"s"},900,[10,20],["left","hardDrop"]]');
  test("that release 0.2.0 made still plays", async () => {
    const page = await open(served("demo/index.html") + WHOLE);
    await expectText(page, "#notice", "This link is a replay");
    expect(await isWatching(page)).toBe(true);
  });

  test.each([
    ["cut short", WHOLE.slice(0, -12), /damaged or cut short/],
    ["changed", WHOLE.replace(/(?<==.{20})./, "~"), /damaged or cut short/],
    ["not a game", fragmentOf('[{"level":0},0,[],[]]'), /damaged or cut short/],
  ])("that is %s gets a message, and harms nothing", async (_, fragment, message) => {
    const page = await openPlayed();
    const own = await gameOf(page);
    await page.evaluate((fragment) => void (location.hash = fragment), fragment);
    await expectText(page, "#notice", message);
    expect([await isWatching(page), await gameOf(page)]).toEqual([false, own]);
  });
});

test("all four games that release 0.1.0 stored are within reach, and its best shows", async () => {
  const stored = JSON.parse(readFileSync(join(ROOT, "test/pages/demo-0.1.0.json"), "utf8"));
  const page = await open(served("demo/icon.svg"));
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.goto(served("demo/index.html"));
  const reached = [await gameOf(page)];
  await press(page, "Last Game");
  reached.push(await gameOf(page));
  await chooseRules(page, "modern");
  reached.push(await gameOf(page));
  await press(page, "Last Game");
  reached.push(await gameOf(page));

  const games = Object.keys(stored).filter((name) => name.endsWith(":game"));
  const played = games.map((name) => run(stored[name])).filter(({ occupancy }) => occupancy > 0);
  expect(played).toHaveLength(4);
  for (const { rules, seed, board } of played)
    expect(reached).toContainEqual({ rules, seed, board });
  // That release kept this best under the opened game's key, where the player never saw it.
  await press(page, "Reset");
  expect([await read(page, "storageKey"), await bestOf(page)]).toEqual(["demo", 132]);
});

test("with storage blocked the page says so, plays, and keeps both games for the visit", async () => {
  const page = await open();
  await blockStorage(page);
  await page.goto(served("demo/index.html"));
  await reaches(page, "falling");
  await playKeys(page, ["hardDrop"]);
  const modern = await gameOf(page);
  await expectText(page, "#storage-notice", "storage is full or blocked");
  await press(page, "Settings");
  await page.click(".falling-blocks-settings >>> [name=patterns]");
  await press(page, "Done");
  await openMore(page);
  await chooseRules(page, "teaching");
  await chooseRules(page, "modern");
  expect(await gameOf(page)).toEqual(modern);
  expect(await read(page, "patterns")).toBe(true);
});
