import type { DriverOptions } from "../machine/driver.ts";
import type { Recording } from "../machine/recording.ts";
import { isPaused } from "../machine/state.ts";
import { randomName } from "../shared/text.ts";
import type { Config } from "./config/config.ts";
import { asksForAnother, decide } from "./decision.ts";
import { type Opening, Session } from "./session.ts";
import type { Body, Entry } from "./storage/entry.ts";
import type { Keeper } from "./storage/keeper.ts";

/** What the slot needs of its host. */
interface Host {
  keeperFor(config: Config): Keeper;
  driverOptions(startsPaused: boolean): DriverOptions;
  /** Called when another game has come onto the board. */
  onNewGame(): void;
}

/** The place of the one game on the board. Nothing else decides which game that is. */
export class GameSlot {
  /** These three exist from the first `update` on. */
  config!: Config;
  session!: Session;
  keeper!: Keeper;
  /** The seed of each new game, where the page names none. */
  deal: string | null = null;
  /** The last such seed that someone has had help with. */
  #helpedDeal?: string;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Takes in what is asked for and what is stored, and keeps, restarts or restores the game. */
  update(now: Config): void {
    const { config: before, session: game, keeper: oldKeeper } = this;
    const isAnother = !game || asksForAnother(before, now);
    const keeper = this.#host.keeperFor(now);
    if (game && isAnother) oldKeeper.putAway(game, false);
    // A game that is given its first storage key goes into that key's list.
    else if (game && keeper !== oldKeeper) game.forgetSaves();
    this.config = now;
    this.keeper = keeper;
    keeper.refresh();

    const stored = keeper.gameToTakeUp(isAnother || keeper !== oldKeeper ? undefined : game);
    const situation = { before, now, game, hasStoredGame: stored !== undefined };
    const restored = decide(situation) === "restore" && this.#reopen(stored!);
    // The stored game may have turned out to be damaged.
    const decision = restored ? "restore" : decide({ ...situation, hasStoredGame: false });
    if (decision !== "keep" && !isAnother) keeper.putAway(game, false);

    if (restored) this.#put(restored);
    // A game that only gets new timing stays paused, as the player is in the settings.
    else if (decision === "restart")
      this.#put(this.#openNew(!isAnother && isPaused(game.snapshot)));
    else if (keeper !== oldKeeper) keeper.welcome(game, now);
  }

  reset(): void {
    this.keeper.putAway(this.session, true);
    this.#put(this.#openNew(false));
  }

  /** Throws a `Refusal` for a bad recording, and then nothing changes. */
  load(recording: Recording | string): void {
    const loaded = this.#open({ recording, reason: "load" }, true);
    // Until someone plays on in the loaded game, a reload brings back their own.
    this.keeper.putAway(this.session, false);
    this.#put(loaded);
  }

  /** Brings back a kept game, and returns whether it could be opened. */
  restore(entry: Entry): boolean {
    const restored = this.#reopen(entry);
    if (!restored) return false;
    this.keeper.putAway(this.session, true);
    // Saving the game that leaves may have pushed this one out of a full list.
    if (!this.keeper.list.stored(entry.name)) this.keeper.list.write(entry);
    this.#put(restored);
    return true;
  }

  #reopen(entry: Entry): Session | null {
    return this.keeper.list.open(entry, (body) => {
      const { recording, checkpoint }: Body = JSON.parse(body);
      return this.#open({ recording, checkpoint, entry, reason: "restore" }, true);
    });
  }

  #openNew(staysPaused: boolean): Session {
    const { setup, startPaused } = this.config;
    const recording: Recording = {
      version: 1,
      setup: { seed: this.deal ?? randomName(), ...setup },
    };
    return this.#open({ recording, reason: "new" }, staysPaused || startPaused);
  }

  #open(opening: Opening, startsPaused: boolean): Session {
    return new Session(opening, this.#host.driverOptions(startsPaused));
  }

  #put(session: Session): void {
    const old: Session | undefined = this.session;
    old?.driver.stop();
    if (old?.isRanked === false && old.setup.seed === this.deal) this.#helpedDeal = this.deal;
    if (session.setup.seed === this.#helpedDeal) session.isRanked = false;
    this.session = session;
    this.keeper.welcome(session, this.config);
    this.#host.onNewGame();
  }
}
