import { describe, expect, test } from "vitest";
import { script, times } from "./support.ts";
import { FakeStorage, Tab } from "./tabs.ts";

const openTab = (attributes, settings) => new Tab(new FakeStorage(), attributes, settings);
const FINISHED = script({ seed: "replay" }, times(40, "hardDrop"));
const UNFINISHED = script({ seed: "replay" }, times(4, "hardDrop"));

describe("a game that is replaced", () => {
  const replacements = {
    Reset: (tab) => tab.host.reset(),
    "Reset twice": (tab) => times(2, () => tab.host.reset()),
    "Reset, a move and Reset": (tab) => (tab.host.reset(), tab.play(2), tab.host.reset()),
    "a finished recording": (tab) => tab.host.load(FINISHED),
    "two recordings": (tab) => times(2, () => tab.host.load(UNFINISHED)),
    "a recording that is played on": (tab) => (tab.host.load(UNFINISHED), tab.play(1)),
  };

  describe.each(Object.entries(replacements))("by %s", (_, replace) => {
    test("comes back paused, and can still set a best", () => {
      const tab = openTab();
      const mine = tab.play(3);
      replace(tab);
      expect(tab.host.scene.offersLastGame).toBe(true);
      expect(tab.restore()).toEqual(mine);
      expect(tab.state.status).toBe("paused");
      const { score } = tab.play(1);
      expect(tab.reload().best).toBe(score);
    });

    test("comes back after a reload", () => {
      const tab = openTab();
      const mine = tab.play(3);
      replace(tab);
      const next = tab.reload().reload();
      expect([next.game, next.restore()]).toContainEqual(mine);
    });

    test("comes back without a storage key, and nothing is stored", () => {
      const tab = openTab({});
      const mine = tab.play(3);
      replace(tab);
      expect([tab.restore(), tab.storage.size]).toEqual([mine, 0]);
    });
  });

  test("by another setup comes back, but sets no best there", () => {
    const tab = openTab();
    const mine = tab.play(3);
    expect(tab.set({ level: "5" }).restore()).toEqual(mine);
    tab.play(1);
    expect(tab.best).toBeNull();
  });

  test("swaps with the new one, so a slip on Last Game loses nothing either", () => {
    const tab = openTab();
    const first = tab.play(3);
    tab.host.reset();
    const second = tab.play(1);
    expect([tab.restore(), tab.restore(), tab.restore()]).toEqual([first, second, first]);
    const next = tab.reload();
    expect([next.game, next.restore()]).toEqual([first, second]);
  });

  test("is offered until the new one has three locks, and stays unranked if it was", () => {
    const tab = openTab();
    tab.host.load(UNFINISHED);
    tab.play(1);
    tab.host.reset();
    const offers = times(3, () => (tab.play(1), tab.host.scene.offersLastGame));
    expect(offers).toEqual([true, true, false]);
    const next = tab.reload();
    next.restore();
    expect([next.state.seed, next.host.session.isRanked]).toEqual(["replay", false]);
  });

  test.each([
    ["barely begun", {}, 2],
    ["over", {}, 40],
    ["a puzzle", { pieces: "9" }, 3],
  ])("isn't set aside if it is %s", (_, attributes, pieces) => {
    const tab = openTab({ "storage-key": "a", ...attributes });
    tab.play(pieces);
    tab.host.reset();
    expect([tab.restore(), tab.storage.nameOf("game")]).toEqual([null, undefined]);
  });

  test("stays as it was if the recording is bad", () => {
    const tab = openTab();
    const mine = tab.play(3);
    expect(() => tab.host.load("{")).toThrow("JSON");
    expect([tab.game, tab.restore(), tab.reload().game]).toEqual([mine, null, mine]);
  });

  test("keeps its save while a recording is only looked at, however short it is", () => {
    const tab = openTab();
    const mine = tab.play(1);
    tab.host.load(FINISHED);
    expect(tab.reload().game).toEqual(mine);
  });
});

describe("two tabs", () => {
  test.each(["reload", "show", "hide"])("keep the newer game through the older tab's %s", (act) => {
    const a = openTab();
    const older = a.play(3);
    const b = new Tab(a.hide().storage);
    b.host.reset();
    const newer = b.play(5);
    b.hide();
    const shown = a[act]().show();
    expect(shown.game).toEqual(newer);
    const later = shown.reload();
    expect([later.game, later.best, later.restore()]).toEqual([newer, newer.score, older]);
  });

  test("hand one game back and forth, and set nothing aside", () => {
    const a = openTab();
    a.play(3);
    const b = new Tab(a.storage);
    for (const [from, to] of [
      [b, a],
      [a, b],
    ]) {
      const played = from.play(1);
      to.host.gainFocus();
      expect([to.game, to.restore()]).toEqual([played, null]);
    }
  });

  test("that both play unseen keep both games", () => {
    const a = openTab();
    const b = new Tab(a.storage);
    const games = [a.play(3), b.play(4)];
    const next = b.reload();
    expect([next.restore(), next.restore()]).toEqual(games);
  });

  test("don't let a look at a stale one displace what the other set aside", () => {
    const a = openTab();
    const oldest = a.play(3);
    const b = new Tab(a.hide().storage);
    const games = times(2, () => (b.host.reset(), b.play(3)));
    a.show();
    const next = b.reload();
    expect([next.restore(), next.restore()]).toEqual(games);
    expect(a.restore()).toEqual(oldest);
  });

  test("write nothing for a game that nobody has moved in", () => {
    const tab = openTab();
    tab.clock.tick(30_000);
    tab.host.input("pause");
    tab.host.input("left");
    tab.host.reset();
    expect([...tab.hide().storage]).toEqual([]);
  });
});

