import type { Store } from "../../shared/store.ts";
import { randomName } from "../../shared/text.ts";
import { latestFirst, overListLimit, overSiteLimit, SITE_LIMIT } from "./limits.ts";
import { listPrefixOf } from "./names.ts";
import { onBoardAt, parse, type SavedGame, serialize } from "./saved-game.ts";

/** One tab's copy of a saved game. */
export interface Entry {
  /** The name of its item in storage. */
  name: string;
  game: SavedGame;
  /** The game as storage had it when this copy was last read or written. */
  base: SavedGame | null;
}

/** Whether two copies of a game are at the same moment. Their flags may differ. */
export function isSameMoment(a: SavedGame, b: SavedGame | null): boolean {
  return a.playedAt === b?.playedAt && a.until === b.until;
}

const gamesOf = (entries: readonly Entry[]): SavedGame[] => entries.map(({ game }) => game);

/**
 * The games of one key and one setup, which all tabs share.
 * Each game has an item of its own, and only a later moment of that game ever overwrites it.
 */
export class GameList {
  /** Latest first, as of the last `refresh`. */
  entries: readonly Entry[] = [];
  /** The games that storage has refused. They stay listed, and each save tries them again. */
  readonly unsaved = new Set<Entry>();
  readonly #store: Store;
  readonly #prefix: string;
  /** By item name. Storage is read at every save, and this way only a changed item is parsed. */
  readonly #cache = new Map<string, { text: string; game: SavedGame }>();

  constructor(store: Store, prefix: string) {
    this.#store = store;
    this.#prefix = prefix;
  }

  nameFor(id: string = randomName()): string {
    return `${this.#prefix}game-${id}`;
  }

  /** A timestamp later than any in the list. It is the time now, unless the clock has been set back. */
  nextTime(): number {
    return Math.max(Date.now(), ...this.entries.map(({ game }) => onBoardAt(game) + 1));
  }

  /** The game that storage has under this name now. A damaged item is renamed, and gives null. */
  read(name: string): SavedGame | null {
    return this.#store.read(name, (text) => {
      if (this.#cache.get(name)?.text !== text) this.#cache.set(name, { text, game: parse(text) });
      return this.#cache.get(name)!.game;
    });
  }

  /** Whether another tab has played on in this game since this copy was made. */
  isStale({ name, base }: Entry): boolean {
    const stored = this.read(name);
    return stored !== null && !isSameMoment(stored, base);
  }

  /** Reads the list from storage again. */
  refresh(): void {
    const unsaved = [...this.unsaved];
    const isSuperseded = ({ name, game }: Entry): boolean =>
      unsaved.some((entry) => entry.name === name && isSameMoment(game, entry.base));
    const names = this.#store.names().filter((name) => listPrefixOf(name) === this.#prefix);
    const stored = this.#readAll(names).filter((entry) => !isSuperseded(entry));
    this.entries = [...unsaved, ...stored].sort((a, b) => latestFirst(a.game, b.game));
  }

  /** Stores a game, and any that are waiting. Then it removes the games that are over a limit. */
  write(entry?: Entry): void {
    if (!entry && this.unsaved.size === 0) return;
    this.add(entry);
    const tooMany = overListLimit(gamesOf(this.entries));
    for (const each of this.entries) if (tooMany.includes(each.game)) this.#remove(each);
    this.#applySiteLimit();
    this.refresh();
  }

  /** Stores a game, and any that are waiting, without applying the limits. */
  add(entry?: Entry): void {
    if (entry) this.unsaved.add(entry);
    for (const each of this.unsaved) {
      // Another tab has also played on from this save. Use a new name, so that both games are kept.
      if (this.isStale(each)) Object.assign(each, { name: this.nameFor(), base: null });
      if (!this.#writeItem(each.name, each.game)) continue;
      each.base = each.game;
      this.unsaved.delete(each);
    }
    this.refresh();
  }

  /** Changes a game's flags but not its moves, which another tab may have added to. */
  update(entry: Entry, changes: Partial<SavedGame>): void {
    const stored = this.read(entry.name);
    entry.game = { ...entry.game, ...changes };
    // Writing it again parses its inputs, which may turn out to be damaged.
    if (stored)
      this.#store.read(entry.name, () => this.#writeItem(entry.name, { ...stored, ...changes }));
    // A limit may have removed it while it was on the board.
    else this.write(entry);
  }

  /** Removes the games that are too short to be listed, now that this one is being played. */
  removeShortGames(played: Entry): void {
    for (const entry of this.entries)
      if (!entry.game.isWorthKeeping && entry.name !== played.name) this.#remove(entry);
  }

  /** Returns `use(game)`. If that throws, the item is renamed as damaged, and this returns null. */
  tryToUse<Value>(entry: Entry, use: (game: SavedGame) => Value): Value | null {
    if (this.unsaved.has(entry)) return use(entry.game);
    return this.#store.read(entry.name, () => use(entry.game));
  }

  #readAll(names: readonly string[]): Entry[] {
    return names.flatMap((name) => {
      const game = this.read(name);
      return game ? { name, game, base: game } : [];
    });
  }

  #writeItem(name: string, game: SavedGame): boolean {
    const text = serialize(game);
    const hasWorked = this.#store.write(name, text);
    if (hasWorked) this.#cache.set(name, { text, game });
    return hasWorked;
  }

  #remove(entry: Entry): void {
    // While saving fails, whatever was stored stays.
    if (this.unsaved.size === 0) this.#store.write(entry.name, null);
    this.unsaved.delete(entry);
    this.#cache.delete(entry.name);
  }

  #applySiteLimit(): void {
    const sizeOf = (name: string): number => name.length + (this.#store.text(name)?.length ?? 0);
    const names = this.#store.names().filter(listPrefixOf);
    if (names.reduce((sum, name) => sum + sizeOf(name), 0) <= SITE_LIMIT) return;

    const prefixes = [...new Set(names.map(listPrefixOf))];
    const lists = prefixes.map((prefix) =>
      this.#readAll(names.filter((name) => listPrefixOf(name) === prefix)),
    );
    const sizes = new Map(lists.flat().map(({ name, game }) => [game, sizeOf(name)]));
    const tooMuch = overSiteLimit(lists.map(gamesOf), (game) => sizes.get(game)!);
    for (const entry of lists.flat()) if (tooMuch.includes(entry.game)) this.#remove(entry);
  }
}
