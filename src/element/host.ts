import { transition } from "xstate";
import type { Cell } from "../engine/kicks.ts";
import { type Clock, realClock } from "../machine/clock.ts";
import type { Cause, DriverOptions } from "../machine/driver.ts";
import { type Action, isPlay } from "../machine/events.ts";
import type { CleanRecording, Recording } from "../machine/recording.ts";
import type { GameActor } from "../machine/replay.ts";
import {
  type CloseReason,
  isOver,
  isPaused,
  type Outcome,
  type Snapshot,
} from "../machine/state.ts";
import type { Items } from "../shared/store.ts";
import type { Config } from "./config/config.ts";
import { type Emit, Reporter } from "./events.ts";
import { GameSlot } from "./game-slot.ts";
import { type Effect, NOBODY, type Presence, presenceChart, type Report } from "./presence.ts";
import { type Scene, sceneOf } from "./scene.ts";
import type { Session } from "./session.ts";
import { type Entry, lastGameOf } from "./storage/entry.ts";
import { createKeepers } from "./storage/keepers.ts";
import { Ticker } from "./ticker.ts";
import { ReplayViewing, Viewing } from "./viewing.ts";
import type { WatchOptions } from "./watch-options.ts";

/** A running game is saved at most this often, in ms. */
const SAVE_INTERVAL = 2000;

/** What the host needs of the page around it. Tests give it one with no DOM. */
export interface Page {
  readonly storage: () => Items;
  /** A browser doesn't always say when focus is lost, so this is asked before a timer's lock. */
  hasFocus(): boolean;
  readonly emit: Emit;
  /** Called after each change, when the game is at rest. */
  show(scene: Scene, cause?: Cause): void;
}

/** Owns the game and the presence chart, and passes each change on to storage and to the page. */
export class GameHost {
  /** As of the last change. It exists from the first `update` on. */
  scene!: Scene;
  clock: Clock = realClock;
  readonly #page: Page;
  readonly #slot: GameSlot;
  readonly #ticker = new Ticker();
  #presence: Presence = NOBODY;
  #reporter!: Reporter;
  #cancelSave?: () => void;

