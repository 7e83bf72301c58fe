// What earlier releases really left in storage. Never change these texts, or test/stored.
import { beforeEach, describe, expect, test } from "vitest";
import { recordHolders } from "../../src/features/saved-games/ranking.ts";
import STORED_1 from "../stored/0.1.0.json";
import STORED_2 from "../stored/0.2.0.json";
import STORED_3 from "../stored/0.3.0.json";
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

const casesOf = (release, stored) => Object.entries(stored).map((each) => [release, ...each]);

describe.each([...casesOf("0.1.0", STORED_1), ...casesOf("0.2.0", STORED_2)])(
  "%s with %s",
  (_, __, stored) => {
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
  },
);

test("0.2.0's games open whole, though they take more room than a site's games may", () => {
  const { attributes, items } = Object.values(STORED_2).find(({ games }) => games.length > 1);
  const storage = new FakeStorage(items);
  for (const name of storage.named(/:(game|aside)$/)) {
    const { inputs, until, ...rest } = JSON.parse(storage[name]);
    // Keys in a paused game take room, but little time to replay.
    const keys = Array(25_000).fill([1e9, "rotateCcw"]);
    storage[name] = JSON.stringify({ ...rest, inputs: [...inputs, [until, "pause"], ...keys] });
  }
  const tab = new Tab(storage, attributes).reload();
  expect(storage.size).toBeGreaterThan(1_000_000);
  expect(tab.restore()).not.toBeNull();
});

describe("0.3.0", () => {
  const LIST = STORED_3["a list of every kind of game"];
  const RACE = STORED_3["a race that was won twice"];
  const PUZZLE = STORED_3["a puzzle that was won after a hint"];
  const open = ({ items, attributes }) => new Tab(new FakeStorage(items), attributes);

  test("opens every game of a list whole, and as able to set a best as it was", () => {
    const tab = open(LIST);
    expect({ ...tab.storage }).toEqual(LIST.items);
    const onBoard = () => ({ ...outlineOf(tab.game), isRanked: !tab.saved.current.unrankedReason });
    const games = [onBoard()];
    for (const { name } of tab.saved.readOthers()) {
      tab.saved.restoreNamed(name);
      games.push(onBoard());
    }
    expect([games, tab.best, tab.errors]).toEqual([LIST.games, LIST.best, []]);
  });

  test("keeps its record through a list's worth of new games", () => {
    const tab = open(LIST);
    for (let count = 0; count < 21; count++) tab.reset().play(3);
    expect(tab.list.at(-1).score).toBe(LIST.best);
  });

  test("has its races ranked by their times", () => {
    const tab = open(RACE);
    expect([tab.list.length, tab.best]).toEqual([2, RACE.best]);
    expect(recordHolders(tab.list)).toMatchObject([{ elapsed: RACE.best }]);
  });

  test("has its wins count as solved, even after the won game has gone", () => {
    const tab = open(PUZZLE);
    tab.controller.input("left");
    expect(tab.reload().storage.named(/:game-/)).not.toContain(Object.keys(PUZZLE.items)[1]);
    const onlyBest = Object.entries(RACE.items).filter(([name]) => name.endsWith("best"));
    const race = open({ ...RACE, items: Object.fromEntries(onlyBest) });
    expect([tab.reload().solved, race.solved]).toEqual([true, true]);
  });

  test("can still read the first line of a game that this release has saved", () => {
    const fieldsOf = (text) => Object.keys(JSON.parse(text.split("\n")[0])).sort();
    const tab = open(LIST);
    const [name] = tab.storage.named(/:game-/);
    tab.play(1);
    expect(tab.storage[name]).not.toBe(LIST.items[name]);
    expect(fieldsOf(tab.storage[name])).toEqual(fieldsOf(LIST.items[name]));
  });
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
