// A seeded monkey with three tabs and a storage that fills up. It keeps its own account of the games
// that it has played, and after each step checks the promises against that.
import { run } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { randomAt } from "../../src/engine/random.ts";
import { script, times } from "./support.ts";
import { FakeStorage, fixDraws, Tab } from "./tabs.ts";

const RECORDINGS = [0, 4, 40].map((drops) => script({ seed: "file" }, times(drops, "hardDrop")));
const SETTINGS = [null, { gravity: "off" }, { gravity: 5000, das: 50 }, { clearDelay: 0 }];
const SHELVES = ["a", "b"].flatMap((key) =>
  [null, "2"].map((level) => ({ "storage-key": key, level })),
);

/** A game's seed and moves. A later moment of the same game starts with the same text. */
const storyOf = ({ setup, inputs }) =>
  [
    setup.seed,
    ...inputs.map(([, action]) => action).filter((action) => /left|right|Drop/.test(action)),
  ].join() + ",";
const shelfOf = ({ attributes }) => `${attributes["storage-key"]} ${attributes.level}`;

/** Every game that a new visitor could have from storage. */
function storedGames(storage, attributes) {
  const visitor = new Tab(new FakeStorage(storage), attributes);
  const opened = visitor.controller.scene.isBegun ? [visitor.controller.game.driver.recording] : [];
  return [...opened, ...visitor.list.map(({ load }) => load().recording)];
}

test.each([1, 2, 3])("seed %i", (seed) => {
  let draws = 0;
  const pick = (list) => list[randomAt(seed, draws++) % list.length];
  fixDraws();
  const storage = new FakeStorage();
  const tabs = times(3, () => new Tab(storage, SHELVES[0]).hide());
  let tab = tabs[0].show();
  let isFull = false;
  /** By shelf, the games that storage must have. */
  const promised = new Map(SHELVES.map((attributes) => [shelfOf({ attributes }), []]));
  const helpedSeeds = new Set();
  const bests = new Map();
  const seen = { checks: 0, evictions: 0, failures: 0, helped: 0 };

  function play(moves) {
    if (tab.state.result) return;
    const bestsBefore = storage.named(/best$/).map((name) => storage[name]);
    const hadFailed = tab.isFailing;
    moves();
    tab.controller.input("pause");
    if (helpedSeeds.has(tab.state.seed) && !hadFailed) {
      expect(storage.named(/best$/).map((name) => storage[name])).toEqual(bestsBefore);
      seen.helped++;
    }
    if (tab.isFailing) return void seen.failures++;
    if (tab.state.occupancy + 10 * tab.state.lines < 12) return;
    const story = storyOf(tab.controller.game.driver.recording);
    const others = promised.get(shelfOf(tab)).filter((earlier) => !story.startsWith(earlier));
    promised.set(shelfOf(tab), [story, ...others]);
  }

  const steps = {
    play: () => play(() => tab.play(pick([1, 2, 4]))),
    finish: () => play(() => tab.finish()),
    reset: () => tab.reset(),
    load: () => tab.controller.load(pick(RECORDINGS)),
    restore: () => tab.restore(),
    choose() {
      const wanted = pick([...tab.saved.readOthers(), null]);
      tab.saved.restore(({ name }) => name === wanted?.name);
    },
    hint() {
      // A game that two tabs have played apart is two games, so this is for one that has no twin.
      const twins = promised
        .get(shelfOf(tab))
        .filter((story) => story.startsWith(`${tab.state.seed},`));
      tab.saved.forfeitBest();
      if (
        twins.length === 1 &&
        !isFull &&
        twins[0] === storyOf(tab.controller.game.driver.recording)
      )
        helpedSeeds.add(tab.state.seed);
    },
    reload: () => (tab = tabs[tabs.indexOf(tab)] = tab.reload()),
    switchTab: () => (tab.hide(), (tab = pick(tabs).show())),
    // A second window is in view all along, and so isn't told to look at storage.
    switchWindow() {
      tab = pick(tabs);
      tab.controller.send({ type: "show" });
    },
    changeShelf: () => tab.set(pick(SHELVES)),
    changeSettings: () => tab.set({}, pick(SETTINGS)),
    fillOrFree() {
      isFull = pick([true, false, false]);
      storage.leaveRoom(isFull ? 300 : Infinity);
    },
  };
  const names = [...Object.keys(steps), ...times(5, "play"), "reset", "reset"];
  const history = [];
  // One list starts full, so that games soon have to go.
  times(20, () => (play(() => tab.play(3)), tab.reset()));

  for (let count = 0; count < 200; count++) {
    history.push(pick(names));
    steps[history.at(-1)]();
    const attributes = SHELVES.find((each) => shelfOf({ attributes: each }) === shelfOf(tab));
    const stories = storedGames(storage, attributes).map(storyOf);
    const wanted = promised.get(shelfOf(tab));
    const kept = wanted.filter((story) => stories.some((stored) => stored.startsWith(story)));
    // A game may go only from a full list. Beside the twenty, there may be one that is too short
    // to be listed, and one that was picked from the list.
    if (kept.length < wanted.length)
      expect(stories.length, history.slice(-12).join()).toBeGreaterThanOrEqual(10);
    expect(stories.length).toBeLessThanOrEqual(isFull ? 23 : 22);
    promised.set(shelfOf(tab), kept);
    seen.checks += kept.length;
    seen.evictions += wanted.length - kept.length;

    for (const name of storage.named(/best$/)) {
      expect(Number(storage[name])).toBeGreaterThanOrEqual(bests.get(name) ?? 0);
      bests.set(name, Number(storage[name]));
    }
    expect(storage.named(/best$/)).toHaveLength(bests.size);
  }

  for (const name of storage.named(/:game-/)) {
    const [facts, body] = storage[name].split("\n").map((line) => JSON.parse(line));
    expect(run(body.recording)).toMatchObject({ score: facts.score, result: facts.result });
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(0);
  expect(tabs.flatMap(({ errors }) => errors).filter((error) => !error.includes("quota"))).toEqual(
    [],
  );
});
