import { isChallenge, lockedCount } from "../engine/game.ts";
import { MAX_INPUTS } from "../shared/limits.ts";
import { parseOrThrow } from "../shared/validation.ts";
import { type Clock, realClock } from "./clock.ts";
import { type Action, eventFor, isPlay } from "./events.ts";
import { wouldLockOrEnd } from "./foresight.ts";
import { Recorder } from "./recorder.ts";
import { actionSchema, cleanRecording, MAX_TIME, type Recording } from "./recording.ts";
import { isHidden, isPaused, isPlaying, isSameMoment, type Snapshot } from "./state.ts";

/** A wake-up later than this is a stall, and the time is dropped instead of being caught up. */
const LONGEST_CATCH_UP = 250;
/** A player's hard drop this soon after a timer's lock was meant for the piece that locked. */
const LATE_DROP = 100;

/** What brought a change about: an input, an undo, a timer that came due, or time alone. */
export type Cause = Action | "undo" | "timer" | "time";

export interface DriverOptions {
  readonly clock?: Clock;
  /** Done at the recording's end, before any time passes: `["pause"]` opens a game paused. */
  readonly opening?: readonly Action[];
  /** Called once after each input, undo or wake-up, when the game is at rest again. */
  readonly onChange?: (cause: Cause) => void;
  /** While this returns true, the game pauses rather than let a timer lock a piece or end it. */
  readonly pauseBeforeLock?: () => boolean;
}

/** Whether an action starts the time of a challenge. */
const startsTime = (action: Action): boolean => isPlay(action) || action === "resume";

/**
 * Plays a game in real time and records it.
 * It has one timeout, for the earliest deadline, and none while time stands still.
 */
export class Driver {
  readonly tape: Recorder;
  /** Whether this is a challenge whose time waits for the first move. */
  isReady: boolean;
  /** Whether the game is in a pause that `pauseBeforeLock` asked for. */
  isPausedBeforeLock = false;
  readonly #options: DriverOptions;
  #clock: Clock;
  /** The clock's reading for the change in hand. It is read once, so all of a change agrees. */
  #reading = 0;
  /** The clock's reading at the recording's time 0. It slides forward over pauses and stalls. */
  #origin = 0;
  #alarm: { readonly reading: number; readonly cancel: () => void } | null = null;
  /** The recording's time when a timer last locked a piece. */
  #timerLockTime = -Infinity;
  #isBusy = false;
  #isStopped = false;

