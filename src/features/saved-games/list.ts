import { randomName } from "../../shared/text.ts";
import type { Store } from "../../shared/store.ts";
import { type Entry, type Facts, parseEntry, textOf } from "./entry.ts";
import { pastListLength, pastRoom, SITE_ROOM } from "./limits.ts";
import { GAME_NAME } from "./names.ts";

const latestFirst = (a: Entry, b: Entry): number => b.facts.playedAt - a.facts.playedAt;
const isWorthKeeping = ({ facts }: Entry): boolean => facts.isWorthKeeping;

/**
 * The games of one key and one setup, which other tabs share. Each has an item of its own, and only
 * a later moment of the same game is ever written over it.
 */
export class GameList {
  /** Latest first, as of the last `refresh`. */
  entries: readonly Entry[] = [];
  /** What storage wouldn't take. It stays in the list for this visit, and each save tries again. */
  readonly unsaved = new Set<Entry>();
  readonly #store: Store;
  readonly #prefix: string;

  constructor(store: Store, prefix: string) {
    this.#store = store;
    this.#prefix = `${prefix}game-`;
  }

  nameFor(id: string = randomName()): string {
    return this.#prefix + id;
  }

  /** The time now, or later if that is what it takes to be the latest in the list. */
  nextTime(): number {
    return Math.max(Date.now(), (this.entries[0]?.facts.playedAt ?? 0) + 1);
  }

  /** The game that storage has under a name now. */
  stored(name: string): Entry | null {
    return this.#store.read(name, (text) => parseEntry(name, text));
  }

  /** Whether no other tab has written this game since this copy was made. */
  isCurrent({ name, storedBody }: Entry): boolean {
    return (this.stored(name)?.body ?? storedBody) === storedBody;
  }

  refresh(): void {
    const unsaved = [...this.unsaved];
    const stored = this.#allStored(this.#prefix).filter(({ name, body }) =>
      unsaved.every((entry) => entry.name !== name || entry.storedBody !== body),
    );
    this.entries = [...unsaved, ...stored].sort(latestFirst);
  }

  /** Stores a game, and whatever else is waiting. Then it makes room, but never at that game's cost. */
  write(entry?: Entry): void {
    if (entry) this.unsaved.add(entry);
    if (this.unsaved.size === 0) return;
    this.#writeUnsaved();
    // While saving fails, what was stored stays.
    if (this.unsaved.size === 0) this.#makeRoom(entry?.facts.isPlayed ? entry.name : "");
    this.refresh();
  }

  /** Stores a game that storage has had in another form, so no other need make room for it. */
  adopt(entry: Entry): void {
    this.unsaved.add(entry);
    this.#writeUnsaved();
    this.refresh();
  }

  /** Changes facts about a game, and leaves its moves as the last tab to write them had them. */
  mark(entry: Entry, facts: Partial<Facts>): void {
    entry.facts = { ...entry.facts, ...facts };
    const stored = this.stored(entry.name);
    if (stored)
      this.#store.write(entry.name, textOf({ ...stored, facts: { ...stored.facts, ...facts } }));
  }

  /** Removes the games that are too short to keep, now that this one is being played. */
  removeShortGames(played: Entry): void {
    for (const entry of this.entries) {
      if (isWorthKeeping(entry) || entry.name === played.name) continue;
      this.unsaved.delete(entry);
      if (!this.unsaved.has(played)) this.#store.write(entry.name, null);
    }
  }

  /** What `read` makes of a game. If that throws, the game is damaged and is moved out of the way. */
  open<Value>(entry: Entry, read: (body: string) => Value): Value | null {
    if (this.unsaved.has(entry)) return read(entry.body);
    return this.#store.read(entry.name, () => read(entry.body));
  }

  #writeUnsaved(): void {
    for (const each of this.unsaved) if (this.#tryWriting(each)) this.unsaved.delete(each);
    const waiting = [...this.unsaved].filter(isWorthKeeping).sort(latestFirst);
    for (const each of pastListLength(waiting)) this.unsaved.delete(each);
  }

  #tryWriting(entry: Entry): boolean {
    // Another tab has played on from the same moment, so from here there are two games.
    if (!this.isCurrent(entry)) Object.assign(entry, { name: this.nameFor(), storedBody: null });
    const hasWorked = this.#store.write(entry.name, textOf(entry));
    if (hasWorked) entry.storedBody = entry.body;
    return hasWorked;
  }

  #allStored(prefix: string): Entry[] {
    const names = this.#store
      .names()
      .filter((name) => name.startsWith(prefix) && GAME_NAME.test(name));
    return names.flatMap((name) => this.stored(name) ?? []).sort(latestFirst);
  }

  #makeRoom(nameInPlay: string): void {
    const remove = ({ name }: Entry): unknown =>
      name !== nameInPlay && this.#store.write(name, null);
    pastListLength(this.#allStored(this.#prefix).filter(isWorthKeeping)).forEach(remove);

    const sizeOf = (name: string): number => name.length + (this.#store.text(name)?.length ?? 0);
    const names = this.#store.names().filter((name) => GAME_NAME.test(name));
    if (names.reduce((sum, name) => sum + sizeOf(name), 0) <= SITE_ROOM) return;
    // A game that needs more than all the room gets its own.
    const taken = sizeOf(nameInPlay) > SITE_ROOM ? 0 : sizeOf(nameInPlay);
    const others = this.#allStored("").filter(({ name }) => name !== nameInPlay);
    pastRoom(others, ({ name }) => sizeOf(name), SITE_ROOM - taken).forEach(remove);
  }
}
