import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { expectText, PHONE, playKeys, reaches, textOf, violationsOf } from "../support/site.ts";
import { press, read, saveCopy, useFolder } from "../support/standalone.ts";

const served = useServer();
const open = useBrowser();
const folder = useFolder();

const openBuilder = (fragment = "rules=modern", viewport?) =>
  open(served(`demo/builder.html#${fragment}`), viewport);
const expectBoard = (page, board) =>
  expect.poll(() => read(page, "board"), { timeout: 10_000 }).toEqual(board);

/** The middle of a painter's cell, by its height above the floor and its column, both from 1. */
async function middleOf(page, height, column) {
  const cell = await page.$(`[aria-label$="height ${height}, column ${column}"]`);
  await cell.scrollIntoView();
  const { x, y } = await cell.clickablePoint();
  return [x, y];
}

/** One jump, as a very quick drag is reported. */
async function drag(page, from, to) {
  await page.mouse.move(...(await middleOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, ...to)));
  await page.mouse.up();
}

async function paste(page, selector, text) {
  await page.$eval(selector, (input) => (input.focus(), input.select()));
  await page.keyboard.sendCharacter(text);
}

describe("painting", () => {
  test("by mouse fills a quick drag, erases its own colour, and can be undone", async () => {
    const page = await openBuilder();
    await drag(page, [1, 1], [1, 6]);
    await expectBoard(page, ["XXXXXX...."]);
    await page.click("#palette [value=T]");
    await drag(page, [3, 2], [1, 2]);
    await drag(page, [2, 2], [2, 2]);
    const painted = [".T........", "..........", "XTXXXX...."];
    await expectBoard(page, painted);
    await press(page, "Clear the board");
    await expectBoard(page, null);
    await press(page, "Undo painting");
    await expectBoard(page, painted);
    await press(page, "Undo painting");
    await expectBoard(page, [".T........", ".T........", "XTXXXX...."]);
  });

  test("by touch doesn't scroll the page", async () => {
    const page = await openBuilder(undefined, PHONE);
    const [x, y] = await middleOf(page, 1, 10);
    const scrolled = await page.evaluate("scrollY");
    await page.touchscreen.touchStart(x, y);
    await page.touchscreen.touchMove(x, y - 50);
    await page.touchscreen.touchEnd();
    await expectBoard(page, Array(3).fill(".........X"));
    expect(await page.evaluate("scrollY")).toBe(scrolled);
  });

  test("by keyboard takes one tab stop, and stays on the board", async () => {
    const page = await openBuilder();
    await page.focus("nav a:last-child");
    for (const key of "Tab ArrowLeft ArrowDown Space ArrowRight s ArrowRight z Delete End ArrowUp Enter Tab".split(
      " ",
    )) {
      await page.keyboard.press(key);
    }
    await expectBoard(page, [".........X", "XS........"]);
    expect(await page.evaluate("document.activeElement.name")).toBe("brush");
  });
});

describe("a pasted diagram", () => {
  const diagram = encoder.encode([
    {
      field: Field.create("XXXXXX____"),
      comment: "#Q=[L](O)I",
      operation: { type: "O", rotation: "spawn", x: 8, y: 0 },
    },
    {},
    { field: Field.create("Z_________".repeat(22)), comment: "Tall" },
  ]);

  test("gives the board and pieces of any page", async () => {
    const page = await openBuilder();
    await paste(page, "#diagram", `https://example.org/?d=${encodeURIComponent(diagram)}&x=1`);
    expect((await read(page, "recording")).setup).toMatchObject({
      board: ["XXXXXX...."],
      queue: "OI",
      held: "L",
      pieces: 3,
    });
    await paste(page, "#page", "2");
    expect((await read(page, "recording")).setup).toMatchObject({
      board: ["........OO", "XXXXXX..OO"],
      queue: "I",
      pieces: 2,
    });
    await paste(page, "#page", "4");
    await expectText(page, "#diagram-notice", "Choose a page from 1 to 3.");
    await paste(page, "#page", "3");
    await drag(page, [22, 2], [22, 2]);
    await expectBoard(page, ["ZX........", ...Array(21).fill("Z.........")]);
  });

  test("that is damaged says so and leaves the board", async () => {
    const page = await openBuilder("board=XX......XX");
    await paste(page, "#diagram", diagram.slice(0, 12));
    await expectText(page, "#diagram-notice", "cut short or damaged");
    await expectBoard(page, ["XX......XX"]);
  });
});

