import { createActor } from "xstate";
import { type Clock, realClock } from "../machine/clock.ts";
import { type Cause, CoreDriver, type CoreDriverOptions } from "../machine/core-driver.ts";
import { type Action, isPlay } from "../machine/events.ts";
import type { Recording } from "../machine/recording.ts";
import { isOver, isPaused } from "../machine/state.ts";
import { randomName } from "../shared/text.ts";
import type { Config } from "./config/config.ts";
import { asksForAnother, restartsForTiming } from "./decision.ts";
import { type Emit, GameEvents } from "./events.ts";
import type { Core, Feature, Hooks, Screen } from "./feature.ts";
import { type GameSource, LiveGame } from "./live-game.ts";
import type { FeatureMembers } from "./members.ts";
import { createPresenceChart, type PresenceEvent, presenceOf } from "./presence.ts";
import { joinAdditions, type Scene } from "./scene.ts";

/** What the controller needs from the page around it. Tests give it one that has no DOM. */
export interface Page {
  readonly emit: Emit;
  /** Whether the keys still reach the game. It is asked before a timer locks a piece. */
  isAttended(): boolean;
  /** Called after each change, once the game has finished its step. */
  render(scene: Scene, cause?: Cause): void;
}

/**
 * Decides which game is on the board, and runs the presence chart beside it.
 * It passes each change on to the features and to the page. It uses no DOM.
 */
export class Controller implements Core {
  /** These three exist from the first `update` on. */
  config!: Config;
  game!: LiveGame;
  scene!: Scene;
  screen: Screen | null = null;
  clock: Clock = realClock;
  deal: string | null = null;
  readonly emit: Emit;
  readonly features: readonly Hooks[];
  readonly members: Partial<FeatureMembers>;
  readonly #page: Page;
  #events!: GameEvents;
  /** Set while the presence chart takes a step. Changes are published when the step is complete. */
  #presenceStep: { cause?: Cause } | null = null;

