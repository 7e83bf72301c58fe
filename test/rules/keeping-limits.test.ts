// Which games a list keeps, and which ones the whole site keeps.
import { beforeEach, describe, expect, test } from "vitest";
import { overListLimit, overSiteLimit } from "../../src/features/saved-games/limits.ts";
import { script, times } from "./support.ts";
import { FakeStorage, fixDraws, Tab } from "./tabs.ts";

beforeEach(fixDraws);

const seedsIn = (tab) => tab.list.map(({ setup }) => setup.seed);

/** Plays this many games of three pieces, each left by Reset. */
function playScraps(tab, count) {
  times(count, () => (tab.play(3), tab.reset()));
  return tab;
}

describe.each([[{}], [{ "storage-key": "a" }], [{ "storage-key": "a", rules: "teaching" }]])(
  "a list with %j",
  (attributes) => {
    const openTab = () => new Tab(new FakeStorage(), attributes);

    test("keeps a finished record through any number of short games", () => {
      const tab = openTab();
      tab.play(12);
      const { seed } = tab.finish();
      playScraps(tab.reset(), 25);
      expect(seedsIn(tab).at(-1)).toBe(seed);
      expect(tab.list.length).toBeLessThanOrEqual(20);
    });

    test("loses nothing to a recording that is opened, or to a game that only fell", () => {
      const tab = playScraps(openTab(), 21);
      const before = seedsIn(tab);
      tab.controller.load(script({ seed: "theirs" }, times(40, "hardDrop")));
      tab.reset().controller.send({ type: "focus", isTouchScreen: false });
      tab.clock.tick(60_000);
      expect(tab.state.occupancy).toBeGreaterThanOrEqual(12);
      expect(seedsIn(tab.reset())).toEqual(before);
    });

    test("keeps a game whose past is played on from, again and again, to better results", () => {
      const tab = openTab();
      const first = tab.play(5);
      const { recording } = tab.controller.game.driver;
      times(11, () => {
        tab.controller.load({ ...recording, inputs: recording.inputs.slice(0, 12) });
        tab.play(6);
      });
      expect(tab.reset().restoreEach()).toContainEqual(first);
    });

    test("has as its Last Game the old game that was picked from it, and then left by Reset", () => {
      const tab = playScraps(openTab(), 21);
      tab.play(4);
      // It is about to drop out of the ten latest.
      const { playedAt } = tab.list[8];
      expect(tab.saved.restore(({ game }) => game.playedAt === playedAt)).toBe(true);
      const picked = tab.game;
      tab.reset().play(3);
      const next = attributes["storage-key"] ? tab.reload() : tab;
      expect(next.restore()).toEqual(picked);
    });
  },
);

/** A saved game, as far as the limits look at it. */
function saved(playedAt, { setup = {}, ...rest } = {}) {
  const defaults = { score: 0, lines: 0, pieces: 3, elapsed: 0, result: null, size: 100_000 };
  const flags = { isWorthKeeping: true, unrankedReason: null, openedAt: playedAt };
  return { playedAt, setup, ...defaults, ...flags, ...rest };
}
const timesOf = (games) => games.map(({ playedAt }) => playedAt);
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

describe("the ten best", () => {
  const RACE = { goal: "lines:40" };

  // In each row, the second of eleven old games is the worst.
  test.each([
    ["score", {}, (n) => ({ score: n === 2 ? 1 : 50, lines: n === 2 ? 9 : 0 })],
    ["lines, for equal scores", {}, (n) => ({ score: 50, lines: n === 2 ? 1 : 2 })],
    ["pieces, for equal lines", {}, (n) => ({ lines: 1, pieces: n === 2 ? 4 : 5 })],
    [
      "time, in a race",
      RACE,
      (n) => ({ result: "goal", elapsed: n === 2 ? 99 : n, score: n === 2 ? 9 : 0 }),
    ],
    [
      "the win first, in a race",
      RACE,
      (n) => (n === 2 ? { lines: 39 } : { result: "goal", elapsed: 99 }),
    ],
  ])("go by %s", (_, setup, resultOf) => {
    const old = numbered(11, (n) => saved(n, { setup, ...resultOf(n) }));
    const latest = numbered(10, (n) => saved(100 + n, { setup }));
    expect(timesOf(overListLimit([...old, ...latest]))).toEqual([2]);
  });

  test("include the record at the page's speed, whatever was scored at an easier one", () => {
    const easy = numbered(20, (n) => saved(10 + n, { score: 900, setup: { gravity: "off" } }));
    expect(timesOf(overListLimit([saved(1, { score: 5 }), ...easy]))).toEqual([20]);
  });
});

