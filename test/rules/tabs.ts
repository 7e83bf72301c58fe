// Tabs that share one storage, with no browser: each is a game's host on a page of its own.
import { stateOf } from "falling-blocks/machine";
import { readConfig } from "../../src/element/config/config.ts";
import { GameHost } from "../../src/element/host.ts";
import { manualClock } from "../../src/testing/clock.ts";

export class FakeStorage extends Map {
  isFull = false;
  getItem = (name) => this.get(name) ?? null;
  removeItem = (name) => void this.delete(name);
  setItem = (name, text) => {
    if (this.isFull) throw new DOMException("The quota is used up.", "QuotaExceededError");
    this.set(name, text);
  };

  /** The name of the one item that ends so. */
  nameOf = (ending) => [...this.keys()].find((name) => name.endsWith(ending));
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

  constructor(storage, attributes = { "storage-key": "a" }, settings = null) {
    Object.assign(this, { storage, attributes: {}, settings });
    this.host.useClock(this.clock);
    this.host.setHidden(false);
    this.set(attributes);
  }

  get state() {
    return stateOf(this.host.session.snapshot);
  }

  /** Enough to tell one game from another. */
  get game() {
    const { seed, board, active, held, score } = this.state;
    return { seed, board, active, held, score };
  }

  get best() {
    return this.host.scene.best?.value;
  }

  set(attributes, settings = this.settings) {
    Object.assign(this, { attributes: { ...this.attributes, ...attributes }, settings });
    const element = { getAttribute: (name) => this.attributes[name] ?? null };
    this.host.update(readConfig(element, { settings }, this.host.config));
    return this;
  }

  /** Drops this many pieces, pauses, and returns the game. */
  play(pieces) {
    this.host.input("resume");
    for (let count = 0; count < pieces; count++) this.host.input("hardDrop");
    this.host.input("pause");
    return this.game;
  }

  hide() {
    this.host.setHidden(true);
    return this;
  }

  show() {
    this.host.setHidden(false);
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
}
