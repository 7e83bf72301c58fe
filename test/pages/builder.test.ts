import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { solve } from "../../src/bot/index.ts";
import { toSvg } from "../../src/diagram/index.ts";
import { createGame } from "../../src/engine/index.ts";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import {
  expectText,
  fillStorage,
  PHONE,
  playKeys,
  pressWith,
  reaches,
  textOf,
  violationsOf,
} from "../support/site.ts";
import { press, read, saveCopy, useFolder } from "../support/standalone.ts";

const served = useServer();
const open = useBrowser();
const openTab = useBrowser({ tabs: true });
const folder = useFolder();

const UNDO = "Undo the last change";
const THREE_PIECES = "v115@vhCxOJTtB1wB";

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

const valuesOf = (page, ...names) =>
  Promise.all(names.map((name) => page.$eval(`[name=${name}]`, ({ value }) => value)));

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
    await press(page, UNDO);
    await expectBoard(page, painted);
    await press(page, UNDO);
    await expectBoard(page, [".T........", ".T........", "XTXXXX...."]);
  });

  test("by touch takes a tap or a sideways drag, and a swipe only scrolls", async () => {
    const page = await openBuilder(undefined, PHONE);
    async function touch(from, ...steps) {
      const [x, y] = await middleOf(page, ...from);
      const scrolled = await page.evaluate("scrollY");
      await page.touchscreen.touchStart(x, y);
      for (const [across, down] of steps) await page.touchscreen.touchMove(x + across, y + down);
      await page.touchscreen.touchEnd();
      return scrolled;
    }
    await touch([1, 10]);
    const still = await touch([1, 1], [25, 0], [50, 0], [50, -25]);
    const painted = ["..X.......", "XXX......X"];
    await expectBoard(page, painted);
    expect(await page.evaluate("scrollY")).toBe(still);

    const before = await touch([8, 5], [2, -8], [4, -40], [6, -120]);
    await page.waitForFunction(`scrollY > ${before}`);
    expect(await page.$$("#painter [data-block=X]")).toHaveLength(5);
    await expectBoard(page, painted);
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
    await press(page, "Start from its board");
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
    await expectText(page, "#diagram-notice", 'Page is "4", but must be from 1 to 3.');
    await paste(page, "#page", "3");
    await drag(page, [22, 2], [22, 2]);
    await expectBoard(page, ["ZX........", ...Array(21).fill("Z.........")]);
  });

  test("is at once an exercise, on a first visit too, and the next diagram ends that", async () => {
    const page = await open(served("demo/builder.html"), PHONE);
    await paste(page, "#diagram", THREE_PIECES);
    await expectText(page, "#verdict", "can be won, with gravity off");
    for (const selector of ["#verdict", "#diagram-notice"])
      expect(
        await (await page.$(selector)).isIntersectingViewport({ threshold: 0.9 }),
        selector,
      ).toBe(true);
    const { setup } = await read(page, "recording");
    expect(setup).toMatchObject({ queue: "IOT", pieces: 3, goal: "shape", rows: 10 });
    await press(page, "Play it");
    await reaches(page, "falling");
    await playKeys(page, solve(createGame(setup)).actions);
    expect((await read(page, "state")).result).toBe("goal");
    await paste(page, "#diagram", "v115@bhD8PeAgH");
    await expectBoard(page, ["XXXX......"]);
    expect([await read(page, "goal"), await read(page, "target")]).toEqual([null, null]);
  });

  test("keeps its text and page through a reload, and Undo takes the page back", async () => {
    const page = await openBuilder();
    await paste(page, "#diagram", THREE_PIECES);
    await paste(page, "#page", "3");
    await page.reload();
    expect(await valuesOf(page, "fumen", "page", "queue")).toEqual([THREE_PIECES, "3", "T"]);
    expect(await textOf(page, "#diagram-notice")).toBe("Page 3 of 3. The exercise is to build it.");
    await press(page, UNDO);
    expect(await valuesOf(page, "fumen", "page", "queue")).toEqual([THREE_PIECES, "", "IOT"]);
    await press(page, UNDO);
    expect([await valuesOf(page, "fumen"), await textOf(page, "#diagram-notice")]).toEqual([
      [""],
      "",
    ]);
  });

  test("is undone whole, with the queue, the held piece and the limit that it replaced", async () => {
    const page = await openBuilder("board=XX......XX&queue=SZ&held=J&pieces=9");
    await paste(page, "#diagram", diagram);
    await press(page, UNDO);
    await expectBoard(page, ["XX......XX"]);
    expect(await valuesOf(page, "queue", "held", "pieces")).toEqual(["SZ", "J", "9"]);
    await press(page, "Redo the change");
    expect(await valuesOf(page, "queue", "held", "pieces")).toEqual(["OI", "L", "1"]);
  });

  test("can be backspaced away as one step, which leaves the painted board", async () => {
    const page = await openBuilder();
    const fumen = "v115@RhRpHeRpReAgHRhxSFeRpxSFeRpJeAAA";
    await paste(page, "#diagram", fumen);
    await press(page, "Start from its board");
    await drag(page, [1, 5], [1, 5]);
    const painted = ["OO........", "OO..X....."];
    await page.focus("#diagram");
    await page.keyboard.press("End");
    for (let left = fumen.length; left > 0; left--) await page.keyboard.press("Backspace");
    await page.keyboard.press("Tab");
    expect([await valuesOf(page, "fumen"), await read(page, "board")]).toEqual([[""], painted]);
    await press(page, UNDO);
    expect([await valuesOf(page, "fumen"), await read(page, "board")]).toEqual([[fumen], painted]);
    await press(page, UNDO);
    await expectBoard(page, ["OO........", "OO........"]);
  });

  test("replaces the one before it, and a typed one waits for Enter", async () => {
    const page = await openBuilder("board=XX......XX");
    await page.type("#diagram", "v115@bhD8PeAgH");
    await expectBoard(page, ["XX......XX"]);
    await page.keyboard.press("Enter");
    await expectBoard(page, ["XXXX......"]);

    await page.$eval(
      "#steps-code",
      (code, text) => {
        code.textContent = text;
        code.focus();
        getSelection().selectAllChildren(code);
      },
      THREE_PIECES,
    );
    await page.keyboard.press("c", { commands: ["Copy"] });
    await page.click("#diagram");
    await page.keyboard.press("v", { commands: ["Paste"] });
    expect(await valuesOf(page, "fumen", "queue")).toEqual([THREE_PIECES, "IOT"]);
    await press(page, UNDO);
    await press(page, UNDO);
    await expectBoard(page, ["XX......XX"]);
  });

  test("that is only a quiz opens as a position, and asks for a goal until it has one", async () => {
    const page = await openBuilder();
    await paste(page, "#diagram", "v115@RhRpHeRpReAgWVAFLDmClcJSAVDEHBEooRBUoAVBpA?AAA");
    await expectBoard(page, ["OO........", "OO........"]);
    expect(await valuesOf(page, "queue", "goal")).toEqual(["TI", ""]);
    expect(await textOf(page, "#diagram-notice.problem")).toMatch(/a position.*Choose a goal/);
    await page.select("[name=goal]", "lines");
    expect(await textOf(page, "#diagram-notice:not(.problem)")).toBe("1 page.");
  });

  test("that is damaged says so and leaves the board", async () => {
    const page = await openBuilder("board=XX......XX");
    await paste(page, "#diagram", diagram.slice(0, 12));
    await expectText(page, "#diagram-notice", "cut short or damaged");
    expect(page.url()).not.toMatch("fumen");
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

test("Ctrl+Z undoes the last change, be it paint or typing, but not from within the game", async () => {
  const page = await openBuilder();
  await page.type("[name=queue]", "TI");
  await drag(page, [1, 1], [1, 2]);
  await pressWith(page, "Control", "z");
  expect([await read(page, "board"), await read(page, "queue")]).toEqual([null, "TI"]);
  await page.focus("[name=seed]");
  await pressWith(page, "Control", "z");
  expect(await valuesOf(page, "queue")).toEqual([""]);
  await pressWith(page, "Control", "y");
  await press(page, "Play it");
  await pressWith(page, "Control", "z");
  expect(await valuesOf(page, "queue")).toEqual(["TI"]);
});

test("a puzzle with no queue gets the share of deals that can be won", async () => {
  const page = await openBuilder(
    `board=XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X&goal=clear&pieces=3`,
  );
  await expectText(page, "#verdict", "61% of deals can be won (514 of 840), with gravity off.");
});

test("a full row is left out of the game that is checked and exported, but stays painted", async () => {
  const page = await openBuilder("board=XXXXXXXXXX/XXXXXX....&goal=clear&pieces=1");
  await expectText(page, "#verdict", "(12 of 42)");
  await expectBoard(page, ["XXXXXX...."]);
  for (const code of ["#element-code", "#coach-code", "#iframe-code"])
    expect(await textOf(page, code)).not.toMatch("XXXXXXXXXX");
  for (const code of ["#diagram-code", "#link"])
    expect(await textOf(page, code)).toMatch("XXXXXXXXXX");
  expect(await page.$("#full-rows-note:not([hidden])")).not.toBeNull();
});

test("every export has Rows", async () => {
  const page = await openBuilder("rows=12");
  await paste(page, "#diagram", THREE_PIECES);
  for (const code of ["#element-code", "#coach-code", "#diagram-code", "#steps-code"])
    expect(await textOf(page, code)).toMatch('rows="12"');
  const file = await saveCopy(page, folder.path(), "Save as SVG", "diagram.svg");
  const svg = toSvg({ target: await read(page, "target"), rows: 12 });
  expect(readFileSync(new URL(file), "utf8")).toBe(svg);
});

test("a bad field is named, and nothing can be taken away until it is put right", async () => {
  const page = await openBuilder("board=XX......XX");
  await page.type("[name=queue]", "TQ");
  await expectText(page, "#setup-notice", 'Queue is "TQ"');
  expect(await page.$("#save-html:disabled")).not.toBeNull();
  expect(await violationsOf(page)).toEqual([]);
  await page.keyboard.press("Backspace");
  expect(await textOf(page, "#element-code")).toMatch(/queue="T"\s+board="XX......XX"/);
});

test.each([
  ["goal=lines:", "count", "How many is empty, but must be a whole number from 1 to 999999999."],
  ["pieces=0", "pieces", /^Piece limit is "0", but must be a whole number from 1/],
  ["gravity=", "interval", "Ms a row is empty, but must be a whole number from 1 to 60000."],
  ["goal=shape", "goal", /^Goal is "Shape", .* paint one on the board/],
  ["clears=tsd+5", "clears", /^Clears is "tsd 5", but must be a list of clears/],
  ["rows=5", "rows", /^Rows is "5", but must be a whole number from 6 to 20/],
  [`rows=6&board=${"X........./".repeat(7)}`, "rows", /^Rows is "6", but must be at least 7/],
  [`rules=teaching&board=${"X........./".repeat(21)}`, "rules", /^Rules is "Teaching"/],
])(
  "the fault in #%s is marked on %s, in the words of its label",
  async (fragment, name, message) => {
    const page = await openBuilder(fragment);
    await expectText(page, "#setup-notice", message);
    await press(page, "Play it");
    const marked = await page.$$eval("[aria-invalid]:focus", (all) =>
      all.map((field) => field.name),
    );
    expect(marked).toEqual([name]);
  },
);

test("a shape is painted over the start, on a short board", async () => {
  const page = await openBuilder("board=XX........&queue=O&pieces=1");
  await paste(page, "[name=rows]", "6");
  expect(await page.$$("#painter [role=row]")).toHaveLength(6);
  await page.select("[name=goal]", "shape");
  await page.click("#palette [value=O]");
  await drag(page, [1, 1], [1, 4]);
  expect(await page.$$("#painter [data-block=X][aria-readonly]")).toHaveLength(2);
  await expectText(page, "#verdict", "can't be won");
  await drag(page, [2, 3], [2, 4]);
  await expectText(page, "#verdict", "can be won");
  expect((await read(page, "recording")).setup).toMatchObject({
    rows: 6,
    board: ["XX........"],
    target: ["..OO......", "XXOO......"],
  });
});

test("the search for a win runs from disk too, and a long one gives way to the next change", async () => {
  const builder = pathToFileURL(join(ROOT, "dist/demo/builder.html"));
  const page = await open();
  // The long search never gets its question, so it lasts until it is stopped, on any machine.
  await page.evaluateOnNewDocument(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      if (question.setup.pieces === 2) return postMessage.call(this, question);
      window.searches = (window.searches ?? 0) + 1;
      this.terminate = () => ((this.terminate = () => {}), window.searches--);
    };
  });
  await page.goto(`${builder}#goal=lines:9000&pieces=30000&seed=1`);
  expect(await textOf(page, "#verdict")).toMatch("Searching");
  await paste(page, "[name=pieces]", "2");
  await expectText(page, "#verdict", "can't be won");
  expect(await page.evaluate("searches")).toBe(0);
});

