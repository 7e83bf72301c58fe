// Tabs that share one storage, with no browser: each is a game's controller on a page of its own.
import { stateOf } from "falling-blocks/machine";
import { vi } from "vitest";
import { readConfig } from "../../src/element/config/config.ts";
import { Controller } from "../../src/element/controller.ts";
import { ownMachine } from "../../src/features/own-machine/feature.ts";
import { replays } from "../../src/features/replays/feature.ts";
import { hooksFor, savedGames } from "../../src/features/saved-games/feature.ts";
import { SavedGames } from "../../src/features/saved-games/saved-games.ts";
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
  saved;
  features = [
    replays,
    {
      ...savedGames,
      attach: (core) => hooksFor((this.saved = new SavedGames(core, () => this.storage)), core),
    },
    ownMachine,
  ];
  controller = new Controller(
    {
      isAttended: () => this.controller.presence.isPresent,
      emit: (type, detail) => type === "game-error" && this.errors.push(detail().message),
      render: () => {},
    },
    this.features,
  );

  constructor(storage = new FakeStorage(), attributes = { "storage-key": "a" }, settings = null) {
    Object.assign(this, { storage, attributes: {}, settings, machine: null });
    this.controller.useClock(this.clock);
    this.controller.send({ type: "show" });
    this.set(attributes);
  }

  get state() {
    return stateOf(this.controller.game.snapshot);
  }

  /** Enough to tell one game from another. */
  get game() {
    const { seed, board, active, held, score } = this.state;
    return { seed, board, active, held, score };
  }

  get best() {
    return this.saved.current.best?.value;
  }

  /** Each game in the list, less the one on the board. */
  get list() {
    return this.saved.readOthers().map(({ game }) => game);
  }

  get offersLastGame() {
    return this.saved.offeredGame !== undefined;
  }

  get isFailing() {
    return this.saved.current.data.isFailing;
  }

  get solved() {
    return this.controller.members.solved();
  }

  set(attributes, settings = this.settings) {
    Object.assign(this, { attributes: { ...this.attributes, ...attributes }, settings });
    const element = { getAttribute: (name) => this.attributes[name] ?? null };
    this.controller.update(
      readConfig(
        element,
        { settings, machine: this.machine },
        this.features,
        this.controller.config,
      ),
    );
    return this;
  }

  /** Drops this many pieces, side by side, pauses, and returns the game. */
  play(pieces) {
    this.controller.input("resume");
    for (let count = 0; count < pieces; count++) {
      const side = [[], ["left"], ["right"]][count % 3];
      for (const move of [...side, ...side, ...side]) this.controller.input(move);
      this.#drop();
    }
    this.controller.input("pause");
    return this.game;
  }

  /** Drops pieces until the game is over. */
  finish() {
    this.controller.input("resume");
    while (!this.state.result) this.#drop();
    return this.game;
  }

  #drop() {
    this.controller.input("hardDrop");
    if (this.state.status === "clearing") this.clock.tick(200);
  }

  reset() {
    this.controller.reset();
    return this;
  }

  hide() {
    this.controller.send({ type: "hide" });
    return this;
  }

  show() {
    this.controller.update();
    this.controller.send({ type: "show" });
    return this;
  }

  /** Closes this tab, and returns the one that opens in its place. */
  reload() {
    this.hide();
    return new Tab(this.storage, this.attributes, this.settings);
  }

  /** Presses Last Game, and returns the game that comes. */
  restore() {
    return this.saved.restoreLastGame() ? this.game : null;
  }

  /** Brings back each game of the list in turn, and returns them. */
  restoreEach() {
    return this.saved.readOthers().map((wanted) => {
      this.saved.restore(({ name }) => name === wanted.name);
      return this.game;
    });
  }
}