describe("another storage key", () => {
  test.each([[["b"]], [[null, "b"]]])("has its own game and best: %j", (keys) => {
    const b = openTab({ "storage-key": "b" });
    const theirs = b.play(1);
    const tab = new Tab(b.hide().storage);
    const mine = tab.play(4);
    for (const key of keys) tab.set({ "storage-key": key });
    expect([tab.game, tab.best, tab.restore()]).toEqual([theirs, theirs.score, null]);
    tab.set({ "storage-key": "a" });
    expect([tab.game, tab.best]).toEqual([mine, mine.score]);
  });

  test("that is empty starts a new game", () => {
    const tab = openTab();
    tab.play(4);
    tab.set({ "storage-key": "b" }).hide();
    expect([tab.state.score, tab.best]).toEqual([0, null]);
    expect([...tab.storage.keys()].join()).not.toContain(":b:");
  });
});

describe("the player's settings", () => {
  test("are no part of a save's name, but their pace has its own best", () => {
    const tab = openTab(undefined, { gravity: "off" });
    const slow = tab.play(2);
    const next = new Tab(tab.hide().storage);
    expect(next.game).toEqual(slow);
    expect(next.host.scene.best).toMatchObject({ value: slow.score, isOwnPace: true });
    next.host.reset();
    expect(next.host.scene.best).toMatchObject({ value: null, isOwnPace: false });
  });

  test("give way to the pace that a challenge names", () => {
    const settings = { gravity: 50, clearDelay: 1, das: 9 };
    const tab = openTab({ goal: "lines:4", gravity: "off", "clear-delay": "0" }, settings);
    expect(tab.host.session.driver.tape.setup).toMatchObject({
      gravity: "off",
      clearDelay: 0,
      das: 9,
    });
  });
});

describe("the best", () => {
  test("never trails the score, and is new only when it was beaten", () => {
    const tab = openTab({ "storage-key": "a", queue: "TT" });
    tab.host.input("hardDrop");
    expect(tab.host.scene.best).toMatchObject({ value: 36, isNew: true });
    tab.host.reset();
    tab.host.input("hardDrop");
    expect(tab.host.scene.best).toMatchObject({ value: 36, isNew: false });
  });
});

describe("storage that fails", () => {
  function withItem(item, text) {
    const first = openTab();
    first.play(3);
    first.host.reset();
    first.play(1);
    const name = first.hide().storage.nameOf(item);
    first.storage.set(name, text);
    return [new Tab(first.storage), name];
  }

  test.each([
    ["game", ""],
    ["game", '{"version":1,"inputs":[[0,'],
    ["game", "null"],
    ["aside", "{}"],
    ["best", "lots"],
  ])("by a damaged %s, %j, keeps it under another name and saves on", (item, text) => {
    const [tab, name] = withItem(item, text);
    const mine = tab.play(3);
    expect(tab.errors).toEqual([expect.stringContaining(name)]);
    expect([tab.storage.get(`${name}:damaged`), tab.host.scene.warning]).toEqual([text, null]);
    expect(tab.reload().game).toEqual(mine);
  });

  test("twice keeps both damaged items", () => {
    const [tab, name] = withItem("game", "one");
    tab.storage.set(name, "two");
    expect([...tab.reload().storage.values()]).toEqual(expect.arrayContaining(["one", "two"]));
  });

  test.each(["game", "aside"])(
    "by a %s from a later version leaves it, and tells the player",
    (item) => {
      const [tab, name] = withItem(item, '{"version":2}');
      tab.play(3);
      tab.host.reset();
      expect([tab.storage.get(name), tab.host.scene.warning]).toEqual([
        '{"version":2}',
        "notSaved",
      ]);
    },
  );

  test("by being full tells the player once, loses nothing, and saves when there is room", () => {
    const tab = openTab();
    const saved = tab.play(3);
    tab.storage.isFull = true;
    tab.host.reset();
    expect([tab.host.scene.warning, new Tab(tab.storage).game]).toEqual(["notSaved", saved]);
    tab.play(1);
    expect(tab.errors).toEqual([expect.stringContaining("quota")]);
    tab.storage.isFull = false;
    const next = tab.play(1);
    expect(tab.host.scene.warning).toBeNull();
    const later = tab.reload();
    expect([later.game, later.restore()]).toEqual([next, saved]);
  });
});
