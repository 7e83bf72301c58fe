// Tabs that share one storage, with no browser: each is a game's host on a page of its own.
import { stateOf } from "falling-blocks/machine";
import { vi } from "vitest";
import { readConfig } from "../../src/element/config/config.ts";
import { GameHost } from "../../src/element/host.ts";
import { MemoryItems } from "../../src/shared/store.ts";
import { manualClock } from "../../src/testing/clock.ts";

/** Makes the seeds and names that games draw the same at every run. */
export function fixDraws() {
  let draws = 0;
  vi.spyOn(crypto, "getRandomValues").mockImplementation((words) => words.fill(++draws));
}

export class FakeStorage extends MemoryItems {
  #quota = Infinity;

  constructor(items = {}) {
    super();
    Object.assign(this, items);
  }

  get size() {
    return Object.entries(this).flat().join("").length;
  }

  /** Leaves room for this many more characters. */
  leaveRoom(room) {
    this.#quota = this.size + room;
  }

  setItem(name, text) {
    const growth = text.length - (this[name]?.length ?? -name.length);
    if (growth > 0 && this.#quota < Infinity && this.size + growth > this.#quota)
      throw new DOMException("The quota is used up.", "QuotaExceededError");
    super.setItem(name, text);
  }

  /** The names of the items that match. */
  named(pattern) {
    return Object.keys(this).filter((name) => pattern.test(name));
  }
}

export class Tab {
  errors = [];
  clock = manualClock();
  host = new GameHost({
    storage: () => this.storage,
    hasFocus: () => true,
    emit: (type, detail) => type === "game-error" && this.errors.push(detail().message),
    show: () => {},
  });

  constructor(storage = new FakeStorage(), attributes = { "storage-key": "a" }, settings = null) {
    Object.assign(this, { storage, attributes: {}, settings, machine: null });
    this.host.useClock(this.clock);
    this.host.report({ type: "show" });
    this.set(attributes);
  }

  get state() {
    return stateOf(this.host.snapshot);
  }

  /** Enough to tell one game from another. */
  get game() {
    const { seed, board, active, held, score } = this.state;
    return { seed, board, active, held, score };
  }

  get best() {
    return this.host.scene.best?.value;
  }

  /** The facts of each game in the list, less the one on the board. */
  get list() {
    return this.host.games.map(({ facts }) => facts);
  }

  set(attributes, settings = this.settings) {
    Object.assign(this, { attributes: { ...this.attributes, ...attributes }, settings });
    const element = { getAttribute: (name) => this.attributes[name] ?? null };
    this.host.update(readConfig(element, { settings, machine: this.machine }, this.host.config));
    return this;
  }

  /** Drops this many pieces, side by side, pauses, and returns the game. */
  play(pieces) {
    this.host.input("resume");
    for (let count = 0; count < pieces; count++) {
      const side = [[], ["left"], ["right"]][count % 3];
      for (const move of [...side, ...side, ...side]) this.host.input(move);
      this.#drop();
    }
    this.host.input("pause");
    return this.game;
  }

  /** Drops pieces until the game is over. */
  finish() {
    this.host.input("resume");
    while (!this.state.result) this.#drop();
    return this.game;
  }

  #drop() {
    this.host.input("hardDrop");
    if (this.state.status === "clearing") this.clock.tick(200);
  }

  reset() {
    this.host.reset();
    return this;
  }

  hide() {
    this.host.report({ type: "hide" });
    return this;
  }

  show() {
    this.host.update();
    this.host.report({ type: "show" });
    return this;
  }

  /** Closes this tab, and returns the one that opens in its place. */
  reload() {
    this.hide();
    return new Tab(this.storage, this.attributes, this.settings);
  }

  /** Presses Last Game, and returns the game that comes. */
  restore() {
    return this.host.restore() ? this.game : null;
  }

  /** Brings back each game of the list in turn, and returns them. */
  restoreEach() {
    return this.host.games.map((wanted) => {
      this.host.restore(({ name }) => name === wanted.name);
      return this.game;
    });
  }
}