  readonly #presenceActor = createActor(
    createPresenceChart({
      actions: {
        pauseGame: () => this.game.driver.input("pause"),
        resumeGame: () => this.game.driver.input("resume", "player"),
        hideGame: () => this.#setVisible(false),
        showGame: () => this.#setVisible(true),
        removeScreen: () => this.#setScreen(null),
      },
      guards: {
        isInPlay: () => !!this.game && !isPaused(this.game.snapshot) && !isOver(this.game.snapshot),
        hasPlayer: () => this.game.hasPlayer,
      },
    }),
  ).start();
  presence = presenceOf(this.#presenceActor.getSnapshot());

  constructor(page: Page, features: readonly Feature[]) {
    this.#page = page;
    this.emit = page.emit;
    this.features = features.map((feature) => feature.attach(this));
    this.members = Object.assign({}, ...this.features.map(({ members }) => members));
  }

  /** Applies a config. It keeps the game, starts a new one, or opens one that a feature offers. */
  update(config: Config = this.config): void {
    const { config: before, game } = this;
    this.config = config;
    for (const message of config.errors)
      if (!before?.errors.includes(message)) this.reportError(message);

    const needsAnother = !game || asksForAnother(before, config);
    const [offered] = this.features.flatMap((feature) => feature.gameToOpen?.(needsAnother) ?? []);
    if (offered) this.#setGame(offered, false);
    else if (needsAnother) this.#setGame(this.#openNew(), false);
    // A paused game stays paused, because its player is in the settings.
    else if (restartsForTiming(before, config, game.isBegun))
      this.#setGame(this.#openNew(isPaused(game.snapshot)), false);

    if (before && config !== before) this.emit("config-change", () => null);
    this.#publish();
  }

  reset(): void {
    this.replaceGame(this.#openNew(), true);
  }

  /** Throws a `Refusal` for a bad recording, and then nothing changes. */
  load(recording: Recording | string): void {
    this.replaceGame(this.open({ recording, reason: "load" }), false);
  }

  open({ recording, reason, from }: GameSource, startsPaused = true): LiveGame {
    const visibility = this.presence.isVisible ? "show" : "hide";
    const options: CoreDriverOptions = {
      from,
      logic: this.config.logic,
      clock: this.clock,
      opening: startsPaused ? ["pause", visibility] : [visibility],
      onChange: this.#onGameChange,
      onError: ({ message }) => this.reportError(message),
      pauseBeforeLock: () => !this.#page.isAttended(),
    };
    for (const feature of this.features) Object.assign(options, feature.driverOptions?.());
    return new LiveGame(new CoreDriver(recording, options), reason);
  }

  replaceGame(game: LiveGame, isByChoice: boolean): void {
    this.#setGame(game, isByChoice);
    this.#publish();
  }

  /** Does an action, and returns whether it changed the game. */
  input(action: Action, by: "script" | "player" = "script"): boolean {
    const { isVisible, isAutoPaused } = this.presence;
    // A script can't start the time of a game that nobody can see.
    if (action === "show" && !isVisible) return false;
    if (action === "pause" || action === "resume")
      this.send({ type: action as "pause" | "resume" });
    else if (isAutoPaused && isPlay(action)) this.send({ type: "move" });
    return this.game.driver.input(action, by);
  }

  undo(): void {
    if (!this.config.allowUndo) return;
    this.closeScreen();
    this.send({ type: "move" });
    this.game.driver.undo();
  }

  /** Pauses, and asks the page to close whatever the game is in. */
  requestClose(): boolean {
    const hasPaused = this.input("pause");
    const outcome = this.game.driver.outcome("user-close");
    this.emit("close-request", () => outcome);
    this.redraw();
    return hasPaused;
  }

  openScreen(screen: Screen): void {
    this.#setScreen(screen);
    this.#stepPresence({ type: "openScreen" });
    // A machine of one's own may have ignored the pause.
    this.game.driver.setCovered(true);
    this.#setScreenClock(this.presence.isVisible);
    this.#publish();
  }

  closeScreen(): void {
    this.send({ type: "closeScreen" });
  }

  useClock(clock: Clock): void {
    this.clock = clock;
    if (!this.game) return;
    this.game.driver.useClock(clock);
    this.#setScreenClock(this.presence.isVisible);
    this.#publish();
  }

  reportError(message: string): void {
    this.emit("game-error", () => ({ message }));
  }

  /** Sends the presence chart an event, and publishes the change if there is one. */
  send(event: PresenceEvent): void {
    const before = this.presence;
    const cause = this.#stepPresence(event);
    if (this.game && this.presence !== before) this.#publish(cause);
  }

  /** Makes a new scene, and has the page draw it. */
  redraw(cause?: Cause): void {
    if (this.#presenceStep) return;
    const { config, presence, screen } = this;
    const { driver, snapshot, reason, isBegun, outline } = this.game;
    const shown = screen?.snapshot ?? snapshot;
    this.scene = {
      config,
      presence,
      shown,
      screen: screen?.info ?? null,
      own: snapshot,
      reason,
      isReady: driver.isReady,
      isRunning: driver.isRunning,
      isBegun,
      canUndo: config.allowUndo && driver.tape.canUndo,
      outline,
      isFull: driver.isFull,
      fault: driver.error?.message ?? null,
      ...joinAdditions(this.features.map((feature) => feature.additions?.(shown) ?? {})),
    };
    this.#page.render(this.scene, cause);
  }

  #openNew(staysPaused = false): LiveGame {
    const { setup, startPaused } = this.config;
    const seed = this.deal ?? randomName();
    const recording: Recording = { version: 1, setup: { seed, ...setup } };
    return this.open({ recording, reason: "new" }, staysPaused || startPaused);
  }

  #setGame(game: LiveGame, isByChoice: boolean): void {
    if (this.game) {
      for (const feature of this.features) feature.closing?.(isByChoice);
      this.game.driver.stop();
    }
    this.game = game;
    for (const feature of this.features) feature.opened?.();
    this.#events = new GameEvents(game.driver, game.reason, this.emit);
    this.#stepPresence({ type: "changeGame" });
  }

  #setScreen(screen: Screen | null): void {
    this.screen?.close();
    this.screen = screen;
    if (!screen) this.game.driver.setCovered(false);
  }

  #setScreenClock(isVisible: boolean): void {
    this.screen?.setClock?.(isVisible ? this.clock : null);
  }

  #setVisible(isVisible: boolean): void {
    this.#setScreenClock(isVisible);
    this.game?.driver.input(isVisible ? "show" : "hide");
  }

  /**
   * Sends the presence chart an event, and returns the cause if its actions changed the game.
   * Nothing is published meanwhile, because a page's listener would see a half-finished step.
   */
  #stepPresence(event: PresenceEvent): Cause | undefined {
    const actor = this.#presenceActor;
    const before = actor.getSnapshot();
    const outerStep = this.#presenceStep;
    const step = (this.#presenceStep = outerStep ?? {});
    actor.send(event);
    this.#presenceStep = outerStep;
    if (actor.getSnapshot() !== before) this.presence = presenceOf(actor.getSnapshot());
    return step.cause;
  }

  readonly #onGameChange = (cause: Cause): void => {
    this.game.noteChange(cause);
    if (cause === "unattended") this.#stepPresence({ type: "unattended" });
    if (cause === "undo") this.#events = new GameEvents(this.game.driver, "undo", this.emit);
    this.#publish(cause);
  };

  /** Passes a change on: to the page's listeners, to the features, and to the view. */
  #publish(cause?: Cause): void {
    if (this.#presenceStep) return void (this.#presenceStep.cause = cause);
    const isNewState = this.#events.reportState(cause);
    for (const feature of this.features) feature.changed?.();
    // Half of all inputs are key releases, such as "-left". Those need no redraw.
    if (isNewState || !cause?.startsWith("-")) this.redraw(cause);
  }
}
