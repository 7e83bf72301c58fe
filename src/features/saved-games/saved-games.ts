import type { Core } from "../../element/feature.ts";
import type { LiveGame } from "../../element/live-game.ts";
import { isChallenge, lockedCount } from "../../engine/game.ts";
import { positionOf } from "../../machine/checkpoint.ts";
import type { Clock } from "../../machine/clock.ts";
import type { Items } from "../../shared/store.ts";
import {
  type Body,
  type Entry,
  lastGameOf,
  type ListedGame,
  LOCKS_WORTH_KEEPING,
} from "./entry.ts";
import type { Keeper } from "./keeper.ts";
import { createKeepers } from "./keepers.ts";
import type { Best } from "./ranking.ts";
import { TrackedGame } from "./tracked-game.ts";

/** A running game is saved at most this often, in ms. */
const SAVE_INTERVAL = 2000;

/** Saves and restores the games of one element. It uses no DOM. */
export class SavedGames {
  readonly #core: Core;
  readonly #keeperFor: ReturnType<typeof createKeepers>;
  /** The game on the board, and the keeper of its key and setup. They exist from `opened` on. */
  #game!: TrackedGame;
  #keeper!: Keeper;
  /** The list entry that each restored game came from. */
  readonly #entries = new WeakMap<LiveGame, Entry>();
  /** The last `deal` that someone has had help with. */
  #helpedDeal: string | null = null;
  #saveTimer?: { readonly clock: Clock; readonly cancel: () => void };

  /** `storage` is a function, because merely naming `localStorage` throws where it is blocked. */
  constructor(core: Core, storage: () => Items) {
    this.#core = core;
    this.#keeperFor = createKeepers(storage, (message) => core.reportError(message));
  }

  /** The other kept games as storage has them now, latest first. */
  get games(): readonly Entry[] {
    this.#keeper.refresh();
    return this.#keeper.othersThan(this.#game);
  }

  /** The same without reading storage. It stays the same array until they change. */
  get listed(): readonly ListedGame[] {
    return this.#keeper.listedBeside(this.#game);
  }

  /** Null where nothing is stored. */
  get best(): Best | null {
    return this.#keeper.bestFor(this.#game);
  }

  get isFailing(): boolean {
    return this.#keeper.isFailing;
  }

  /** Whether to show Last Game. In play, only the first pieces of a free game show it. */
  get offersLastGame(): boolean {
    const { snapshot, driver } = this.#game.live;
    const { game } = snapshot.context;
    const isEarly = !isChallenge(game.settings.setup) && lockedCount(game) < LOCKS_WORTH_KEEPING;
    return (isEarly || !driver.isRunning) && this.listed.some(({ result }) => result === null);
  }

  /** The stored game that belongs on the board: one from an earlier visit, or from another tab. */
  gameToOpen(isRequired: boolean): LiveGame | undefined {
    const keeper = this.#keeperFor(this.#core.config);
    const game = this.#game;
    keeper.refresh();
    if (isRequired) return this.#open(keeper, keeper.gameToTakeUp());

    // A game that is given its first storage key moves to that key's list.
    const isFirstKey = keeper !== this.#keeper;
    if (isFirstKey) {
      game.forgetSaves();
      this.#keeper = keeper;
      keeper.welcome(game, this.#core.config);
    }
    if (game.hasUnsavedMove) return undefined;
    return this.#open(keeper, keeper.gameToTakeUp(isFirstKey ? undefined : game));
  }

  /** A game that is left by choice no longer opens by itself after a reload. */
  closing(isByChoice: boolean): void {
    const game = this.#game;
    const { deal } = this.#core;
    this.#keeper.putAway(game, isByChoice);
    const hasDealsPieces = game.live.driver.tape.setup.seed === deal;
    if (hasDealsPieces && !this.#keeper.maySetBest(game)) this.#helpedDeal = deal;
  }

  opened(): void {
    const { game: live, config } = this.#core;
    const entry = this.#entries.get(live);
    const keeper = (this.#keeper = this.#keeperFor(config));
    this.#game = new TrackedGame(live, entry);
    this.#game.hasHadHelp = live.driver.tape.setup.seed === this.#helpedDeal;
    // Saving the game that left may have pushed this one out of a full list.
    if (entry && !keeper.list.stored(entry.name)) keeper.list.write(entry);
    keeper.welcome(this.#game, config);
    if (entry) keeper.refresh();
  }

  /** A running game is saved soon. A stopped one is saved at once, so that it leaves no timer. */
  changed(): void {
    const { config, clock, game } = this.#core;
    this.#game.hasHadHelp ||= config.allowUndo;
    const canWait = this.#keeper.isStored && game.driver.isRunning;
    const hasNewClock = this.#saveTimer !== undefined && this.#saveTimer.clock !== clock;
    if (!canWait || hasNewClock) this.#save();
    if (!canWait || this.#saveTimer) return;
    const cancel = clock.after(SAVE_INTERVAL, () => {
      this.#save();
      this.#core.redraw();
    });
    this.#saveTimer = { clock, cancel };
  }

  /** Brings back the first kept game that is wanted, or else the Last Game. Returns whether it has. */
  restore(isWanted?: (entry: Entry) => boolean): boolean {
    const entry = isWanted ? this.games.find(isWanted) : lastGameOf(this.games);
    const game = this.#open(this.#keeper, entry);
    if (game) {
      this.#core.replaceGame(game, true);
    } else {
      // A damaged game has just left the list.
      this.#keeper.refresh();
      this.#core.redraw();
    }
    return game !== undefined;
  }

  forfeitBest(): void {
    // What was reached before the help still counts.
    this.#save();
    this.#keeper.noteHelp(this.#game);
    this.#save();
    this.#core.redraw();
  }

  /** Undefined if there is no entry, or if it turns out to be damaged. */
  #open(keeper: Keeper, entry?: Entry): LiveGame | undefined {
    if (!entry) return undefined;
    const game = keeper.list.open(entry, (body) => {
      const { recording, checkpoint }: Body = JSON.parse(body);
      return this.#core.open({
        recording,
        from: (clean) => positionOf(checkpoint, clean),
        reason: "restore",
      });
    });
    if (game) this.#entries.set(game, entry);
    return game ?? undefined;
  }

  #save(): void {
    this.#saveTimer?.cancel();
    this.#saveTimer = undefined;
    if (this.#keeper.isStored) this.#keeper.save(this.#game);
  }
}