test("a puzzle is built from nothing and won at once", async () => {
  const page = await openBuilder(undefined, PHONE);
  await drag(page, [1, 1], [1, 6]);
  await page.type("[name=queue]", "i");
  await page.type("[name=pieces]", "1");
  await page.select("[name=goal]", "clear");
  await page.select("[name=gravity]", "off");
  await press(page, "Play it");
  await reaches(page, "falling");
  await playKeys(page, ["right", "right", "right", "hardDrop"]);
  expect((await read(page, "state")).result).toBe("goal");
});

test("a bad field is named, and nothing can be taken away until it is put right", async () => {
  const page = await openBuilder("board=XX......XX");
  await page.type("[name=queue]", "TQ");
  await expectText(page, "#setup-notice", 'queue is "TQ"');
  expect(await page.$("#save-html:disabled")).not.toBeNull();
  expect(await violationsOf(page)).toEqual([]);
  await page.keyboard.press("Backspace");
  expect(await textOf(page, "#element-code")).toMatch(/queue="T"\s+board="XX......XX"/);
});

test.each([
  ["board=XXX", /board\[0\] is "XXX"/],
  ["colour=red", /"colour"/],
])("the link #%s is refused", async (fragment, message) => {
  const page = await openBuilder(fragment);
  await expectText(page, "#setup-notice", message);
  expect(await page.evaluate("location.hash")).toBe(`#${fragment}`);
});

describe("what is taken away plays the same position", () => {
  const SEED = `"></script><b>&amp; 5% + é.`;
  const SETUP = {
    seed: SEED,
    queue: "TI",
    held: "O",
    board: ["T.........", "XXXXXXX.L."],
    gravity: 5000,
    goal: "time:90",
    pieces: 3,
  };

  async function build() {
    const page = await openBuilder("board=T........./XXXXXXX.L.");
    await page
      .browserContext()
      .overridePermissions(served(""), ["clipboard-read", "clipboard-sanitized-write"]);
    for (const [name, value] of Object.entries({ held: "O", goal: "time", gravity: "custom" }))
      await page.select(`[name=${name}]`, value);
    for (const [name, value] of Object.entries({
      seed: SEED,
      queue: "t, i",
      target: "90",
      interval: "5000",
      pieces: "3",
    })) {
      await paste(page, `[name=${name}]`, value);
    }
    await page.click("[name=undo]");
    return page;
  }

  async function copied(button) {
    const page = await build();
    await press(page, button);
    await expectText(page, "#export-notice", "Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  }

  async function expectPosition(page) {
    await page.waitForSelector("falling-blocks");
    expect((await read(page, "recording")).setup).toEqual(SETUP);
    expect(await read(page, "allowUndo")).toBe(true);
    expect(await page.$("b")).toBeNull();
  }

  function openSnippet(code) {
    folder.write("host.html", `<!doctype html><meta charset="utf-8">${code}`);
    return open(folder.url("host.html"));
  }

  test("as an element", async () => {
    copyFileSync(join(ROOT, "dist/demo/falling-blocks.js"), folder.path("falling-blocks.js"));
    await expectPosition(await openSnippet(await copied("Copy element code")));
  });

  test("as an iframe", async () => {
    const page = await openSnippet(await copied("Copy iframe code"));
    await expectPosition(await (await page.$("iframe")).contentFrame());
  });

  test("as a link", async () => expectPosition(await open(await copied("Copy link"))));

  test("as a file", async () =>
    expectPosition(await open(await saveCopy(await build(), folder.path()))));

  test("after a reload", async () => {
    const page = await build();
    await page.reload();
    await expectPosition(page);
  });
});

test("where the page may not copy, it selects the text and says so", async () => {
  const page = await openBuilder();
  await page.evaluate("delete Navigator.prototype.clipboard");
  await press(page, "Copy link");
  await expectText(page, "#export-notice", "The text is selected");
  expect(await page.evaluate("String(getSelection())")).toBe(page.url());
});

test("a link's allow-undo is read as the element reads it", async () => {
  for (const [flag, isOn] of [
    ["allow-undo", true],
    ["allow-undo=false", false],
    ["allow-undo=off", false],
  ]) {
    expect(await read(await openBuilder(flag), "allowUndo"), flag).toBe(isOn);
  }
});