describe("work is kept", () => {
  const clickMenu = (page) =>
    Promise.all([page.waitForNavigation(), page.click("nav [aria-current=page]")]);

  test.each(["allowed", "blocked"])(
    "through a bad field and a reload, where storage is %s",
    async (storage) => {
      const page = await open();
      if (storage === "blocked") {
        await page.evaluateOnNewDocument(`for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new Error("Blocked") } })`);
      }
      await page.goto(served("demo/builder.html#goal=lines:4"));
      await page.$eval("[name=count]", (input) => (input.focus(), input.select()));
      await page.keyboard.press("Backspace");
      await drag(page, [1, 1], [1, 3]);
      await page.reload();
      expect(await valuesOf(page, "goal", "count")).toEqual(["lines", ""]);
      await page.type("[name=count]", "2");
      await expectBoard(page, ["XXX......."]);
    },
  );

  test("through the menu's link, in each of two tabs, and for a new tab when both are closed", async () => {
    const first = await openTab(served("demo/builder.html#rules=modern"));
    await drag(first, [1, 1], [1, 2]);
    const second = await openTab(served("demo/builder.html#rules=modern"));
    await drag(second, [1, 9], [1, 10]);
    for (const [page, row] of [
      [first, "XX........"],
      [second, "........XX"],
    ]) {
      await page.bringToFront();
      await clickMenu(page);
      await expectBoard(page, [row]);
      await page.close();
    }
    const third = await openTab(served("demo/builder.html"));
    await expectBoard(third, ["........XX"]);
    await press(third, UNDO);
    await expectBoard(third, ["XX........"]);
  });

  test("when Back wakes an older copy of the page", async () => {
    const page = await openTab(served("demo/builder.html#rules=modern"));
    await paste(page, "[name=queue]", "SSS");
    await page.goto(served("demo/guide.html"));
    await page.goto(served("demo/builder.html"));
    await paste(page, "[name=queue]", "ZZZZ");
    await page.goBack();
    await page.goBack();
    await expect.poll(() => valuesOf(page, "queue")).toEqual(["SSS"]);
    await press(page, UNDO);
    expect(await valuesOf(page, "queue")).toEqual(["ZZZZ"]);
  });

  test("under a link that is opened over it, and a field's keystrokes are one step", async () => {
    const page = await openBuilder();
    await drag(page, [1, 1], [1, 2]);
    await page.type("[name=queue]", "TIO");
    await page.goto(served("demo/builder.html#board=....XX...."));
    await page.reload();
    await press(page, UNDO);
    expect(await valuesOf(page, "queue")).toEqual(["TIO"]);
    await press(page, UNDO);
    expect(await valuesOf(page, "queue")).toEqual([""]);
    await expectBoard(page, ["XX........"]);
  });

  test("as release 0.2.0 stored it, in a tab and for new ones", async () => {
    const draft =
      '{"queue":"SZ","held":"","goal":"lines","count":"2","pieces":"2","rows":"10","rules":"","seed":"","gravity":"off","interval":"1000","board":["XX........"],"target":[],"allowUndo":true}';
    const page = await open(served("demo/icon.svg"));
    await page.evaluate((draft) => {
      localStorage["falling-blocks-demo:builder-drafts"] = `{"visit 0.5":${draft}}`;
      sessionStorage["falling-blocks-demo:builder"] =
        `{"drafts":[${draft},${draft.replace("SZ", "TT")}],"index":1}`;
    }, draft);
    await page.goto(served("demo/builder.html"));
    expect(await valuesOf(page, "queue", "count", "clears")).toEqual(["TT", "2", ""]);
    const other = await open(served("demo/builder.html"));
    expect((await read(other, "recording")).setup).toMatchObject({
      queue: "SZ",
      goal: "lines:2",
      board: ["XX........"],
    });
  });

  test("or else the page says so", async () => {
    const page = await openBuilder();
    await fillStorage(page);
    await drag(page, [1, 1], [1, 2]);
    expect(await textOf(page, "#storage-notice")).toMatch("your draft may not be kept");
  });

  test("from now on, when what was stored is damaged", async () => {
    const page = await openBuilder();
    await page.evaluate(() => {
      sessionStorage.setItem("falling-blocks-demo:builder", '{"drafts":[{"board":7}],"index":0}');
      localStorage.setItem("falling-blocks-demo:builder-drafts", '{"half');
    });
    await page.reload();
    await drag(page, [1, 1], [1, 2]);
    await expectBoard(await open(served("demo/builder.html")), ["XX........"]);
  });
});

