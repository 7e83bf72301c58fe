import { machine } from "falling-blocks/machine";
import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { script, times } from "./support.ts";
import { FakeStorage, fixDraws, Tab } from "./tabs.ts";

beforeEach(fixDraws);

const openTab = (attributes, settings) => new Tab(new FakeStorage(), attributes, settings);
const FINISHED = script({ seed: "replay" }, times(40, "hardDrop"));
const UNFINISHED = script({ seed: "replay" }, times(4, "hardDrop"));
const GAME = /:game-\w+$/;

describe("a game that is replaced", () => {
  const replacements = {
    Reset: (tab) => tab.reset(),
    "Reset twice": (tab) => tab.reset().reset(),
    "Reset, a move and Reset": (tab) => (tab.reset().play(2), tab.reset()),
    "Reset and a game to its end": (tab) => tab.reset().finish(),
    "a finished recording": (tab) => tab.controller.load(FINISHED),
    "two recordings": (tab) => times(2, () => tab.controller.load(UNFINISHED)),
    "a recording and Reset": (tab) => (tab.controller.load(UNFINISHED), tab.reset()),
    "a recording that is played on": (tab) => (tab.controller.load(UNFINISHED), tab.play(1)),
    "another setup, and then its own again": (tab) => {
      tab.reset().set({ rules: "teaching" }).play(4);
      tab.reset().set({ rules: null });
    },
  };

  describe.each(Object.entries(replacements))("by %s", (_, replace) => {
    test("comes back paused, and can still set a best", () => {
      const tab = openTab();
      const mine = tab.play(3);
      replace(tab);
      expect(tab.offersLastGame).toBe(true);
      expect(tab.restore()).toEqual(mine);
      expect(tab.state.status).toBe("paused");
      const { score } = tab.finish();
      expect(tab.reload().best).toBeGreaterThanOrEqual(score);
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

  test("by another setup stays with its own, and comes back with that", () => {
    const tab = openTab();
    const mine = tab.play(3);
    expect([tab.set({ level: "5" }).restore(), tab.list]).toEqual([null, []]);
    expect(tab.set({ level: null }).game).toEqual(mine);
  });

  test("is offered on every card, and in play only for a free game's first three pieces", () => {
    const tab = openTab();
    const long = tab.play(9);
    tab.reset();
    const offers = times(3, () => (tab.controller.input("hardDrop"), tab.offersLastGame));
    tab.controller.input("pause");
    expect([...offers, tab.offersLastGame]).toEqual([true, true, false, true]);
    const short = tab.game;
    expect(tab.reset().restoreEach()).toEqual([short, long]);
  });

  test("is offered by a challenge only while that is stopped", () => {
    const tab = openTab({ goal: "lines:40" });
    tab.play(3);
    expect(tab.reset().offersLastGame).toBe(true);
    tab.controller.input("left");
    expect(tab.offersLastGame).toBe(false);
  });

  test("is kept when it is finished, and opens on its end", () => {
    const tab = openTab();
    const finished = tab.finish();
    const next = tab.reload();
    expect([next.state.status, next.restore()]).toEqual(["falling", null]);
    expect([next.restoreEach(), next.state.status]).toEqual([[finished], "gameOver"]);
  });

  test("is kept each time that someone plays on from its past", () => {
    const tab = openTab();
    const games = [tab.play(8)];
    for (const count of [12, 11]) {
      const { recording } = tab.controller.game.driver;
      tab.controller.load({ ...recording, inputs: recording.inputs.slice(0, count) });
      games.unshift(tab.play(1));
    }
    expect(tab.reset().restoreEach()).toEqual(games);
  });

  test.each([
    ["barely begun", {}, 2, 0],
    ["a puzzle of 20 pieces", { pieces: "20" }, 3, 0],
    ["a challenge of 21", { pieces: "21" }, 3, 1],
  ])(
    "and is %s survives a reload, and is listed only if it is long",
    (_, attributes, pieces, listed) => {
      const tab = openTab({ "storage-key": "a", ...attributes });
      const mine = tab.play(pieces);
      const next = tab.reload();
      expect(next.game).toEqual(mine);
      next.reset().play(1);
      expect([next.list.length, tab.storage.named(GAME).length]).toEqual([listed, listed + 1]);
    },
  );

  test("stays as it was if the recording is bad", () => {
    const tab = openTab();
    const mine = tab.play(3);
    expect(() => tab.controller.load("{")).toThrow("recording");
    expect([tab.game, tab.restore(), tab.reload().game]).toEqual([mine, null, mine]);
  });

  test("is listed once, though its own download was opened", () => {
    const tab = openTab();
    tab.play(3);
    const download = JSON.stringify(tab.controller.game.driver.recording);
    tab.controller.input("pause");
    tab.controller.load(download);
    expect(tab.reset().list).toMatchObject([{ pieces: 3, unrankedReason: null }]);
  });

  test("keeps its save while a recording is only looked at, however short it is", () => {
    const tab = openTab();
    const mine = tab.play(1);
    times(3, () => tab.controller.load(FINISHED));
    const next = tab.reload();
    expect([next.game, next.list]).toEqual([mine, []]);
  });
});

test("an hour's game is stored with a checkpoint, and opens the same without it", () => {
  const tab = openTab();
  tab.controller.load(readFileSync("test/recordings/modern-hour.json", "utf8"));
  tab.controller.input("resume");
  tab.controller.input("left");
  tab.controller.input("pause");
  const [name] = tab.storage.named(GAME);
  expect(tab.reload().state).toEqual(tab.show().state);
  const without = tab.storage[name].replace(/,"checkpoint":.*/, "}");
  expect(without.length).toBeLessThan(tab.storage[name].length);
  expect(new Tab(new FakeStorage({ [name]: without })).state).toEqual(tab.state);
});

describe("two tabs", () => {
  test.each(["reload", "show", "hide"])("keep the newer game through the older tab's %s", (act) => {
    const a = openTab();
    const older = a.play(3);
    const b = new Tab(a.hide().storage);
    const newer = b.reset().play(5);
    b.hide();
    const shown = a[act]().show();
    expect(shown.game).toEqual(newer);
    const later = shown.reload();
    expect([later.game, later.best, later.restore()]).toEqual([newer, newer.score, older]);
  });

  test("hand one game back and forth, and it stays one game", () => {
    const a = openTab();
    a.play(3);
    const b = new Tab(a.storage);
    for (const [from, to] of [
      [b, a],
      [a, b],
    ]) {
      const played = from.play(1);
      expect([to.show().game, to.list]).toEqual([played, []]);
    }
  });

  test("that both play on in one game, unseen, keep both", () => {
    const a = openTab();
    a.play(3);
    const b = new Tab(a.storage);
    const games = [a.play(1), b.play(2)];
    const next = b.reload();
    expect([next.restore(), next.restore()]).toEqual(games);
  });

  test("agree that a game is finished", () => {
    const a = openTab();
    a.play(3);
    const finished = new Tab(a.hide().storage).finish();
    expect([a.show().game, a.state.status, a.list]).toEqual([finished, "gameOver", []]);
  });

  test.each(["after a look at storage", "unseen"])("agree on a hint, if one plays on %s", (how) => {
    const a = openTab();
    const { score } = a.play(3);
    const b = new Tab(a.storage);
    a.saved.forfeitBest();
    if (how !== "unseen") b.show();
    b.play(2);
    const next = b.reload();
    next.play(2);
    expect([b.best, next.best]).toEqual([score, score]);
  });

  test("don't spoil a game by showing it on a page with undo", () => {
    const a = openTab();
    a.play(3);
    const b = new Tab(a.storage, { "storage-key": "a", "allow-undo": "" });
    const played = a.play(2);
    expect([b.show().game, a.reload().best]).toEqual([played, played.score]);
  });

  test("write nothing for a game that nobody has moved in", () => {
    const tab = openTab();
    tab.clock.tick(30_000);
    tab.controller.input("pause");
    tab.controller.input("left");
    expect(tab.reset().hide().storage.size).toBe(0);
  });
});

describe("help", () => {
  test.each([
    ["a seed", { seed: "day" }, false],
    ["a puzzle's queue", { queue: "TIOS", pieces: "4" }, false],
    ["new pieces each time", {}, true],
  ])(
    "with %s decides whether a game after Reset or a reload may set a best",
    (_, deal, mayRank) => {
      const tab = openTab({ "storage-key": "a", ...deal });
      tab.saved.forfeitBest();
      tab.reset().play(1);
      const next = tab.reload().reset();
      next.play(2);
      expect([tab.best !== null, next.best !== null]).toEqual([mayRank, mayRank]);
    },
  );
});

test("a deal is dealt again by Reset, with its help, in the same list as any other", () => {
  const tab = openTab();
  tab.controller.deal = "first";
  tab.reset().saved.forfeitBest();
  const helped = tab.reset().play(3);
  expect([helped.seed, tab.best]).toEqual(["first", null]);
  tab.controller.deal = "second";
  const { score } = tab.reset().play(3);
  expect([tab.best, tab.restore()]).toEqual([score, helped]);
});

test.each([
  ["loaded", {}, (tab) => tab.controller.load(UNFINISHED)],
  ["undo", { "allow-undo": "" }, () => {}],
  ["help", {}, (tab) => (tab.play(1), tab.saved.forfeitBest())],
])("a game that can't set a best still knows why after a reload: %s", (reason, page, spoil) => {
  const tab = openTab({ "storage-key": "a", ...page });
  spoil(tab);
  tab.play(1);
  expect(new Tab(tab.storage).saved.current.unrankedReason).toBe(reason);
});

describe("solved", () => {
  const PUZZLE = {
    "storage-key": "a",
    board: "XXX....XXX",
    queue: "I",
    pieces: "1",
    goal: "clear",
  };
  const SOLUTION = script({ board: "XXX....XXX", queue: "I", pieces: 1, goal: "clear" }, [
    "hardDrop",
  ]);

  test.each([
    ["a plain win", {}, () => {}],
    ["a win with undo", { "allow-undo": "" }, () => {}],
    ["a win after a hint", {}, (tab) => tab.saved.forfeitBest()],
    ["a win at the player's own speed", {}, (tab) => tab.set({}, { gravity: "off" })],
  ])("is true for good after %s", (_, attributes, prepare) => {
    const tab = openTab({ ...PUZZLE, ...attributes });
    const other = new Tab(tab.storage, PUZZLE);
    prepare(tab);
    expect(tab.solved).toBe(false);
    tab.finish();
    tab.reset().controller.input("left");
    tab.finish();
    const next = tab.reload();
    expect([tab.solved, other.solved, next.solved]).toEqual([true, true, true]);
    expect(next.controller.scene.states).toEqual(["solved"]);
    expect([next.set({ "storage-key": "b" }).solved, tab.set({ queue: "T" }).solved]).toEqual([
      false,
      false,
    ]);
  });

  test.each([
    ["a loss", (tab) => (tab.controller.input("left"), tab.finish())],
    ["a solution that is loaded", (tab) => tab.controller.load(SOLUTION)],
    [
      "a solution that is watched",
      (tab) => (tab.controller.members.watch(SOLUTION), tab.clock.tick(9000)),
    ],
    [
      "a win of another puzzle",
      (tab) => {
        tab.controller.load({ version: 1, setup: { ...SOLUTION.setup, pieces: 2 } });
        tab.finish();
        expect(tab.state.result).toBe("goal");
      },
    ],
  ])("stays false after %s", (_, act) => {
    const tab = openTab(PUZZLE);
    act(tab);
    expect(tab.reset().reload().solved).toBe(false);
  });
});

test("with share, a finished game opens again until the player leaves it", () => {
  const tab = openTab({ "storage-key": "a", share: "https://example.com/play.html" });
  const finished = tab.finish();
  const next = tab.reload();
  expect([next.game, next.state.status]).toEqual([finished, "gameOver"]);
  expect(next.reset().reload().state.status).toBe("falling");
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
    expect([tab.state.score, tab.best, tab.storage.named(/:b:/)]).toEqual([0, null, []]);
  });

  test("takes in a game that had none", () => {
    const tab = openTab({});
    const mine = tab.play(4);
    expect([tab.set({ "storage-key": "a" }).game, tab.reload().game]).toEqual([mine, mine]);
  });
});

test("a learner's machine stores nothing and sets no best, and ours has its game back", () => {
  const tab = openTab();
  const mine = tab.play(3);
  const stored = { ...tab.storage };
  tab.machine = machine.provide({});
  const theirs = tab.set({}).play(6);
  expect([tab.reset().restore(), tab.best, { ...tab.storage }]).toEqual([
    theirs,
    undefined,
    stored,
  ]);
  tab.machine = null;
  expect(tab.set({}).game).toEqual(mine);
});

describe("the player's settings", () => {
  test("are no part of a save's name, but their pace has its own best", () => {
    const tab = openTab(undefined, { gravity: "off" });
    const slow = tab.play(2);
    const next = new Tab(tab.hide().storage);
    expect(next.game).toEqual(slow);
    expect(next.saved.current.best).toMatchObject({ value: slow.score, isOwnPace: true });
    expect(next.reset().saved.current.best).toMatchObject({ value: null, isOwnPace: false });
  });

  test("give way to the pace that a challenge names", () => {
    const settings = { gravity: 50, clearDelay: 1, das: 9 };
    const tab = openTab({ goal: "lines:4", gravity: "off", "clear-delay": "0" }, settings);
    expect(tab.controller.game.driver.recording.setup).toMatchObject({
      gravity: "off",
      clearDelay: 0,
      das: 9,
    });
  });
});

test("the best never trails the score, and is new only when it was beaten", () => {
  const tab = openTab({ "storage-key": "a", queue: "TT" });
  tab.controller.input("hardDrop");
  expect(tab.saved.current.best).toMatchObject({ value: 36, isNew: true });
  tab.reset().controller.input("hardDrop");
  expect(tab.saved.current.best).toMatchObject({ value: 36, isNew: false });
});

test.each([{ goal: "clear" }, { clears: "1" }, { goal: "shape", target: "XXXXXXXXXX" }])(
  "a puzzle with %o sets a best only by its win",
  (aim) => {
    const puzzle = { board: "XXX....XXX", queue: "II", gravity: "off", ...aim };
    const tab = openTab({ "storage-key": "a", ...puzzle });
    tab.controller.input("left");
    tab.controller.input("hardDrop");
    expect([tab.state.score > 0, tab.best]).toEqual([true, null]);
    tab.reset().controller.input("hardDrop");
    const { score } = tab.state;
    expect(tab.reload().best).toBe(score);
  },
);

describe("storage that fails", () => {
  function withItem(pattern, damage) {
    const { storage } = (() => {
      const first = openTab();
      first.play(3);
      return first.hide();
    })();
    const [name] = storage.named(pattern);
    const text = (storage[name] = damage(storage[name]));
    return [new Tab(storage), name, text];
  }

  test.each([
    ["an empty game", GAME, () => ""],
    ["a game that is null", GAME, () => "null"],
    ["a game without its facts", GAME, () => '{"version":1}'],
    ["a game that is cut short", GAME, (text) => text.slice(0, -9)],
    ["a game with an unknown move", GAME, (text) => text.replace("hardDrop", "jump")],
    ["a game whose body is {}", GAME, (text) => text.replace(/\n.*/, "\n{}")],
    ["a best in words", /best$/, () => "lots"],
  ])("by holding %s keeps it under another name, and saves on", (_, pattern, damage) => {
    const [tab, name, text] = withItem(pattern, damage);
    const mine = tab.play(3);
    expect(tab.errors).toEqual([expect.stringContaining(name)]);
    expect([tab.storage[`${name}:damaged`], tab.isFailing]).toEqual([text, false]);
    expect(tab.reload().game).toEqual(mine);
  });

  test.each([
    ["{}", () => "{}"],
    ["broken JSON among its inputs", (body) => body.replace('"hardDrop"', "?")],
    ["an unknown move", (body) => body.replace("hardDrop", "jump")],
  ])("by holding a listed game with %s for a body sets it aside", (_, damage) => {
    const first = openTab();
    first.play(3);
    const { storage } = first.reset();
    const [name] = storage.named(GAME);
    const text = (storage[name] = storage[name].replace(/(?<=\n).*/, damage));
    const tab = new Tab(storage);
    expect([tab.controller.members.games(), tab.list]).toEqual([[], []]);
    expect([storage[name], storage[`${name}:damaged`]]).toEqual([undefined, text]);
    expect(tab.errors).toEqual([expect.stringContaining(name)]);
  });

  test("twice keeps both damaged items", () => {
    const [tab, name] = withItem(GAME, () => "one");
    tab.storage[name] = "two";
    expect(Object.values(tab.reload().storage)).toEqual(expect.arrayContaining(["one", "two"]));
  });

  test("by holding a game from a later version leaves it, and saves beside it", () => {
    const [tab, name, text] = withItem(GAME, (text) => text.replace(":1,", ":2,"));
    const mine = tab.play(3);
    expect([tab.storage[name], tab.reload().game]).toEqual([text, mine]);
  });

  test("by being full tells the player once, loses nothing, and saves when there is room", () => {
    const tab = openTab();
    const saved = tab.play(3);
    tab.storage.leaveRoom(0);
    const second = tab.reset().play(4);
    expect([tab.isFailing, new Tab(tab.storage).restore()]).toEqual([true, saved]);
    tab.reset();
    expect(tab.errors).toEqual([expect.stringContaining("quota")]);
    tab.storage.leaveRoom(Infinity);
    const third = tab.play(1);
    expect(tab.isFailing).toBe(false);
    const later = tab.reload();
    expect([later.game, ...later.restoreEach()]).toEqual([third, second, saved]);
  });

  test("by being blocked keeps the best and the games for the visit", () => {
    const tab = openTab();
    Object.defineProperty(tab, "storage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
    const first = tab.play(5);
    tab.reset().play(1);
    expect([tab.best, tab.set({ level: "2" }).best]).toEqual([first.score, null]);
    expect([tab.set({ level: null }).best, tab.restore()]).toEqual([first.score, first]);
    expect(tab.errors).toHaveLength(1);
  });
});
