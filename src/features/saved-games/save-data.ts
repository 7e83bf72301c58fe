// Everything that is saved for one storage key and one setup.
import type { Config } from "../../element/config/config.ts";
import { fingerprintOf, type Options, shortSetup } from "../../element/config/options.ts";
import { isChallenge } from "../../engine/game.ts";
import type { CleanSetup } from "../../engine/setup.ts";
import { type Items, MemoryItems, Store } from "../../shared/store.ts";
import { StoredBest } from "./best.ts";
import { GameList } from "./list.ts";
import { migrate } from "./migration.ts";
import { prefixOf } from "./names.ts";
import { isRaceSetup } from "./ranking.ts";

/** A flag that all tabs share. Once it is set, it stays set. */
class StoredFlag {
  isSet = false;
  readonly #store: Store;
  readonly #name: string;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#name = name;
  }

  /** Sets the flag if `shouldSet`, or if another tab has. It also retries a write that failed. */
  sync(shouldSet = false): void {
    const isStored = this.#store.text(this.#name) !== null;
    this.isSet ||= shouldSet || isStored;
    if (this.isSet && !isStored) this.#store.write(this.#name, "1");
  }
}

export class SaveData {
  readonly list: GameList;
  /** Set once the player has had help, if this setup always deals the same pieces. */
  readonly helped: StoredFlag;
  /** Set once the player has won this challenge. */
  readonly solved: StoredFlag;
  readonly #store: Store;
  /** Null for games that last only as long as the element. They have no best. */
  readonly #key: string | null;
  readonly #page: Options;
  /** By item name. Each speed has its own. */
  readonly #bests = new Map<string, StoredBest>();

  constructor(store: Store, key: string | null, page: Options) {
    const prefix = prefixOf(key ?? "", page.setup);
    this.#store = store;
    this.#key = key;
    this.#page = page;
    this.list = new GameList(store, prefix);
    this.helped = new StoredFlag(store, `${prefix}helped`);
    this.solved = new StoredFlag(store, `${prefix}solved`);
  }

  /** Whether this data is in `localStorage`, and not only in memory. */
  get isPersistent(): boolean {
    return this.#key !== null;
  }

  /** Whether storage has refused a game or a best. */
  get isFailing(): boolean {
    return this.list.unsaved.size > 0 || [...this.#bests.values()].some(({ unsaved }) => unsaved);
  }

  /** Whether Reset deals the same pieces again. */
  get hasFixedPieces(): boolean {
    const { setup } = this.#page;
    return setup.seed !== undefined || (isChallenge(setup) && setup.queue !== undefined);
  }

  /** Reads what other tabs and earlier releases have stored. */
  refresh(): void {
    this.list.refresh();
    if (this.#key === null) return;
    migrate(this.#store, this.list, this.#key, this.#page);
    this.updateSolved();
  }

  /** The best for games at the speed of this setup, as storage has it now. */
  bestAtPaceOf({ gravity, clearDelay }: CleanSetup): StoredBest | null {
    if (this.#key === null) return null;
    const setup = shortSetup({ ...this.#page.setup, gravity, clearDelay });
    const name = `${prefixOf(this.#key, setup)}best`;
    const best = this.#bests.get(name) ?? new StoredBest(this.#store, name);
    this.#bests.set(name, best);
    best.submit(null);
    return best;
  }

  /** Sets `solved` if anything saved shows a win. So a win under an earlier release counts too. */
  updateSolved(): void {
    const { setup } = this.#page;
    if (this.#key === null || this.solved.isSet || !isChallenge(setup)) return;
    const hasWonGame = this.list.entries.some(
      ({ game }) => game.result === "goal" && game.isPlayed && this.#hasPageSetup(game.setup),
    );
    const hasBestTime = isRaceSetup(setup) && this.bestAtPaceOf(setup)!.value !== null;
    this.solved.sync(hasWonGame || hasBestTime);
  }

  /** Whether a game has the page's setup. One that was loaded may have any other. */
  #hasPageSetup(setup: CleanSetup): boolean {
    const page = this.#page.setup;
    const { gravity, clearDelay } = page;
    const seed = page.seed === undefined ? undefined : setup.seed;
    // The player's speed and a drawn seed don't count. Nor does `active`, which has no attribute.
    const comparable = shortSetup({ ...setup, seed, gravity, clearDelay, active: undefined });
    return fingerprintOf(comparable) === fingerprintOf(page);
  }
}

/**
 * Returns a function that gives the save data for a config, the same object each time.
 * The data is kept in memory if there is no storage key, or if the game has a machine of its own.
 */
export function createSaveDataCache(
  storage: () => Items,
  report: (message: string) => void,
): (config: Config) => SaveData {
  const persistentStore = new Store(storage, report);
  const byMachine = new WeakMap<object, Map<string, SaveData>>();
  const standardMachine = {};

  function createMemoryStore(): Store {
    const items = new MemoryItems();
    return new Store(() => items, report);
  }

  return ({ storageKey, machine, page }) => {
    const key = machine ? null : storageKey;
    const cache = byMachine.get(machine ?? standardMachine) ?? new Map<string, SaveData>();
    byMachine.set(machine ?? standardMachine, cache);
    const id = JSON.stringify([key, fingerprintOf(page.setup)]);
    if (!cache.has(id))
      cache.set(id, new SaveData(key === null ? createMemoryStore() : persistentStore, key, page));
    return cache.get(id)!;
  };
}
