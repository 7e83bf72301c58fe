import { type Clock, realClock } from "../machine/clock.ts";
import type { Cause } from "../machine/driver.ts";
import type { Action } from "../machine/events.ts";
import type { Recording } from "../machine/recording.ts";
import { isOver, isPaused, type Snapshot } from "../machine/state.ts";
import { type Items, Store } from "../shared/store.ts";
import type { Config } from "./config/config.ts";
import { decide, isForeign, isNewSetup, mustGo } from "./decision.ts";
import { type Emit, Reporter } from "./events.ts";
import type { Scene } from "./scene.ts";
import { PastMoment, ReplayScreening, type Screening, type WatchOptions } from "./screening.ts";
import { type Opening, Session } from "./session.ts";
import { Keeper } from "./storage/keeper.ts";
import { type KeptGame, LOCKS_WORTH_KEEPING } from "./storage/kept.ts";

/** A running game is saved at most this often, in ms. */
const SAVE_INTERVAL = 2000;

/** What the host needs of the page around it. Tests give it one with no DOM. */
export interface Page {
  storage(): Items;
  hasFocus(): boolean;
  readonly emit: Emit;
  /** Called after each change, when the game is at rest. */
  show(scene: Scene, cause?: Cause): void;
}

/** The one owner of the game. Nothing else decides which game is on the board. */
export class GameHost {
  /** These two exist from the first `update` on. */
  config!: Config;
  session!: Session;
  /** What the board shows in place of the game. */
  screening: Screening | null = null;
  clock: Clock = realClock;
  readonly #page: Page;
  readonly #keeper: Keeper;
  #reporter!: Reporter;
  #isHidden = true;
  #cancelSave?: () => void;

  constructor(page: Page) {
    this.#page = page;
    const report = (message: string): void => page.emit("game-error", () => ({ message }));
    this.#keeper = new Keeper(new Store(page.storage, report));
  }

  get scene(): Scene {
    const { config, session, screening } = this;
    const { driver, snapshot } = session;
    const isEarly = session.newLocks < LOCKS_WORTH_KEEPING;
    return {
      config,
      shown: screening?.snapshot ?? snapshot,
      watching: screening?.kind ?? null,
      replay: null,
      attention: "away",
      hands: "unknown",
      reason: session.reason,
      games: [],
      fault: null,
      own: snapshot,
      isReady: driver.isReady,
      isRunning: driver.isRunning,
      isBegun: session.isBegun,
      canUndo: config.allowUndo && driver.tape.canUndo,
      offersLastGame: this.#keeper.aside !== null && (isEarly || isOver(snapshot)),
      best: this.#keeper.bestFor(session),
      outline: session.outline,
      warning: driver.isFull ? "recordingFull" : this.#keeper.isFailing ? "notSaved" : null,
    };
  }

  /** Takes in what is asked for and what is stored, and keeps, restarts or restores the game. */
  update(now: Config = this.config): void {
    const { config: before, session: old } = this;
    for (const message of now.errors) {
      if (!before?.errors.includes(message)) this.#page.emit("game-error", () => ({ message }));
    }
    const hasNewShelf = !old || isNewSetup(before, now) || before.storageKey !== now.storageKey;
    if (old && hasNewShelf) this.#leaveShelf(now);
    if (hasNewShelf) this.#keeper.useShelf(now);
    this.config = now;

    const stored = this.#keeper.unseenGame();
    const decision = decide({ before, now, game: old, hasUnseenGame: stored !== null });
    if (decision === "restore") this.#takeUp(stored!);
    // A game that only gets new timing stays paused, as the player is in the settings.
    if (decision === "restart") this.#startNew(!hasNewShelf && isPaused(old.snapshot));
    if (decision === "keep" && hasNewShelf) this.#keeper.rank(old, now);

    const isOustedByTab = decision === "restore" && old && !mustGo(before, now, old);
    if (isOustedByTab) this.#keeper.noteOusted(old, this.session);
    if (hasNewShelf || !this.#keeper.aside) this.#keeper.findAside(this.session);
    this.changed();
  }

  /** Starts a new game. */
  reset(): void {
    this.save();
    this.#keeper.giveUp(this.session);
    this.#startNew(false);
    this.changed();
  }

  /** Goes to the end of a recording. Throws a `Refusal` for a bad one, and then nothing changes. */
  load(recording: Recording | string): void {
    const loaded = this.#open(
      { recording, reason: "load", isRanked: false, isPlayed: false },
      true,
    );
    this.save();
    this.#keeper.setAside(this.session);
    this.#putOnBoard(loaded);
    this.changed();
  }

  /** Swaps the game with the one that was set aside. Returns whether there was one. */
  restore(): boolean {
    const { aside } = this.#keeper;
    if (!aside) return false;
    this.save();
    const old = this.session;
    this.#putOnBoard(this.#open({ ...aside, reason: "restore" }, true));
    this.#keeper.swap(this.session, old);
    this.changed();
    return true;
  }

