import * as v from "valibot";
import { isChallenge } from "../engine/game.ts";
import { MAX_INPUTS } from "../shared/limits.ts";
import { fields, parseOrThrow } from "../shared/validation.ts";
import { type Checkpoint, checkpointOf, positionOf } from "./checkpoint.ts";
import { type Clock, realClock } from "./clock.ts";
import { type Action, actionsOf, eventFor, isInterruption, isPlay } from "./events.ts";
import { type GameMachine, machineSchema } from "./game-time.ts";
import { Recorder } from "./recorder.ts";
import {
  type CleanRecording,
  cleanRecording,
  hasMoves,
  MAX_TIME,
  type Recording,
  refuseAction,
} from "./recording.ts";
import { canTake, type GameActor } from "./replay.ts";
import {
  type CloseReason,
  isHidden,
  isPaused,
  isPlaying,
  isSameMoment,
  type Outcome,
  outcomeOf,
  type Snapshot,
} from "./state.ts";
import { locksAt } from "./timeline.ts";

/** A wake-up later than this is a stall, and the time is dropped instead of being caught up. */
const LONGEST_CATCH_UP = 250;
/** A player's hard drop this soon after a timer's lock was meant for the piece that locked. */
const LATE_DROP = 100;

/** What brought a change about. `unattended` is the pause that `pauseBeforeLock` asks for. */
export type Cause = Action | "undo" | "timer" | "time" | "unattended";

export interface DriverOptions {
  /** A machine of one's own, in place of ours. */
  readonly machine?: GameMachine | null;
  readonly clock?: Clock;
  /** An earlier driver's `checkpoint`. It is ignored unless it is from this recording. */
  readonly checkpoint?: unknown;
  /** Done at the recording's end, before any time passes: `["pause"]` opens a game paused. */
  readonly opening?: readonly Action[];
  /** Called once after each input, undo or wake-up, when the game is at rest again. */
  readonly onChange?: (cause: Cause) => void;
  /** Called if the chart throws or loops, which stops the driver. Without it, the driver throws. */
  readonly onError?: (error: Error) => void;
  /** While this returns true, the game pauses rather than let a timer lock a piece or end it. */
  readonly pauseBeforeLock?: () => boolean;
}

const callback = v.nullish(v.custom((given) => typeof given === "function", "a function"));

const optionsSchema = fields({
  machine: v.nullish(machineSchema),
  clock: v.optional(v.unknown()),
  checkpoint: v.optional(v.unknown()),
  opening: v.nullish(v.custom(Array.isArray, "a list of actions")),
  onChange: callback,
  onError: callback,
  pauseBeforeLock: callback,
} satisfies Record<keyof DriverOptions, unknown>);

/**
 * Plays a game in real time and records it.
 * It has one timeout, for the earliest deadline, and none while time stands still.
 */
export class Driver {
  readonly tape: Recorder;
  /** Whether this is a challenge whose time waits for the first move. */
  isReady: boolean;
  readonly #options: DriverOptions;
  readonly #actions: readonly Action[];
  /** A `pause` or `hide` that the state had no transition for. Like a timer, it waits for one. */
  readonly #putOff = new Set<Action>();
  #cause: Cause = "time";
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
    const { machine, checkpoint } = parseOrThrow(optionsSchema, options, "options");
    const clean = cleanRecording(recording, machine);
    const from = checkpoint && !machine ? positionOf(checkpoint, clean) : undefined;
    this.tape = new Recorder(clean, machine, from);
    this.#options = options;
    this.#actions = actionsOf(machine);
    this.#clock = options.clock ?? realClock;
    this.isReady = this.#isUnstartedChallenge();
    for (const action of options.opening ?? []) this.#act(this.#checked(action));
    this.useClock(this.#clock);
    this.#reportError();
  }

  get snapshot(): Snapshot {
    return this.tape.replay.snapshot;
  }

  /** The game so far, which `run` takes to the same state. */
  get recording(): CleanRecording {
    return this.tape.recording;
  }

  /** Small JSON with which a later driver opens this recording without replaying it. */
  get checkpoint(): Checkpoint {
    return checkpointOf(this.tape.replay, this.tape);
  }

  /** For observing. Undo replaces it. */
  get actor(): GameActor {
    return this.tape.replay.actor;
  }

