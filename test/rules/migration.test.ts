// What earlier releases really left in storage. Never change these texts, or test/stored.
import { beforeEach, describe, expect, test } from "vitest";
import STORED from "../stored/0.2.0.json";
import { FakeStorage, fixDraws, Tab } from "./tabs.ts";

beforeEach(fixDraws);

const GRAVITY_OFF = {
  "falling-blocks:site:nf0rvp:game":
    '{"version":1,"setup":{"seed":"nz6eta"},"inputs":[],"until":0}',
  "falling-blocks:site:x0ato8:best": "68",
  "falling-blocks:site:x0ato8:game":
    '{"version":1,"setup":{"seed":"1qs8mgt","gravity":"off"},"inputs":[[44,"pause"],[44,"resume"],[44,"left"],[45,"hardDrop"],[46,"hardDrop"],[47,"pause"]],"until":47}',
  "falling-blocks-settings":
    '{"version":1,"keys":{"left":["J","A"],"right":["ArrowRight","D"],"down":["ArrowDown","S"],"rotateCw":["ArrowUp","X"],"rotateCcw":["Z"],"hardDrop":["Space"],"hold":["C","Shift"],"pause":["P"],"reset":["R"],"undo":["U"],"close":["Escape"],"readPiece":["I"],"readNext":["N"],"readHold":["H"],"readScore":["T"],"readHeights":["B"]},"gravity":"off","savedUnder":{"kny69a":"off"}}',
};

const OVER_THE_PAGES_GRAVITY = {
  "falling-blocks:site:3porcs:game":
    '{"version":1,"setup":{"seed":"1pyzut6","board":["XXXX..XXXX"],"level":2,"gravity":900},"inputs":[[54,"pause"],[54,"resume"],[66,"left"],[67,"hardDrop"],[80,"hardDrop"],[113,"pause"]],"until":113}',
  "falling-blocks:site:1kogwfm:game":
    '{"version":1,"setup":{"seed":"3it6gr","board":["XXXX..XXXX"],"level":2,"gravity":300},"inputs":[],"until":300}',
  "falling-blocks-settings": '{"version":1,"gravity":900,"savedUnder":{"1va1vp2":900}}',
  "falling-blocks:site:3porcs:best": "66",
};

const OLD_NAME = /:(game|aside|unranked)$/;
const outlineOf = ({ seed, board, score }) => ({
  seed,
  stack: board.join("/").replace(/^(\.{10}\/)+/, ""),
  score,
});

describe.each(Object.entries(STORED))("0.2.0 with %s", (_, stored) => {
  const { attributes, settings, items, games, best } = stored;
  const expected = games.map(({ seed, stack, score }) => ({ seed, stack, score }));
  const gamesIn = (tab) => [tab.game, ...tab.restoreEach()].map(outlineOf);

  test("opens whole at every visit, and leaves no old item", () => {
    const tab = new Tab(new FakeStorage(items), attributes, settings).reload();
    expect([gamesIn(tab), tab.best, tab.errors]).toEqual([expected, best, []]);
    expect(tab.storage.named(OLD_NAME)).toEqual([]);
  });

  test("has games that are as able to set a best as they were", () => {
    for (const [index, { isRanked }] of games.entries()) {
      const withoutBest = Object.entries(items).filter(([name]) => !name.endsWith("best"));
      const tab = new Tab(new FakeStorage(Object.fromEntries(withoutBest)), attributes, settings);
      if (index > 0) tab.restore();
      tab.play(6);
      // A puzzle sets a best only by its win, so there it is the stored mark that tells.
      const isMarked = Object.values(tab.storage).join().includes('"isUnranked":true');
      expect(attributes.target ? !isMarked : tab.best === tab.state.score).toBe(isRanked);
    }
  });

  test("opens whole from a storage that is full, which stays as it was", () => {
    const storage = new FakeStorage(items);
    storage.leaveRoom(0);
    const tab = new Tab(storage, attributes, settings).reload();
    expect(gamesIn(tab)).toEqual(expected);
    expect({ ...storage }).toEqual(items);
    storage.leaveRoom(Infinity);
    expect(gamesIn(tab.reload())).toEqual(expect.arrayContaining(expected));
    expect(storage.named(/:game-/)).toHaveLength(games.length);
  });

  test("is left alone by another key", () => {
    const tab = new Tab(new FakeStorage(items), { "storage-key": "other" });
    tab.play(3);
    expect({ ...tab.storage }).toMatchObject(items);
  });
});

test("0.2.0's games open whole, though they take more room than a site's games may", () => {
  const { attributes, items } = Object.values(STORED).find(({ games }) => games.length > 1);
  const storage = new FakeStorage(items);
  for (const name of storage.named(/:(game|aside)$/)) {
    const { inputs, until, ...rest } = JSON.parse(storage[name]);
    const pauses = Array(20_000).fill([
      [until, "resume"],
      [until, "pause"],
    ]);
    storage[name] = JSON.stringify({ ...rest, inputs: [...inputs, ...pauses.flat()], until });
  }
  const tab = new Tab(storage, attributes).reload();
  expect(storage.size).toBeGreaterThan(1_000_000);
  expect(tab.restore()).not.toBeNull();
});

describe("0.1.0 under the player's gravity", () => {
  const SITE = { "storage-key": "site" };
  const PAGE = { ...SITE, gravity: "300", level: "2", board: "XXXX..XXXX" };

  test.each([
    ["off", SITE, GRAVITY_OFF, { seed: "1qs8mgt", score: 68 }],
    [900, PAGE, OVER_THE_PAGES_GRAVITY, { seed: "1pyzut6", score: 66 }],
  ])("of %s opens whole at every visit, with its best", (gravity, attributes, items, state) => {
    let tab = new Tab(new FakeStorage(items), attributes, { gravity });
    for (let visit = 0; visit < 2; visit++, tab = tab.reload()) {
      expect(tab.state).toMatchObject({ ...state, status: "paused" });
      expect([tab.best, tab.list]).toEqual([state.score, []]);
    }
    expect(tab.reset().best).toBe(state.score);
  });

  test("keeps its mark as a game that sets no best", () => {
    const items = { ...GRAVITY_OFF, "falling-blocks:site:x0ato8:game:unranked": "1" };
    const tab = new Tab(new FakeStorage(items), SITE, { gravity: "off" });
    expect([tab.play(1).score > 68, tab.best]).toEqual([true, 68]);
  });

  test("becomes the Last Game where another was played at the page's gravity", () => {
    const played = '{"version":1,"setup":{"seed":"page"},"inputs":[[0,"left"]],"until":0}';
    const items = { ...GRAVITY_OFF, "falling-blocks:site:nf0rvp:game": played };
    const tab = new Tab(new FakeStorage(items), SITE);
    expect([tab.state.seed, tab.restore().seed]).toEqual(["page", "1qs8mgt"]);
  });
});

test.each([
  ["damaged", '{"version":1,"inputs":[[0,', ":damaged"],
  ["from a later version", '{"version":2}', ""],
])("an old item that is %s is kept and reported, and saving goes on", (_, text, suffix) => {
  const name = "falling-blocks:a:nf0rvp:game";
  const tab = new Tab(new FakeStorage({ [name]: text }));
  const mine = tab.play(3);
  expect(tab.errors).toEqual([expect.stringContaining(name)]);
  expect([tab.storage[name + suffix], tab.reload().game]).toEqual([text, mine]);
});
