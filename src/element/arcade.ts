import { Refusal } from "../shared/validation.ts";
import type { Action } from "../machine/events.ts";
import type { Recording } from "../machine/recording.ts";
import { isPlaying, type Snapshot } from "../machine/state.ts";
import { challengeOf } from "./config.ts";
import type { Requests } from "./controls.ts";
import { Outbox, type StartReason } from "./events.ts";
import { hasFocus } from "./focus.ts";
import type { Command } from "./keys.ts";
import { type Overrides, type Preferences, readPreferences } from "./preferences.ts";
import { Saves } from "./saves.ts";
import { Session, type Surroundings } from "./session.ts";
import { news, readout, situation } from "./speech.ts";
import type { View } from "./view.ts";

/** Decides which game an element is playing, and passes each change on to the view, the saves and the page. */
export class Arcade implements Requests, Surroundings {
  readonly outbox: Outbox;
  readonly overrides: Overrides = {};
  isHidden = true;
  readonly #host: Element;
  readonly #view: View;
  #preferences?: Preferences;
  #isStale = true;
  #session?: Session;
  #saves?: Saves;
  #preview: Snapshot | null = null;
  /** The last snapshot that a screen reader was brought up to, in this game. */
  #spoken?: Snapshot;

  constructor(host: Element, view: View) {
    this.#host = host;
    this.#view = view;
    this.outbox = new Outbox(host);
  }

  /** Attributes that are set together start one game, not one each: they are read on the next use, or in a microtask. */
  invalidate(): void {
    this.#isStale = true;
    if (this.#session) queueMicrotask(() => this.preferences());
  }

  preferences(): Preferences {
    if (this.#isStale) this.#readPreferences();
    return this.#preferences!;
  }

  /** The game now. The first call opens one. */
  session(): Session {
    this.preferences();
    if (!this.#session) this.#open();
    return this.#session!;
  }

  reset(): void {
    this.preferences();
    this.#saves?.flush(true);
    this.#startNew();
  }

  load(recording: Recording | string): void {
    this.preferences();
    this.#saves?.flush();
    this.#start(recording, "load", false);
  }

  undo(): void {
    if (this.preferences().config.allowUndo) this.session().driver.undo();
  }

  requestClose(): void {
    this.session().input("pause");
    const outcome = this.session().outcome("user-close");
    this.outbox.add("close-request", () => outcome);
    this.outbox.send();
  }

  read(command: Command): void {
    this.#view.say(readout(command, this.session().snapshot, this.preferences()));
  }

  preview(snapshot: Snapshot | null): void {
    if (snapshot && !snapshot.context?.game)
      throw new Refusal("snapshot", snapshot, "a snapshot of the game's actor, or null");
    this.session();
    this.#preview = snapshot;
    this.#draw();
  }

  setHidden(isHidden: boolean): void {
    if (isHidden === this.isHidden) return;
    this.isHidden = isHidden;
    this.#session?.input(isHidden ? "hide" : "show");
  }

  hasFocus(): boolean {
    return hasFocus(this.#host);
  }

  gainFocus(): void {
    this.#spoken = undefined;
    this.session().gainFocus();
    this.#speak();
  }

  onChange(action?: Action): void {
    const session = this.#session!;
    if (this.#preferences!.config.allowUndo) session.isRanked = false;
    if (isPlaying(session.snapshot)) this.#preview = null;
    this.#saves?.update(session);
    this.#draw();
    this.#speak(action);
    this.outbox.send();
  }

  #draw(): void {
    this.#view.draw(this.#session!.snapshot, this.#preferences!, this.#saves?.best, this.#preview);
  }

  #speak(action?: Action): void {
    const [before, after] = [this.#spoken, this.#session!.snapshot];
    const { strings } = this.#preferences!;
    const isSameGame =
      before?.context.gameId === after.context.gameId &&
      before.context.game.table.spawned <= after.context.game.table.spawned;
    const text = isSameGame ? news(before, after, action, strings) : situation(after, strings);
    this.#spoken = after;
    if (text && this.hasFocus()) this.#view.say(text);
  }

  #report(message: string): void {
    this.outbox.add("game-error", () => ({ message }));
  }

  #readPreferences(): void {
    const previous = this.#preferences;
    const {
      config: { setup, storageKey },
      errors,
    } = (this.#preferences = readPreferences(this.#host, this.overrides, previous));
    this.#isStale = false;
    for (const message of errors) if (!previous?.errors.includes(message)) this.#report(message);

    const isNewChallenge = !previous || challengeOf(setup) !== challengeOf(previous.config.setup);
    const isNewStore = isNewChallenge || storageKey !== previous.config.storageKey;
    if (isNewStore) {
      this.#saves?.flush();
      this.#saves = storageKey
        ? new Saves(storageKey, setup, (message) => this.#onStorageFault(message))
        : undefined;
    }
    if (!this.#session) return;
    const isUnplayed = this.#session.moves === 0;
    if (isNewChallenge) this.#open();
    else if (isUnplayed && isNewStore && this.#restore()) return;
    else if (isUnplayed && JSON.stringify(setup) !== JSON.stringify(previous.config.setup))
      this.reset();
    else this.onChange();
  }

  /** A fault may come from the timer that saves, when no change is about to send it. */
  #onStorageFault(message: string): void {
    this.#report(message);
    queueMicrotask(() => this.outbox.send());
  }

  #open(): void {
    if (!this.#restore()) this.#startNew();
  }

  #restore(): boolean {
    const saved = this.#saves?.restore();
    if (saved) this.#start(saved.recording, "restore", saved.isRanked);
    return saved !== undefined;
  }

  #startNew(): void {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
    this.#start({ version: 1, setup: { seed, ...this.#preferences!.config.setup } }, "new", true);
  }

  /** The old game is stopped only once the new one is known to be good. */
  #start(recording: Recording | string, reason: StartReason, isRanked: boolean): void {
    const session = new Session(
      recording,
      reason,
      reason !== "new" || this.#preferences!.config.startPaused,
      this,
    );
    session.isRanked = isRanked;
    this.#session?.stop();
    this.#session = session;
    this.#preview = null;
    this.onChange();
  }
}