  /** What the chart threw, if it has failed. */
  get error(): Error | null {
    return this.tape.replay.error;
  }

  /** Whether game time is passing. */
  get isRunning(): boolean {
    return isPlaying(this.snapshot) && !this.isReady && !this.isFull && !this.#isStopped;
  }

  /** Whether the recording has all the inputs that one may have. The game then stands still. */
  get isFull(): boolean {
    return this.tape.inputs.length >= MAX_INPUTS;
  }

  outcome(closeReason: CloseReason): Outcome {
    return outcomeOf(this.snapshot, this.tape.replay.read, closeReason);
  }

  /** Does an action now, and returns whether it changed the game. Throws for an unknown one. */
  input(action: Action): boolean {
    return this.#input(action, false);
  }

  /** The same from a person: a late hard drop is ignored, and only a move starts a challenge. */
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
      if (isPaused(before)) this.#act("pause");
      if (isHidden(before)) this.#act("hide");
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
    const hasStarted = now > 0 || hasMoves(this.tape);
    return isChallenge(game.settings.setup) && game.active !== null && !hasStarted;
  }

  #checked(action: Action): Action {
    if (!this.#actions.includes(action)) refuseAction("action", action, this.#actions);
    return action === "close" ? "pause" : action;
  }

  #input(given: Action, isByPlayer: boolean): boolean {
    const action = this.#checked(given);
    return this.#change(action, () => {
      const time = this.#catchUp();
      const { snapshot: before, isReady: wasReady } = this;
      const hasLockDelay = before.context.game.settings.rules.lockDelay !== null;
      const isLate = hasLockDelay && time - this.#timerLockTime <= LATE_DROP;
      if (isByPlayer && action === "hardDrop" && isLate) return false;
      // Catching up may have paused an unattended game, but these two have the last word.
      if (action === "pause" || action === "resume") this.#cause = action;
      this.#act(action, time, isByPlayer);
      const hasStarted = wasReady && !this.isReady && action === "resume";
      return hasStarted || !isSameMoment(before, this.snapshot);
    });
  }

  /** Records an action, unless it does nothing: a paused game would fill up with keys. */
  #act(action: Action, time?: number, isByPlayer = false): void {
    if (this.isFull) return;
    // In play every key counts, so the chart needn't be asked.
    const isKey = isPlaying(this.snapshot) && !isInterruption(action);
    if ((isKey && isPlay(action)) || (action === "resume" && !isByPlayer)) this.isReady = false;
    if (action === "resume") this.#putOff.delete("pause");
    if (action === "show") this.#putOff.delete("hide");
    if (isKey || this.#canTake(action)) {
      // The last input that there is room for is a pause, so that the recording opens again.
      const isLast = this.tape.inputs.length === MAX_INPUTS - 1;
      this.tape.record(isLast ? "pause" : action, time);
    } else {
      this.tape.replay.wait(time);
      const isStop = action === "pause" || action === "hide";
      if (isStop && isPlaying(this.snapshot)) this.#putOff.add(action);
    }
    this.#retryPutOff();
  }

  #canTake(action: Action): boolean {
    return canTake(this.snapshot, eventFor(action, this.snapshot.context.now));
  }

  #retryPutOff(): void {
    for (const action of this.#putOff) {
      if (!this.#canTake(action)) continue;
      this.#putOff.delete(action);
      this.#act(action);
    }
  }

  #reportError(): void {
    if (!this.error) return;
    this.stop();
    if (!this.#options.onError) throw this.error;
    this.#options.onError(this.error);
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
    this.#cause = cause;
    this.#reading = this.#clock.now();
    try {
      hasChanged = operation();
    } finally {
      this.#isBusy = false;
    }
    this.#setAlarm();
    this.#reportError();
    this.#options.onChange?.(this.#cause);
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
    if (this.#options.pauseBeforeLock?.() && this.tape.wouldLockOrEnd(due)) {
      this.#act("pause");
      this.#cause = "unattended";
      // A state of one's own may take no pause.
      if (!this.isRunning) return;
    }
    const locks = locksAt(this.tape.replay);
    this.tape.playTo(due);
    if (locksAt(this.tape.replay) > locks) this.#timerLockTime = due;
    this.#retryPutOff();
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
