// Releases 0.1.0 and 0.2.0 had two items for each key and setup: a game, and a game set aside.
// This moves them into the list. An old item goes only once its new one is in storage.
import { CoreDriver } from "../../machine/core-driver.ts";
import { hasMoves } from "../../machine/recording.ts";
import type { Store } from "../../shared/store.ts";
import { type Options, shortSetup, valuesOf } from "../../element/config/options.ts";
import type { GameList } from "./list.ts";
import { prefixOf, shortHash } from "./names.ts";
import { progressOf, type SavedGame } from "./saved-game.ts";

// prettier-ignore
const INDEXED_PROPERTIES = [
  "storageKey", "rules", "seed", "queue", "held", "board", "level", "clearDelay", "goal", "pieces",
] as const;

/** 0.1.0 named a game after the player's gravity, and noted that gravity with the settings. */
function setupOfOldName(store: Store, page: Options): Options["setup"] {
  const values = valuesOf(page);
  const indexName = shortHash(JSON.stringify(INDEXED_PROPERTIES.map((name) => values[name])));
  try {
    const gravity = JSON.parse(store.text("falling-blocks-settings")!).savedUnder[indexName];
    return shortSetup({ ...page.setup, gravity: gravity ?? page.setup.gravity });
  } catch {
    // There is no index.
    return page.setup;
  }
}

function migrateItem(store: Store, list: GameList, oldName: string, isAside: boolean): void {
  const text = store.text(oldName);
  if (text === null) return;
  // The name comes from the text, so a migration that is retried makes no second copy.
  const name = list.nameFor(shortHash(text));
  const isUnranked = store.text(`${oldName}:unranked`) !== null;
  if (!list.entries.some((entry) => entry.name === name)) {
    const driver = store.read(oldName, () => new CoreDriver(text, { opening: ["pause"] }));
    if (!driver) return;
    // 0.1.0 saved new games before their first move. They hold nothing.
    if (!isUnranked && !hasMoves(driver.tape)) return void store.write(oldName, null);
    const progress = progressOf(driver);
    const game: SavedGame = {
      ...progress,
      // A game that was set aside can only be reached through the list, however short it is.
      isWorthKeeping: progress.isWorthKeeping || isAside,
      playedAt: list.nextTime(),
      openedAt: 0,
      isPlayed: true,
      isLeft: isAside,
      unrankedReason: isUnranked ? "unknown" : null,
    };
    list.add({ name, game, base: null });
  }
  if (list.read(name) && store.write(oldName, null)) store.write(`${oldName}:unranked`, null);
}

export function migrate(store: Store, list: GameList, key: string, page: Options): void {
  const prefix = prefixOf(key, page.setup);
  const oldPrefix = prefixOf(key, setupOfOldName(store, page));
  migrateItem(store, list, `${prefix}aside`, true);
  // A game at the page's own gravity opens first, and one at the player's is then its Last Game.
  migrateItem(store, list, `${prefix}game`, false);
  const hasGame = list.entries.some(({ game }) => !game.isLeft);
  migrateItem(store, list, `${oldPrefix}game`, hasGame);
}
