import { type Items, MemoryItems, Store } from "../../shared/store.ts";
import type { Config } from "../../element/config/config.ts";
import { Keeper } from "./keeper.ts";
import { prefixOf } from "./names.ts";

/** A store, and the keeper of each key and setup that an element has had there. */
interface Place {
  readonly store: Store;
  readonly keepers: Map<string, Keeper>;
}

/**
 * Returns a function that gives the keeper for what a page asks. Without a storage key, games are
 * kept in memory. So are those of a learner's machine, apart from any other's.
 */
export function createKeepers(
  storage: () => Items,
  report: (message: string) => void,
): (config: Config) => Keeper {
  const places = new WeakMap<object, Place>();
  const noKey = {};

  return ({ storageKey, machine, page }) => {
    const key = machine ? null : storageKey;
    const owner = machine ?? (key === null ? noKey : storage);
    if (!places.has(owner)) {
      const memory = new MemoryItems();
      const store = new Store(key === null ? () => memory : storage, report);
      places.set(owner, { store, keepers: new Map() });
    }
    const { store, keepers } = places.get(owner)!;
    const name = prefixOf(key ?? "", page.setup);
    if (!keepers.has(name)) keepers.set(name, new Keeper(store, key, page));
    return keepers.get(name)!;
  };
}
