import type { CleanSetup } from "../../engine/setup.ts";
import { Recorder } from "../../machine/recorder.ts";
import type { Store } from "../../shared/store.ts";
import { continues, isWorthKeeping, type KeptGame, readGame, writeGame } from "./kept.ts";
import { itemName } from "./names.ts";

/** The stored game of one key and one setup, and the one set aside there. Other tabs share it. */
export class Shelf {
  readonly #store: Store;
  readonly #gameName: string;
  readonly #asideName: string;
  /** The stored game's text as this tab last took or wrote it. Any other text is another tab's. */
  #knownText: string | null = null;

  constructor(store: Store, key: string, setup: CleanSetup) {
    this.#store = store;
    this.#gameName = itemName(key, setup, "game");
    this.#asideName = itemName(key, setup, "aside");
  }

  /** Whether the stored game is still as this tab left it. */
  get isUntouched(): boolean {
    return this.#knownText !== null && this.#store.text(this.#gameName) === this.#knownText;
  }

  /** The stored game, if this tab hasn't seen it yet. */
  unseenGame(): KeptGame | null {
    const game = this.isUntouched ? null : readGame(this.#store, this.#gameName);
    // Release 0.1.0 saved new games before their first move. They hold nothing, so they go.
    if (!game || game.isPlayed || !game.isRanked) return game;
    this.writeGame(null);
    return null;
  }

  /** Notes that this tab has the stored game. */
  markSeen(): void {
    this.#knownText = this.#store.text(this.#gameName);
  }

  /** The stored game of another tab, if saving this one over it would lose it. */
  gameInTheWay({ recording }: KeptGame): KeptGame | null {
    const other = this.unseenGame();
    if (!other || continues(recording, other.recording)) return null;
    const { game } = new Recorder(other.recording).replay.snapshot.context;
    return isWorthKeeping(game) ? other : null;
  }

  /** Stores the game, or with null removes it. Returns whether that worked. */
  writeGame(game: KeptGame | null): boolean {
    const hasWorked = writeGame(this.#store, this.#gameName, game);
    if (hasWorked) this.markSeen();
    return hasWorked;
  }

  readAside(): KeptGame | null {
    return readGame(this.#store, this.#asideName);
  }

  writeAside(game: KeptGame | null): boolean {
    // Reading first protects an item that can't be read.
    this.readAside();
    return writeGame(this.#store, this.#asideName, game);
  }
}