  /** Does a script's action, and returns whether it changed the game. */
  input(action: Action): boolean {
    // A script can't start the time of a game that nobody can see.
    if (action === "show" && this.#isHidden) return false;
    return this.session.driver.input(action);
  }

  undo(): void {
    if (this.config.allowUndo) this.session.driver.undo();
  }

  /** Pauses, and asks the page to close whatever the game is in. */
  requestClose(): boolean {
    const hasPaused = this.input("pause");
    const outcome = this.session.outcome("user-close");
    this.#page.emit("close-request", () => outcome);
    this.changed();
    return hasPaused;
  }

  /** Plays a recording in the game's place. Throws a `Refusal` for a bad one. */
  watch(recording: Recording | string, options: WatchOptions = {}): Promise<void> {
    const show = (hasEnded: boolean): void =>
      hasEnded ? this.screen(null) : this.#page.show(this.scene);
    const replay = new ReplayScreening(recording, options, show);
    this.screen(replay);
    return replay.ended;
  }

  /** Shows a still moment in the game's place. */
  preview(snapshot: Snapshot): Promise<void> {
    const past = this.screening instanceof PastMoment ? this.screening : new PastMoment(snapshot);
    past.snapshot = snapshot;
    if (past === this.screening) this.#page.show(this.scene);
    else this.screen(past);
    return past.ended;
  }

  /** Pauses the game and shows this in its place. Null shows the game again. */
  screen(screening: Screening | null): void {
    if (screening) this.input("pause");
    this.#endScreening();
    this.screening = screening;
    screening?.run(this.#isHidden ? null : this.clock);
    this.changed();
  }

  setHidden(isHidden: boolean): void {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    if (!this.session) return;
    if (!isHidden) this.update();
    this.screening?.run(isHidden ? null : this.clock);
    this.input(isHidden ? "hide" : "show");
  }

  /** Takes up another tab's game, and ends the pause that the lack of focus began, but no other. */
  gainFocus(): void {
    this.update();
    if (this.session.driver.isPausedBeforeLock) this.input("resume");
  }

  useClock(clock: Clock): void {
    this.clock = clock;
    if (!this.session) return;
    this.save();
    this.session.driver.useClock(clock);
    this.screening?.run(this.#isHidden ? null : clock);
    this.changed();
  }

  /** Saves now whatever is waiting to be saved. */
  save(): void {
    this.#cancelSave?.();
    this.#cancelSave = undefined;
    this.#keeper.save(this.session);
  }

  /** Passes a change on to storage and to the page. */
  changed(cause?: Cause): void {
    const { session, config } = this;
    if (cause === "undo") this.#reporter = new Reporter(session.driver, "undo", this.#page.emit);
    if (config.allowUndo) session.isRanked = false;
    session.key = config.storageKey ?? session.key;
    const isBackInPlay = !isPaused(session.snapshot) && !isOver(session.snapshot);
    if (isBackInPlay || cause === "undo") this.#endScreening();
    const isNews = this.#reporter.settle(cause);
    this.#saveInTime();
    // Letting go of a key is half of all input, and leaves nothing new to show.
    if (isNews || !cause?.startsWith("-")) this.#page.show(this.scene, cause);
  }

  /** A game that has stopped is saved at once, so that it leaves no timer behind. */
  #saveInTime(): void {
    if (this.config.storageKey === null) return;
    if (!this.session.driver.isRunning) return this.save();
    this.#cancelSave ??= this.clock.after(SAVE_INTERVAL, () => {
      this.save();
      this.#page.show(this.scene);
    });
  }

  /** Saves the game on its own shelf, before a change of key or setup. */
  #leaveShelf(now: Config): void {
    this.save();
    if (isForeign(this.session, now)) this.#keeper.aside = null;
    else if (isNewSetup(this.config, now)) this.#keeper.carryAside(this.session);
  }

  #takeUp(stored: KeptGame): void {
    this.#putOnBoard(this.#open({ ...stored, reason: "restore" }, true));
    this.#keeper.takeUp(this.session);
  }

  #startNew(staysPaused: boolean): void {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
    const recording: Recording = { version: 1, setup: { seed, ...this.config.setup } };
    const opening: Opening = { recording, reason: "new", isRanked: true, isPlayed: false };
    this.#putOnBoard(this.#open(opening, staysPaused || this.config.startPaused));
  }

  #open(opening: Opening, startsPaused: boolean): Session {
    const sight = this.#isHidden ? "hide" : "show";
    return new Session(opening, {
      clock: this.clock,
      opening: startsPaused ? ["pause", sight] : [sight],
      onChange: (cause) => this.changed(cause),
      pauseBeforeLock: () => !this.#page.hasFocus(),
    });
  }

  #putOnBoard(session: Session): void {
    this.session?.driver.stop();
    this.#endScreening();
    this.session = session;
    this.#keeper.rank(session, this.config);
    this.#reporter = new Reporter(session.driver, session.reason, this.#page.emit);
  }

  #endScreening(): void {
    this.screening?.end();
    this.screening = null;
  }
}