describe("past the site's limit", () => {
  const removedFrom = (...lists) => timesOf(overSiteLimit(lists, ({ size }) => size));

  test("the least recently played go first, whatever their list, but a list's best goes last", () => {
    const odd = numbered(7, (n) => saved(2 * n - 1, { score: n === 1 ? 9 : 1 }));
    const even = numbered(6, (n) => saved(2 * n, { score: n }));
    expect(removedFrom(odd, even)).toEqual([2, 3, 4]);
  });

  test("the three latest stay, even if they don't fit", () => {
    const games = numbered(5, (n) => saved(n, { size: 600_000, score: 9 - n }));
    expect(removedFrom(games)).toEqual([2, 1]);
  });

  test("a game that is too large by itself takes no other with it, and goes once it is old", () => {
    const huge = saved(2, { size: 1_100_000 });
    const oneKey = saved(9, { isWorthKeeping: false });
    expect(removedFrom([saved(1), huge, saved(3), saved(4), oneKey])).toEqual([]);
    expect(removedFrom([saved(1), huge, saved(3), saved(4), saved(5)])).toEqual([2]);
  });

  test("an earlier release's list stays, until this one has used it", () => {
    const old = numbered(2, (n) => saved(n, { openedAt: 0 }));
    const others = numbered(9, (n) => saved(10 + n, { score: n }));
    expect(removedFrom(old, others)).toEqual([11]);
    expect(removedFrom([...old, saved(3, { score: 1 })], others)).toEqual([1, 2]);
  });
});

describe("in storage", () => {
  /** Plays a game of about this many characters. */
  function playLarge(tab, size) {
    // Keys in a paused game take room, but little time to replay.
    const inputs = times(Math.round(size / 25), () => [1e9, "rotateCcw"]);
    tab.controller.load({
      version: 1,
      setup: { gravity: "off" },
      inputs: [[0, "pause"], ...inputs],
    });
    return tab.play(3);
  }
  const sizeOfGames = (storage) =>
    storage.named(/:game-/).reduce((sum, name) => sum + name.length + storage[name].length, 0);

  test("a site's games stay within 1,000,000 characters, and nothing else is touched", () => {
    const others = {
      host: "its own",
      "falling-blocks:c:1:best": "9",
      "falling-blocks:c:1:game": "{}",
    };
    const tab = new Tab(new FakeStorage(others));
    for (const key of "ababa") playLarge(tab.set({ "storage-key": key }), 300_000);
    expect(sizeOfGames(tab.storage)).toBeLessThanOrEqual(1_000_000);
    expect(tab.storage.named(/:game-/)).toHaveLength(3);
    expect({ ...tab.storage }).toMatchObject(others);
  });

  test("long games in two tabs both stay, and one key in another game removes neither", () => {
    const storage = new FakeStorage();
    const open = (key) => new Tab(storage, { "storage-key": key });
    playLarge(open("a"), 600_000);
    playLarge(open("b"), 1_100_000);
    const names = storage.named(/:game-/);
    for (const tab of [open("c"), open("d"), open("e")]) tab.play(1);
    expect(sizeOfGames(storage)).toBeGreaterThan(1_600_000);
    expect(storage.named(/:[ab]:.*:game-/)).toEqual(names);
  });
});
