// A seeded monkey with two tabs, who must never lose the game that it played last.
import { expect, test, vi } from "vitest";
import { randomAt } from "../../src/engine/random.ts";
import { script, times } from "./support.ts";
import { FakeStorage, Tab } from "./tabs.ts";

const RECORDINGS = [0, 4, 40].map((drops) => script({ seed: "file" }, times(drops, "hardDrop")));
const SETTINGS = [null, { gravity: "off" }, { gravity: 5000, das: 50 }, { clearDelay: 0 }];
const stackOf = ({ state }) => `${state.seed} ${state.board}`;

/** The games that a new visitor could get from storage as it would be once this tab has closed. */
function withinReach(tab, key) {
  tab.host.save();
  const visitor = new Tab(new FakeStorage(tab.storage), { "storage-key": key });
  const first = stackOf(visitor);
  visitor.restore();
  return [first, stackOf(visitor)];
}

test.each([1, 2, 3, 4])("seed %i", (seed) => {
  let draws = 0;
  const pick = (list) => list[randomAt(seed, draws++) % list.length];
  vi.spyOn(crypto, "getRandomValues").mockImplementation((words) => words.fill(draws++));
  const storage = new FakeStorage();
  let [tab, other] = [new Tab(storage), new Tab(storage).hide()];
  const lastPlayed = new Map();
  const bests = new Map();
  const seen = { checks: 0, restores: 0 };

  function notePlayed() {
    const key = tab.attributes["storage-key"];
    const { isWorthKeeping, isPlayed } = tab.host.session;
    // A game that is only begun doesn't release the one before it.
    if (isPlayed && isWorthKeeping) lastPlayed.set(key, stackOf(tab));
    else if (tab.state.result && isPlayed) lastPlayed.delete(key);
  }

  const steps = {
    play() {
      if (tab.state.result) return;
      tab.host.input("resume");
      times(pick([1, 1, 3]), () =>
        [pick(["left", "right"]), "hardDrop"].forEach((move) => tab.host.input(move)),
      );
      notePlayed();
    },
    reset: () => tab.host.reset(),
    load: () => tab.host.load(pick(RECORDINGS)),
    // Fetching a game back is choosing to play it.
    restore: () => tab.restore() && (seen.restores++, notePlayed()),
    reload: () => (tab = tab.reload()),
    switchTab: () => ([other, tab] = [tab.hide(), other.show()]),
    changeKey: () => tab.set({ "storage-key": pick(["a", "b"]) }),
    changeSettings: () => tab.set({}, pick(SETTINGS)),
  };
  const names = [...Object.keys(steps), "play", "play"];
  const history = [];

  for (let count = 0; count < 300; count++) {
    const name = pick(names);
    history.push(name);
    steps[name]();
    for (const [key, stack] of lastPlayed) {
      expect(withinReach(tab, key), history.slice(-14).join()).toContain(stack);
      seen.checks++;
    }
    for (const [item, text] of storage) {
      if (!item.endsWith("best")) continue;
      expect(Number(text)).toBeGreaterThanOrEqual(bests.get(item) ?? 0);
      bests.set(item, Number(text));
    }
    expect([...bests.keys()].filter((item) => !storage.has(item))).toEqual([]);
  }
  expect(Math.min(seen.checks / 100, seen.restores, bests.size)).toBeGreaterThan(1);
  expect([...tab.errors, ...other.errors]).toEqual([]);
});