  constructor(page: Page) {
    this.#page = page;
    this.#slot = new GameSlot({
      keeperFor: createKeepers(page.storage, (message) => this.#complain(message)),
      driverOptions: (startsPaused) => this.#driverOptions(startsPaused),
      onNewGame: () => {
        this.#reporter = new Reporter(this.#session.driver, this.#session.reason, page.emit);
        this.#send({ type: "changeGame" });
      },
    });
  }

  /** Undefined before the first `update`. */
  get config(): Config {
    return this.#slot.config;
  }

  get snapshot(): Snapshot {
    return this.#session.snapshot;
  }

  get recording(): CleanRecording {
    return this.#session.driver.recording;
  }

  get actor(): GameActor {
    return this.#session.driver.actor;
  }

  get deal(): string | null {
    return this.#slot.deal;
  }

  set deal(seed: string | null) {
    this.#slot.deal = seed;
  }

  get presence(): Presence["value"] {
    return this.#presence.value;
  }

  /** The replay that is on the board, if any. */
  get replay(): ReplayViewing | null {
    const { viewing } = this.#presence.context;
    return viewing instanceof ReplayViewing ? viewing : null;
  }

  /** The other kept games as storage has them now, latest first. */
  get games(): readonly Entry[] {
    const { keeper, session } = this.#slot;
    keeper.refresh();
    return keeper.othersThan(session);
  }

  get #session(): Session {
    return this.#slot.session;
  }

  outcome(closeReason: CloseReason): Outcome {
    return this.#session.driver.outcome(closeReason);
  }

  /** Takes in what is asked for, and what other tabs have stored. */
  update(now: Config = this.config): void {
    const before: Config | undefined = this.config;
    for (const message of now.errors)
      if (!before?.errors.includes(message)) this.#complain(message);
    this.#slot.update(now);
    if (before && now !== before) this.#page.emit("config-change", () => null);
    this.#changed();
  }

  reset(): void {
    this.#slot.reset();
    this.#changed();
  }

  load(recording: Recording | string): void {
    this.#slot.load(recording);
    this.#changed();
  }

  /** Brings back the first kept game that is wanted, or else the Last Game. Returns whether it has. */
  restore(isWanted?: (entry: Entry) => boolean): boolean {
    const entry = isWanted ? this.games.find(isWanted) : lastGameOf(this.games);
    const hasRestored = entry !== undefined && this.#slot.restore(entry);
    this.#slot.keeper.refresh();
    this.#changed();
    return hasRestored;
  }

  /** Does an action, and returns whether it changed the game. */
  input(action: Action, by: "script" | "player" = "script"): boolean {
    const { wait, sight } = this.presence;
    // A script can't start the time of a game that nobody can see.
    if (action === "show" && sight === "hidden") return false;
    if (action === "pause" || action === "resume")
      this.#send({ type: action as "pause" | "resume" });
    else if (wait === "waiting" && isPlay(action)) this.#send({ type: "move" });
    const { driver } = this.#session;
    return by === "player" ? driver.playerInput(action) : driver.input(action);
  }

  undo(): void {
    if (!this.config.allowUndo) return;
    this.#send({ type: "back" });
    this.#send({ type: "move" });
    if (!this.#session.driver.undo()) this.#changed();
  }

  /** Pauses, and asks the page to close whatever the game is in. */
  requestClose(): boolean {
    const hasPaused = this.input("pause");
    const outcome = this.outcome("user-close");
    this.#page.emit("close-request", () => outcome);
    this.#changed();
    return hasPaused;
  }

  setOutline(cells: readonly Cell[] | null): void {
    this.#session.outline = cells;
    this.#changed();
  }

  forfeitBest(): void {
    this.save();
    this.#slot.keeper.noteHelp(this.#session);
    this.save();
    this.#changed();
  }

  /** Plays a recording in the game's place. Throws a `Refusal` for a bad one. */
  watch(recording: Recording | string, options: WatchOptions = {}): Promise<void> {
    const viewing = new ReplayViewing(recording, options, this.config.machine, (mustGo) =>
      mustGo ? this.report({ type: "back" }) : this.#show(),
    );
    this.report({ type: "watch", viewing });
    return viewing.ended;
  }

  /** Shows a still moment in the game's place. */
  preview(snapshot: Snapshot): Promise<void> {
    const isInPast = this.presence.screen === "past";
    const viewing = isInPast ? this.#presence.context.viewing! : new Viewing();
    viewing.snapshot = snapshot;
    if (isInPast) this.#show();
    else this.report({ type: "preview", viewing });
    return viewing.ended;
  }

  /** Tells the presence chart what has happened, and shows what follows. */
  report(report: Report): void {
    if (this.#send(report) && this.#session) this.#changed();
  }

  useClock(clock: Clock): void {
    this.clock = clock;
    if (!this.#session) return;
    this.save();
    this.#session.driver.useClock(clock);
    this.#runReplay();
    this.#changed();
  }

  /** Keeps a clock on show counting, in steps of this many ms. Null is for no clock. */
  tickEvery(step: number | null): void {
    this.#ticker.follow(this.#session.driver, this.clock, step);
  }

  /** Saves now whatever is waiting to be saved. */
  save(): void {
    const { keeper, session } = this.#slot;
    this.#cancelSave?.();
    this.#cancelSave = undefined;
    if (keeper.isStored) keeper.save(session);
  }

  /**
   * Takes a step of the presence chart, and returns whether there was one. It has no actor, so that
   * the step is complete before any effect, and a page's listener may cause the next one at once.
   */
  #send(report: Report): boolean {
    const before = this.#presence;
    const session: Session | undefined = this.#session;
    const isInPlay =
      session !== undefined && !isPaused(session.snapshot) && !isOver(session.snapshot);
    const event = { ...report, isInPlay, isBegun: session?.isBegun ?? false };
    const [after, effects] = transition(presenceChart, before, event);
    this.#presence = after;
    if (session) for (const { type } of effects) this.#perform(type as Effect, before);
    return after !== before;
  }

  #perform(effect: Effect, before: Presence): unknown {
    switch (effect) {
      case "pauseGame":
        return this.#session.driver.input("pause");
      case "resumeGame":
        return this.#session.driver.playerInput("resume");
      case "followSight":
        this.#runReplay();
        return this.#session.driver.input(this.#sightAction());
      case "startViewing":
        return this.#runReplay();
      case "endViewing":
        return before.context.viewing!.end();
      default:
        return effect satisfies never;
    }
  }

  #sightAction(): Action {
    return this.presence.sight === "shown" ? "show" : "hide";
  }

  #runReplay(): void {
    this.replay?.run(this.presence.sight === "shown" ? this.clock : null);
  }

  #driverOptions(startsPaused: boolean): DriverOptions {
    return {
      machine: this.config.machine,
      clock: this.clock,
      opening: startsPaused ? ["pause", this.#sightAction()] : [this.#sightAction()],
      onChange: (cause) => this.#changed(cause),
      onError: ({ message }) => this.#complain(message),
      pauseBeforeLock: () => this.presence.attention !== "present" || !this.#page.hasFocus(),
    };
  }

  #complain(message: string): void {
    this.#page.emit("game-error", () => ({ message }));
  }

  #changed(cause?: Cause): void {
    const session = this.#session;
    if (cause === "unattended") this.#send({ type: "unattended" });
    if (cause === "undo") {
      this.#reporter = new Reporter(session.driver, "undo", this.#page.emit);
      this.#ticker.stop();
    }
    if (this.config.allowUndo) session.isRanked = false;
    const isNews = this.#reporter.settle(cause);
    this.#saveInTime();
    // Letting go of a key is half of all input, and leaves nothing new to show.
    if (isNews || !cause?.startsWith("-")) this.#show(cause);
  }

  #show(cause?: Cause): void {
    this.scene = sceneOf(this.#slot, this.#presence);
    this.#page.show(this.scene, cause);
  }

  /** A game that has stopped is saved at once, so that it leaves no timer behind. */
  #saveInTime(): void {
    if (!this.#slot.keeper.isStored || !this.#session.driver.isRunning) return this.save();
    this.#cancelSave ??= this.clock.after(SAVE_INTERVAL, () => {
      this.save();
      this.#show();
    });
  }
}