test.each([
  [360, 640],
  [640, 280],
  [844, 290],
])("on a phone of %i x %i, a shared link opens on the whole game", async (width, height) => {
  const page = await openBuilder("board=XX......XX", { ...PHONE, width, height });
  const { top, bottom } = await page.$eval("falling-blocks", (game) =>
    game.getBoundingClientRect().toJSON(),
  );
  expect(Math.round(top)).toBeGreaterThanOrEqual(0);
  expect(Math.round(bottom)).toBeLessThanOrEqual(height);
  expect(await page.$eval("html", ({ scrollWidth }) => scrollWidth)).toBe(width);
});

test("on a phone, one's own link opens on the game too, but a reload stays by the painter", async () => {
  const page = await open(served("demo/builder.html"), PHONE);
  await page.click("#clear");
  await page.reload();
  expect(await page.evaluate("scrollY")).toBeLessThan(PHONE.height);
  expect(await (await open(page.url(), PHONE)).evaluate("scrollY")).toBeGreaterThan(PHONE.height);
});

test.each([
  ["board=XXX", /board is "XXX"/],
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
    clears: "tsd 4",
    hold: "off",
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
    for (const [name, value] of Object.entries({ goal: "time", gravity: "custom" }))
      await page.select(`[name=${name}]`, value);
    for (const [name, value] of Object.entries({
      seed: SEED,
      queue: "t, i",
      count: "90",
      interval: "5000",
      pieces: "3",
      clears: "TSD, quad",
    })) {
      await paste(page, `[name=${name}]`, value);
    }
    await page.click("[name=allowUndo]");
    await page.click("[name=holdOff]");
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

  function copyScripts(...names) {
    for (const name of names) copyFileSync(join(ROOT, "dist/demo", name), folder.path(name));
  }

  function openSnippet(code) {
    folder.write("host.html", `<!doctype html><meta charset="utf-8">${code}`);
    return open(folder.url("host.html"));
  }

  test("as an element", async () => {
    copyScripts("falling-blocks.js");
    await expectPosition(await openSnippet(await copied("Copy element code")));
  });

  test("with a coach", async () => {
    copyScripts("falling-blocks.js", "coach.js");
    const page = await openSnippet(await copied("Copy coach code"));
    await expectPosition(page);
    await page.waitForSelector("falling-blocks-coach >>> ::-p-text(Hint)");
  });

  test("from a fumen, as the coach's exercise and as a stepped diagram", async () => {
    copyScripts("falling-blocks.js", "coach.js", "diagram.js");
    const builder = await openBuilder();
    await paste(builder, "#diagram", THREE_PIECES);
    await paste(builder, "#page", "2");
    const code = (await textOf(builder, "#coach-code")) + (await textOf(builder, "#steps-code"));
    expect(code).not.toMatch("queue=");
    const page = await openSnippet(code);
    for (const name of ["board", "queue", "target"])
      await expect.poll(() => read(page, name)).toEqual(await read(builder, name));
    await expectText(page, "falling-blocks-diagram >>> [part~=counter]", /2 .* 3/);
  });

  test("as a diagram", async () => {
    copyScripts("diagram.js");
    const page = await openSnippet(await copied("Copy diagram code"));
    expect(toSvg(SETUP)).toContain(await textOf(page, "falling-blocks-diagram >>> desc"));
  });

  test("as SVG", async () => {
    const file = await saveCopy(await build(), folder.path(), "Save as SVG", "diagram.svg");
    expect(readFileSync(new URL(file), "utf8")).toBe(toSvg(SETUP));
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

test("a link opens with the end of a sentence after it", async () => {
  const page = await openBuilder("seed=z&allow-undo).");
  expect([await read(page, "seed"), await read(page, "allowUndo")]).toEqual(["z", true]);
});
