import { describe, expect, test } from "vitest";
import { useBrowser } from "../support/pages.ts";
import { actionsOf, boxOf, frames, HEAD, SCRIPT, stateOf, usePages } from "./element-support.ts";

const open = useBrowser();
const serve = usePages();

/** A phone with a game at the top of a long page. Each touch carries its own time, so a slow machine makes the same gestures. */
async function phone(viewport, attributes = "") {
  const html = `${HEAD + SCRIPT}<body style="margin: 0; height: 3000px">
    <falling-blocks queue="TIO" gravity="off" ${attributes}></falling-blocks>`;
  const page = await open(serve(html), {
    ...viewport,
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  });
  const devtools = await page.createCDPSession();
  let timestamp = Date.now() / 1000;
  const touch = (type, touchPoints, ms) => {
    timestamp += ms / 1000;
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  const cell = (await boxOf(page, "well")).width / 10;
  const centreOf = async (name) => {
    const { x, y, width, height } = await boxOf(page, name);
    return { x: x + width / 2, y: y + height / 2 };
  };
  /** Moves a finger from the middle of a part by some cells, in some ms. */
  async function drag(name, across, down, ms) {
    const { x, y } = await centreOf(name);
    const steps = across || down ? 8 : 0;
    await touch("touchStart", [{ x, y }], 100);
    for (let step = 1; step <= steps; step++) {
      await touch(
        "touchMove",
        [{ x: x + (across * cell * step) / steps, y: y + (down * cell * step) / steps }],
        ms / steps,
      );
    }
    await touch("touchEnd", [], steps ? 0 : ms);
    await frames(page);
  }
  /** Starts the next touch so many ms from now, however slow the machine has been. */
  const rest = (ms) => (timestamp = Math.max(timestamp, Date.now() / 1000) + ms / 1000);
  return { page, touch, rest, centreOf, drag, tap: (name) => drag(name, 0, 0, 50) };
}

const view = (page) =>
  page.evaluate(() => ({
    scrolled: scrollY > 0,
    zoom: visualViewport.scale,
    selected: `${getSelection()}`,
  }));
const STILL = { scrolled: false, zoom: 1, selected: "" };

describe.each([
  { width: 360, height: 640 },
  { width: 640, height: 360 },
])("at $width x $height", (viewport) => {
  test.each([
    ["board", ""],
    ["board", "autofocus"],
    ["Hard Drop", "autofocus"],
  ])(
    "a swipe from the %s scrolls the page and makes no move until a tap engages the game (%s)",
    async (name, attributes) => {
      const { page, drag } = await phone(viewport, attributes);
      await drag(name, 0, -5, 600);
      await page.waitForFunction(() => scrollY > 0, { timeout: 10_000 });
      expect(await actionsOf(page)).toEqual([]);
    },
  );

  test("after a first tap that turns nothing, the board takes taps, drags and flicks", async () => {
    const { page, drag, tap } = await phone(viewport);
    await tap("board");
    expect(await actionsOf(page)).toEqual([]);
    await tap("board");
    await drag("board", -3.3, 0.4, 400);
    await drag("board", 1.3, -0.4, 300);
    await drag("board", 0.4, 4.3, 1000);
    await drag("board", 0, -4, 300);
    expect(await actionsOf(page)).toEqual([
      "rotateCw",
      "left",
      "left",
      "left",
      "right",
      "down",
      "down",
      "down",
      "down",
    ]);
    await drag("board", 0.5, 7, 80);
    expect(await stateOf(page)).toMatchObject({
      occupancy: 4,
      active: { type: "I", row: 0, column: 3 },
    });
    expect(await view(page)).toEqual(STILL);
  });

  test("two quick taps on Left are two columns, with no zoom, and the keys go on playing", async () => {
    const { page, tap } = await phone(viewport, 'das="5000"');
    for (const name of ["Left", "Left", "Rotate", "Pause", "Resume"]) await tap(name);
    expect((await stateOf(page)).active).toMatchObject({ column: 1, orientation: 1 });
    await page.keyboard.press("Space");
    expect((await stateOf(page)).occupancy).toBe(4);
    expect(await view(page)).toEqual(STILL);
  });
});

describe("a finger", () => {
  const viewport = { width: 360, height: 640 };

  test.each(["board", "Hard Drop"])(
    "can press Pause straight after a flick from the %s",
    async (name) => {
      const { page, drag, tap } = await phone(viewport);
      await tap("board");
      await drag(name, 0, name === "board" ? 9 : -9, 30);
      await tap("Pause");
      expect(await stateOf(page)).toMatchObject({ occupancy: 4, status: "paused" });
    },
  );

  test("holds a button to repeat, while another turns the piece", async () => {
    const { page, touch, centreOf, tap } = await phone(viewport);
    await tap("board");
    const [left, rotate] = [
      { ...(await centreOf("Left")), id: 1 },
      { ...(await centreOf("Rotate")), id: 2 },
    ];
    await touch("touchStart", [left], 500);
    await page.waitForFunction(
      () => document.querySelector("falling-blocks").state.active.column === 0,
    );
    await touch("touchStart", [left, rotate], 50);
    await touch("touchEnd", [rotate], 50);
    await touch("touchEnd", [], 50);
    await frames(page);
    expect(await actionsOf(page)).toEqual(["+left", "rotateCw", "-left"]);
  });

  test("drags on while another turns the piece, or pauses", async () => {
    const { page, touch, centreOf, tap } = await phone(viewport);
    await tap("board");
    const { x, y } = await centreOf("board");
    const cell = (await boxOf(page, "well")).width / 10;
    const thumb = (columns) => ({ x: x + columns * cell, y, id: 1 });
    async function tapBeside(columns, other) {
      await touch("touchStart", [thumb(columns), { ...other, id: 2 }], 50);
      await touch("touchEnd", [{ ...other, id: 2 }], 50);
    }
    await touch("touchStart", [thumb(0)], 500);
    await touch("touchMove", [thumb(-1.2)], 100);
    await tapBeside(-1.2, { x: x + 3 * cell, y });
    await touch("touchMove", [thumb(-2.2)], 100);
    await tapBeside(-2.2, await centreOf("Pause"));
    await tapBeside(-2.2, await centreOf("Resume"));
    await frames(page);
    expect(await actionsOf(page)).toEqual(["left", "rotateCw", "left", "pause", "resume"]);
  });

  test("that holds Pause while another lands still pauses", async () => {
    const { page, touch, centreOf, tap } = await phone(viewport);
    await tap("board");
    const [pause, other] = [
      { ...(await centreOf("Pause")), id: 1 },
      { ...(await centreOf("Left")), id: 2 },
    ];
    await touch("touchStart", [pause], 500);
    await touch("touchStart", [pause, other], 50);
    await touch("touchEnd", [], 50);
    await frames(page);
    expect((await stateOf(page)).status).toBe("paused");
  });

  test("that double-taps Play over a replay makes no move with its second tap", async () => {
    const { page, touch, centreOf } = await phone(viewport, 'show="board"');
    await page.$eval("falling-blocks", (game) => void game.watch({ version: 1 }, { loop: true }));
    const play = await centreOf("Play");
    for (const wait of [100, 100, 600]) {
      await touch("touchStart", [play], wait);
      await touch("touchEnd", [], 40);
      await frames(page);
    }
    // Only the third tap, which comes later, turns the piece.
    expect((await actionsOf(page)).filter((action) => action === "rotateCw")).toHaveLength(1);
  });

  test("holds with a flick up", async () => {
    const { page, drag, tap } = await phone(viewport, 'show="board"');
    await tap("board");
    await drag("board", 0.5, -6, 80);
    expect([await actionsOf(page), await view(page)]).toEqual([["hold"], STILL]);
  });

  test("that swipes beside the board in play scrolls nothing, until the game is paused", async () => {
    const { page, drag, tap } = await phone(viewport);
    await tap("Left");
    for (const name of ["next", "status"]) await drag(name, 0, -2, 600);
    expect([await actionsOf(page), await view(page)]).toEqual([["left"], STILL]);
    await tap("Pause");
    await drag("next", 0, -2, 600);
    await page.waitForFunction(() => scrollY > 0, { timeout: 10_000 });
  });

  test("that scrolls the page from beside a puzzle pauses it, and a tap on a move goes on", async () => {
    const { page, drag, tap } = await phone(viewport, 'goal="clear" pieces="3"');
    await tap("Left");
    await drag("next", 0, -2, 600);
    await expect.poll(() => stateOf(page)).toMatchObject({ status: "paused" });
    await tap("Left");
    expect(await stateOf(page)).toMatchObject({ status: "falling", active: { column: 1 } });
  });

  test("that taps Hold under a board that is out of view brings it into view, and holds", async () => {
    const { page, tap } = await phone(viewport);
    const { bottom } = await boxOf(page, "board");
    await page.evaluate((top) => scrollTo(0, top), bottom - 40);
    await expect.poll(() => stateOf(page)).toMatchObject({ status: "hidden" });
    await tap("Hold");
    await frames(page);
    expect(await stateOf(page)).toMatchObject({ status: "falling", held: "T" });
    expect((await boxOf(page, "board")).top).toBeGreaterThan(-1);
  });

  test("that lands in a clearing pause drags the piece that comes", async () => {
    const { page, touch, centreOf, tap } = await phone(viewport, 'board="XXX...XXXX"');
    await page.$eval("falling-blocks", (game) => {
      game.clock = { now: () => window.now ?? 0, after: () => () => {} };
    });
    await tap("board");
    await tap("Hard Drop");
    const { x, y } = await centreOf("board");
    await touch("touchStart", [{ x, y }], 50);
    await frames(page);
    expect((await stateOf(page)).status).toBe("clearing");
    await page.$eval("falling-blocks", (game) => ((window.now = 200), game.input("down")));
    await touch("touchMove", [{ x: x - 0.22 * (await boxOf(page, "well")).width, y }], 300);
    await frames(page);
    expect((await stateOf(page)).active).toMatchObject({ type: "I", column: 1 });
  });

  test("that taps on past the end of the game presses Play Again only after a rest", async () => {
    const { page, rest, tap } = await phone(viewport, 'pieces="1"');
    for (const name of ["board", "Hard Drop"]) await tap(name);
    for (let taps = 0; taps < 5; taps++) await tap("Play Again");
    expect((await stateOf(page)).status).toBe("gameOver");
    rest(600);
    await tap("Play Again");
    expect((await stateOf(page)).status).toBe("falling");
  });

  test("that lands just as the game ends by itself doesn't press Play Again", async () => {
    const { page, tap } = await phone(viewport, 'pieces="1"');
    await page.$eval("falling-blocks", (game) => game.input("hardDrop"));
    await tap("Play Again");
    expect((await stateOf(page)).status).toBe("gameOver");
  });

  test("is waited for by a game with autofocus, which locks nothing until then", async () => {
    const { page, tap } = await phone(viewport, "autofocus");
    await page.$eval("falling-blocks", (game) => (game.gravity = 5));
    await expect
      .poll(() => stateOf(page), { timeout: 10_000 })
      .toMatchObject({ status: "paused", occupancy: 0 });
    await tap("board");
    await page.waitForFunction(() => document.querySelector("falling-blocks").state.occupancy > 4);
  });

  test("plays on when focus has left the game and come back", async () => {
    const { page, drag, tap } = await phone(viewport);
    await tap("board");
    await page.$eval("falling-blocks", (game) => (game.blur(), game.focus()));
    await frames(page);
    await drag("board", -1.3, 0, 300);
    expect(await actionsOf(page)).toEqual(["left"]);
  });

  test("that rests on the board opens no menu, selects nothing and makes no move", async () => {
    const { page, drag, tap } = await phone(viewport);
    await tap("board");
    await drag("board", 0, 0, 1500);
    // An emulated long press raises no menu event, so this raises the one that a phone would.
    const opensMenu = await page.$eval("falling-blocks", ({ shadowRoot }) => {
      const event = new PointerEvent("contextmenu", {
        pointerType: "touch",
        bubbles: true,
        cancelable: true,
      });
      return shadowRoot.activeElement.dispatchEvent(event);
    });
    expect(opensMenu).toBe(false);
    expect([await actionsOf(page), await view(page)]).toEqual([[], STILL]);
  });

  test("scrolls the page again once the game is paused", async () => {
    const { page, drag, tap } = await phone(viewport);
    await tap("Pause");
    await drag("board", 0, -5, 600);
    await page.waitForFunction(() => scrollY > 0);
    expect(await actionsOf(page)).toEqual(["pause"]);
  });

  test("resumes a paused game with a tap on the board, which turns nothing", async () => {
    const { page, tap } = await phone(viewport);
    for (const name of ["board", "Pause", "board"]) await tap(name);
    expect(await actionsOf(page)).toEqual(["pause", "resume"]);
  });

  test("that plays is never heard by the page, and one that scrolls is", async () => {
    const { page, drag, tap } = await phone(viewport);
    const heard = () => page.evaluate(() => [...new Set(window.heard.splice(0))]);
    await page.evaluate(() => {
      window.heard = [];
      const types =
        "pointerdown pointermove pointerup touchstart touchmove touchend mousedown click";
      for (const type of types.split(" ")) addEventListener(type, () => window.heard.push(type));
    });
    await tap("board");
    await heard();
    await tap("board");
    await drag("board", -2.3, 0, 300);
    await tap("Hard Drop");
    expect([await heard(), (await stateOf(page)).occupancy]).toEqual([[], 4]);
    await page.keyboard.press("p");
    await drag("board", 0, -5, 600);
    expect(await heard()).toEqual(expect.arrayContaining(["pointerdown", "touchmove"]));
  });

  test("can't carry a drag over to the next piece", async () => {
    const { page, drag, tap } = await phone(
      viewport,
      `rules="teaching" board="${"....X..... ".repeat(16)}"`,
    );
    await tap("board");
    await drag("board", 0, 8, 80);
    expect(await stateOf(page)).toMatchObject({ occupancy: 20, active: { type: "I", row: 0 } });
  });
});
