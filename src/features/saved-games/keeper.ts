import { isChallenge } from "../../engine/game.ts";
import type { Context } from "../../machine/context.ts";
import type { Store } from "../../shared/store.ts";
import { isEqual } from "../../shared/text.ts";
import type { Config } from "../../element/config/config.ts";
import { type Options, shortSetup } from "../../element/config/options.ts";
import { improvement } from "./best.ts";
import { bodyOf, type Entry, isGameOf, type ListedGame, progressOf } from "./entry.ts";
import { GameList } from "./list.ts";
import { migrate } from "./migration.ts";
import { prefixOf } from "./names.ts";
import { type Best, Ranking } from "./ranking.ts";
import type { TrackedGame } from "./tracked-game.ts";

/** Whether a visit may begin with this game. */
const isOpen = ({ facts }: Entry): boolean => facts.isPlayed && !facts.isLeft && !facts.result;

/** Keeps the games and the bests of one key and one setup. */
export class Keeper {
  readonly list: GameList;
  readonly #store: Store;
  /** Null for games that last only as long as the element, and have no best. */
  readonly #key: string | null;
  readonly #page: Options;
  readonly #prefix: string;
  /** By their names. Each pace has its own. */
  readonly #rankings = new Map<string, Ranking>();
  /** The best result, and its value when the game on the board was opened. */
  #bestToBeat?: {
    readonly ranking: Ranking;
    readonly before: number | null;
    readonly isOwnPace: boolean;
  };
  /** Whether someone has had help with the pieces that every game here is dealt. */
  #isDealHelped = false;
  /** When the latest game that this element knows of was played. A later one is another tab's. */
  #seenUntil = 0;
  #listed?: { entries: readonly Entry[]; game: TrackedGame; games: readonly ListedGame[] };

  constructor(store: Store, key: string | null, page: Options) {
    this.#store = store;
    this.#key = key;
    this.#page = page;
    this.#prefix = prefixOf(key ?? "", page.setup);
    this.list = new GameList(store, this.#prefix);
  }

  get isStored(): boolean {
    return this.#key !== null;
  }

  get isFailing(): boolean {
    return this.list.unsaved.size > 0 || Boolean(this.#bestToBeat?.ranking.unsaved);
  }

  /** Takes in what other tabs and earlier releases have stored. */
  refresh(): void {
    this.list.refresh();
    if (this.#key !== null) migrate(this.#store, this.list, this.#key, this.#page);
  }

  /** The kept games but the one on the board, latest first. */
  othersThan({ entry: own }: TrackedGame): Entry[] {
    return this.list.entries.filter(
      ({ name, facts }) => facts.isWorthKeeping && name !== own?.name,
    );
  }

  /** The same for a scene, which is made at every move. */
  listedBeside(game: TrackedGame): readonly ListedGame[] {
    const { entries } = this.list;
    if (this.#listed?.entries !== entries || this.#listed.game !== game) {
      const games = this.othersThan(game).map(({ name, facts }) => ({ id: name, ...facts }));
      // An equal list stays the same one, so that it isn't drawn anew under a player who is choosing.
      const isSame = isEqual(games, this.#listed?.games);
      this.#listed = { entries, game, games: isSame ? this.#listed!.games : games };
    }
    return this.#listed.games;
  }

  /** The game to open with, or, given the one on the board, what another tab has played since. */
  gameToTakeUp(game?: TrackedGame): Entry | undefined {
    const { entries } = this.list;
    const latest = this.isStored ? entries.find(isOpen) : undefined;
    if (!game || (latest && latest.facts.playedAt > this.#seenUntil)) return latest;
    const own = game.entry;
    return entries.find(
      ({ name, storedBody }) => name === own?.name && storedBody !== own.storedBody,
    );
  }

  /** Notes that a game has come onto the board. */
  welcome(game: TrackedGame, { setup }: Config): void {
    this.#seenUntil = this.list.entries[0]?.facts.playedAt ?? 0;
    if (game.entry?.facts.isLeft) this.list.mark(game.entry, { isLeft: false });
    if (this.#key === null) return;
    // A game that can't set a best sees the one that the next game will be up against.
    const { gravity, clearDelay } = this.maySetBest(game) ? game.live.driver.tape.setup : setup;
    const prefix = prefixOf(this.#key, shortSetup({ ...this.#page.setup, gravity, clearDelay }));
    const ranking = this.#rankings.get(prefix) ?? new Ranking(this.#store, `${prefix}best`);
    this.#rankings.set(prefix, ranking);
    ranking.enter(null);
    this.#bestToBeat = { ranking, before: ranking.value, isOwnPace: prefix !== this.#prefix };
    this.shareHelp(game);
  }

  /** The one rule for whether a game may set a best. Once it may not, it never may again. */
  maySetBest({ live, entry, hasHadHelp }: TrackedGame): boolean {
    const wasLoaded = live.reason === "load";
    const wasSavedAsUnranked = entry?.facts.isUnranked;
    return !wasLoaded && !hasHadHelp && !this.#isDealHelped && !wasSavedAsUnranked;
  }

  /** The best with this game counted in, even before it is saved. */
  bestFor(game: TrackedGame): Best | null {
    if (!this.#bestToBeat) return null;
    const context = this.#contender(game);
    const { ranking, before, isOwnPace } = this.#bestToBeat;
    const value = (context && improvement(context, ranking.value)) ?? ranking.value;
    const isNew = context !== null && value !== null && value === improvement(context, before);
    return { value, goal: this.#page.setup.goal, isNew, isOwnPace };
  }

  /** Notes that a game has had help. Where Reset deals the same pieces, so has every later game. */
  noteHelp(game: TrackedGame): void {
    const { setup } = this.#page;
    game.hasHadHelp = true;
    this.#isDealHelped ||= setup.seed !== undefined || (isChallenge(setup) && Boolean(setup.queue));
  }

  /** Learns of help that another tab has had, and tells the others of this one's. */
  shareHelp(game: TrackedGame): void {
    const { entry } = game;
    const mark = `${this.#prefix}helped`;
    const isMarked = this.#store.text(mark) !== null;
    if (this.#isDealHelped && !isMarked) this.#store.write(mark, "1");
    this.#isDealHelped ||= isMarked;
    if (!entry) return;
    const isStoredAsUnranked = this.list.stored(entry.name)?.facts.isUnranked;
    if (isStoredAsUnranked) entry.facts = { ...entry.facts, isUnranked: true };
    else if (!this.maySetBest(game)) this.list.mark(entry, { isUnranked: true });
  }

  /** Writes the best and the game, as far as they have changed. */
  save(game: TrackedGame): void {
    const { entry, hasUnsavedMove } = game;
    this.shareHelp(game);
    this.#bestToBeat?.ranking.enter(this.#contender(game));
    // A move is always written. Time alone only updates a save that no other tab has touched.
    const isDue = hasUnsavedMove || (entry && game.hasUnsavedTime && this.list.isCurrent(entry));
    if (!isDue) return this.list.write();
    this.list.refresh();
    const saved = this.#write(game);
    this.list.removeShortGames(saved);
    if (hasUnsavedMove) this.#seenUntil = saved.facts.playedAt;
  }

  /** Saves a game that is being replaced. One that is `isLeft` no longer opens by itself. */
  putAway(game: TrackedGame, isLeft: boolean): void {
    this.save(game);
    const { entry } = game;
    const { driver } = game.live;
    if (entry && isLeft && this.list.isCurrent(entry)) this.list.mark(entry, { isLeft });
    this.list.refresh();
    if (entry || !progressOf(driver).isWorthKeeping) return;
    // It was only loaded, and the list may have it already: the player's own download, say.
    if (!this.list.entries.some((kept) => isGameOf(kept, driver.tape))) this.#write(game);
  }

  /** The game as it counts toward the best, or null if it doesn't. */
  #contender(game: TrackedGame): Context | null {
    return this.maySetBest(game) ? game.live.snapshot.context : null;
  }

  #write(game: TrackedGame): Entry {
    const { entry: old, isPlayed, hasUnsavedMove } = game;
    const { driver } = game.live;
    const progress = progressOf(driver);
    const facts = {
      ...progress,
      // Undo may take back pieces, but not a game's place in the list.
      isWorthKeeping: progress.isWorthKeeping || Boolean(old?.facts.isWorthKeeping),
      playedAt: old && !hasUnsavedMove ? old.facts.playedAt : this.list.nextTime(),
      isPlayed,
      isUnranked: !this.maySetBest(game),
      isLeft: false,
    };
    const entry = Object.assign(old ?? { name: this.list.nameFor(), storedBody: null }, {
      facts,
      body: bodyOf(driver),
    });
    game.noteSaved(entry);
    this.list.write(entry);
    return entry;
  }
}
