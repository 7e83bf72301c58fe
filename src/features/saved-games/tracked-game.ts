import type { Config } from "../../element/config/config.ts";
import { shortSetup } from "../../element/config/options.ts";
import type { LiveGame } from "../../element/live-game.ts";
import type { Context } from "../../machine/context.ts";
import type { StoredBest } from "./best.ts";
import type { Entry } from "./list.ts";
import { hasSamePace, improvement } from "./ranking.ts";
import type { SaveData } from "./save-data.ts";
import { progressOf, type SavedGame, type UnrankedReason } from "./saved-game.ts";

/** The best result, as the panel shows it. */
export interface Best {
  /** A score, or in a race ms. Null until there is one. */
  readonly value: number | null;
  /** Whether the game on the board has set it. */
  readonly isNew: boolean;
  /** Whether it is for the player's own gravity or clear delay, which have a best of their own. */
  readonly isOwnPace: boolean;
}

/** The game on the board, with what it takes to save it and to count it toward the best. */
export class TrackedGame {
  readonly live: LiveGame;
  readonly data: SaveData;
  /** Its place in the list, from its first save on. */
  entry: Entry | undefined;
  #help: UnrankedReason | null;
  /** Null without a storage key. */
  readonly #best: StoredBest | null;
  /** The value of the best when this game opened. */
  readonly #bestToBeat: number | null;
  readonly #isOwnPace: boolean;
  /** These two are as of the last save. */
  #savedContext: Context;
  #savedMoves = 0;

  constructor(
    live: LiveGame,
    data: SaveData,
    config: Config,
    { entry, help = null }: { entry?: Entry; help?: UnrankedReason | null },
  ) {
    this.live = live;
    this.data = data;
    this.entry = entry;
    this.#help = help;
    this.#savedContext = live.snapshot.context;
    this.#syncHelp();
    // A game that can't set a best shows the one that the next game will have to beat.
    const setup = shortSetup(this.unrankedReason ? config.setup : live.driver.tape.setup);
    this.#best = data.bestAtPaceOf(setup);
    this.#bestToBeat = this.#best?.value ?? null;
    this.#isOwnPace = !hasSamePace(setup, config.page.setup);
  }

  /** The one rule for whether a game may set a best: it may while this is null. */
  get unrankedReason(): UnrankedReason | null {
    if (this.entry?.game.unrankedReason) return this.entry.game.unrankedReason;
    if (this.live.reason === "load") return "loaded";
    return this.#help ?? (this.data.helped.isSet ? "help" : null);
  }

  /** The best with this game counted in, even before it is saved. Null without a storage key. */
  get best(): Best | null {
    if (!this.#best) return null;
    const context = this.#rankedContext;
    const stored = this.#best.value;
    const value = (context && improvement(context, stored)) ?? stored;
    const isNew = value !== null && value === (context && improvement(context, this.#bestToBeat));
    return { value, isNew, isOwnPace: this.#isOwnPace };
  }

  get hasUnsavedMove(): boolean {
    return this.live.moves !== this.#savedMoves;
  }

  /** From now on this game can't set a best. */
  noteHelp(reason: UnrankedReason): void {
    this.#help ??= reason;
  }

  /** Writes the best and the game, as far as they have changed. A game with no move isn't saved. */
  save(): void {
    const { list } = this.data;
    this.#syncHelp();
    this.#best?.submit(this.#rankedContext);
    // With no new move, write only if time has passed and no other tab has continued this game.
    const isDue =
      this.hasUnsavedMove || (this.entry && this.#hasUnsavedTime && !list.isStale(this.entry));
    if (isDue) this.#write();
    else list.write();
    this.data.updateSolved();
  }

  /** The game as it counts toward the best, or null if it doesn't count. */
  get #rankedContext(): Context | null {
    return this.unrankedReason ? null : this.live.snapshot.context;
  }

  get #hasUnsavedTime(): boolean {
    const { game, now } = this.live.snapshot.context;
    return game !== this.#savedContext.game || now !== this.#savedContext.now;
  }

  /** Learns of help that the game has had in another tab, and tells other tabs of help here. */
  #syncHelp(): void {
    const { entry } = this;
    const { list, helped } = this.data;
    helped.sync();
    const stored = entry && list.read(entry.name);
    if (!stored) return;
    this.#help ??= stored.unrankedReason;
    const { unrankedReason } = this;
    if (unrankedReason && !stored.unrankedReason) list.update(entry, { unrankedReason });
  }

  #write(): void {
    const { list } = this.data;
    const before = this.entry?.game;
    const progress = progressOf(this.live.driver);
    list.refresh();
    const now = list.nextTime();
    const game: SavedGame = {
      ...progress,
      // Undo may take back pieces, but not a game's place in the list.
      isWorthKeeping: progress.isWorthKeeping || before?.isWorthKeeping === true,
      playedAt: before && !this.hasUnsavedMove ? before.playedAt : now,
      openedAt: before?.openedAt || now,
      isPlayed: this.hasUnsavedMove || before?.isPlayed === true,
      isLeft: false,
      unrankedReason: this.unrankedReason,
    };
    this.entry ??= { name: list.nameFor(), game, base: null };
    this.entry.game = game;
    this.#savedContext = this.live.snapshot.context;
    this.#savedMoves = this.live.moves;
    list.write(this.entry);
    list.removeShortGames(this.entry);
  }
}