  /** Goes on from the end of a recording, which may be just a setup. Throws for a bad one. */
  constructor(recording: Recording | string, options: DriverOptions = {}) {
    this.tape = new Recorder(cleanRecording(recording));
    this.#options = options;
    this.#clock = options.clock ?? realClock;
    this.isReady = this.#isUnstartedChallenge();
    for (const action of options.opening ?? []) this.#record(action);
    this.useClock(this.#clock);
  }

  get snapshot(): Snapshot {
    return this.tape.replay.snapshot;
  }

  /** Whether game time is passing. */
  get isRunning(): boolean {
    return isPlaying(this.snapshot) && !this.isReady && !this.isFull && !this.#isStopped;
  }

  /** Whether the recording has all the inputs that one may have. The game then stands still. */
  get isFull(): boolean {
    return this.tape.inputs.length >= MAX_INPUTS;
  }

  /** Does an action now, and returns whether it changed the game. Throws for an unknown one. */
  input(action: Action): boolean {
    return this.#input(action, false);
  }

  /** The same for a person's hands, whose hard drop is ignored if it comes just too late. */
  playerInput(action: Action): boolean {
    return this.#input(action, true);
  }

  /** Takes back the last piece, with a new actor. A paused or hidden game stays so. */
  undo(): boolean {
    if (!this.tape.canUndo) return false;
    return this.#change("undo", () => {
      const before = this.snapshot;
      this.tape.undo();
      this.isReady = this.#isUnstartedChallenge();
      this.#timerLockTime = -Infinity;
      if (isPaused(before)) this.tape.record("pause");
      if (isHidden(before)) this.tape.record("hide");
      this.#origin = this.#reading - this.tape.replay.time;
      return true;
    });
  }

  /** Brings game time up to a moment that someone else set an alarm for, such as a display. */
  passTimeTo(elapsed: number): void {
    this.#change("time", () => {
      const due = elapsed + this.tape.replay.idle;
      this.#dropStall(Math.min(due, this.#deadline()));
      this.tape.replay.wait(this.#catchUp());
      return false;
    });
  }

  /** Goes on by another clock, from the last event. */
  useClock(clock: Clock): void {
    this.#cancelAlarm();
    this.#clock = clock;
    this.#reading = clock.now();
    this.#origin = this.#reading - this.tape.replay.time;
    this.#setAlarm();
  }

  /** Cancels the timeout for good. */
  stop(): void {
    this.#isStopped = true;
    this.#cancelAlarm();
  }

  #isUnstartedChallenge(): boolean {
    const { game, now } = this.snapshot.context;
    const hasStarted = now > 0 || this.tape.inputs.some(([, action]) => startsTime(action));
    return isChallenge(game.settings.setup) && game.active !== null && !hasStarted;
  }

  #input(given: Action, isByPlayer: boolean): boolean {
    const action = parseOrThrow(actionSchema, given, "action") === "close" ? "pause" : given;
    return this.#change(action, () => {
      const time = this.#catchUp();
      const { snapshot: before, isReady: wasReady } = this;
      const hasLockDelay = before.context.game.settings.rules.lockDelay !== null;
      const isLate = hasLockDelay && time - this.#timerLockTime <= LATE_DROP;
      if (isByPlayer && action === "hardDrop" && isLate) return false;
      this.#record(action, time);
      return (
        !isSameMoment(before, this.snapshot) || (wasReady && action === "resume" && !this.isReady)
      );
    });
  }

  /** Records an action, unless it does nothing: a paused game would fill up with keys. */
  #record(action: Action, time?: number): void {
    if (this.isFull) return;
    const { snapshot } = this;
    const isOnBoard = isPlaying(snapshot) && action !== "show" && action !== "resume";
    if (action === "pause" || action === "resume") this.isPausedBeforeLock = false;
    if (action === "resume" || (isOnBoard && startsTime(action))) this.isReady = false;
    // The last input that there is room for is a pause, so that the recording opens again.
    const isLast = this.tape.inputs.length === MAX_INPUTS - 1;
    if (isOnBoard || snapshot.can(eventFor(action, 0)))
      this.tape.record(isLast ? "pause" : action, time);
    else this.tape.replay.wait(time);
  }

  /** Runs an operation, sets the next timeout, and tells the owner. */
  #change(cause: Cause, operation: () => boolean): boolean {
    if (this.#isStopped) return false;
    // An observer of the actor may call back in while an event is half way through.
    if (this.#isBusy) {
      queueMicrotask(() => this.#change(cause, operation));
      return false;
    }
    let hasChanged: boolean;
    this.#isBusy = true;
    this.#reading = this.#clock.now();
    try {
      hasChanged = operation();
    } finally {
      this.#isBusy = false;
    }
    this.#setAlarm();
    this.#options.onChange?.(cause);
    return hasChanged;
  }

  /** The recording's time now. */
  #timeNow(): number {
    const time = Math.max(this.tape.replay.time, Math.floor(this.#reading - this.#origin));
    return Math.min(time, MAX_TIME);
  }

  /** The recording's time of the next timer. Infinity if none will come. */
  #deadline(): number {
    const { timer, idle } = this.tape.replay;
    const deadline = timer && this.isRunning ? timer.at + idle : Infinity;
    return deadline > MAX_TIME ? Infinity : deadline;
  }

  /** Runs each deadline that has passed, at its own time, and returns the recording's time now. */
  #catchUp(): number {
    while (this.#deadline() <= this.#timeNow()) {
      this.#dropStall(this.#deadline());
      this.#runTimers(this.#deadline());
    }
    if (!this.isRunning) this.#origin = this.#reading - this.tape.replay.time;
    return this.#timeNow();
  }

  /** After a long stall, makes it this time again. */
  #dropStall(due: number): void {
    if (this.#timeNow() - due > LONGEST_CATCH_UP) this.#origin = this.#reading - due;
  }

  #runTimers(due: number): void {
    const before = this.snapshot;
    if (this.#options.pauseBeforeLock?.() && wouldLockOrEnd(before, due - this.tape.replay.idle)) {
      this.#record("pause");
      this.isPausedBeforeLock = true;
      return;
    }
    this.tape.playTo(due);
    const hasLocked = lockedCount(this.snapshot.context.game) > lockedCount(before.context.game);
    if (hasLocked) this.#timerLockTime = due;
  }

  #cancelAlarm(): void {
    this.#alarm?.cancel();
    this.#alarm = null;
  }

  #setAlarm(): void {
    const deadline = this.#deadline();
    const reading = this.#origin + deadline;
    if (reading === this.#alarm?.reading) return;
    this.#cancelAlarm();
    if (deadline === Infinity) return;
    // Counted in whole ms, as `#catchUp` does. A fraction could wake it too early, over and over.
    const cancel = this.#clock.after(deadline - this.#timeNow(), () => {
      this.#alarm = null;
      this.#change("timer", () => {
        this.#catchUp();
        return true;
      });
    });
    this.#alarm = { reading, cancel };
  }
}
