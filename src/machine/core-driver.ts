import type { EventObject } from "xstate";
import { isChallenge } from "../engine/game.ts";
import { MAX_INPUTS } from "../shared/limits.ts";
import { type Clock, realClock } from "./clock.ts";
import { type Action, eventFor, isInterruption, isPlay } from "./events.ts";
import { type GameLogic, standardLogic } from "./game-time.ts";
import type { Position } from "./playthrough.ts";
import {
  type CleanRecording,
  hasMoves,
  MAX_TIME,
  readRecording,
  type Recording,
  refuseAction,
} from "./recording.ts";
import {
  type CloseReason,
  type GameActor,
  isHidden,
  isPaused,
  isPlaying,
  isSameMoment,
  type Outcome,
  outcomeOf,
  type Snapshot,
} from "./state.ts";
import { locksAt, Timeline } from "./timeline.ts";

/** A wake-up later than this is a stall, and the time is dropped instead of being caught up. */
const LONGEST_CATCH_UP = 250;
/** A player's hard drop this soon after a timer's lock was meant for the piece that locked. */
const LATE_DROP = 100;

/** What brought a change about. `unattended` is the pause that `pauseBeforeLock` asks for. */
export type Cause = Action | "undo" | "timer" | "time" | "unattended";

export interface CoreDriverOptions {
  /** A machine of one's own, from `logicOf`, in place of ours. */
  readonly logic?: GameLogic | null;
  /** Finds a position in the recording to play on from, which spares replaying up to there. */
  readonly from?: (recording: CleanRecording) => Position | undefined;
  readonly clock?: Clock;
  /** Done at the recording's end, before any time passes: `["pause"]` opens a game paused. */
  readonly opening?: readonly Action[];
  /** Called once after each input, undo or wake-up, when the game is at rest again. */
  readonly onChange?: (cause: Cause) => void;
  /** Called after that with each event that the chart has emitted. Replayed events are left out. */
  readonly onEmit?: (event: EventObject) => void;
  /** Called if the chart throws or loops, which stops the driver. Without it, the driver throws. */
  readonly onError?: (error: Error) => void;
  /** While this returns true, the game pauses rather than let a timer lock a piece or end it. */
  readonly pauseBeforeLock?: () => boolean;
}

/**
 * Plays a game in real time and records it.
 * It has one timeout, for the earliest deadline, and none while time stands still.
 */
export class CoreDriver {
  readonly tape: Timeline;
  /** Whether this is a challenge whose time waits for the first move. */
  isReady: boolean;
  /** Whether a lock waits for a player, in a state that took no `pause`. A move ends the wait. */
  isWaiting = false;
  readonly #options: CoreDriverOptions;
  /** True from a `hide` to the next `show`, whether or not the chart takes them. */
  #isOutOfSight = false;
  #isCovered = false;
  #cause: Cause = "time";
  #clock: Clock;
  /** The clock's reading for the change in hand. It is read once, so all of a change agrees. */
  #reading = 0;
  /** The clock's reading at the recording's time 0. It slides forward over pauses and stalls. */
  #origin = 0;
  #alarm: { readonly reading: number; readonly cancel: () => void } | null = null;
  /** The recording's time when a timer last locked a piece. */
  #timerLockTime = -Infinity;
  /** The ms between the ticks of a clock on show, or Infinity if there is none. */
  #tickInterval = Infinity;
  /** The game time of its next tick. */
  #nextTick = Infinity;
  #isBusy = false;
  #isStopped = false;

  /** Goes on from the end of a recording, which may be just a setup. Throws for a bad one. */
  constructor(recording: Recording | string, options: CoreDriverOptions = {}) {
    const logic = options.logic ?? standardLogic;
    const clean = readRecording(recording, logic);
    this.tape = new Timeline(clean, logic, options.from?.(clean)).playToEnd();
    // A new game's start is live play. Anything longer has just been replayed.
    if (clean.until > 0 || clean.inputs.length > 0) this.tape.head.emitted.length = 0;
    this.#options = options;
    this.#clock = options.clock ?? realClock;
    this.isReady = this.#isUnstartedChallenge();
    for (const action of options.opening ?? []) this.#act(this.#checked(action));
    this.useClock(this.#clock);
    this.#reportError();
    this.#reportEmitted();
  }

  get snapshot(): Snapshot {
    return this.tape.head.snapshot;
  }

  /** The game so far, which `run` takes to the same state. */
  get recording(): CleanRecording {
    return this.tape.recording;
  }

  /** For observing. Undo replaces it. */
  get actor(): GameActor {
    return this.tape.head.actor;
  }

  /** What the chart threw, if it has failed. */
  get error(): Error | null {
    return this.tape.head.error;
  }

  /** Whether game time is passing. */
  get isRunning(): boolean {
    const isUnseen = this.#isOutOfSight || this.#isCovered;
    const isHeldUp = this.isReady || this.isWaiting || this.isFull || this.#isStopped;
    return isPlaying(this.snapshot) && !isUnseen && !isHeldUp;
  }

  /** Whether the recording has all the inputs that one may have. The game then stands still. */
  get isFull(): boolean {
    return this.tape.inputs.length >= MAX_INPUTS;
  }

  outcome(closeReason: CloseReason): Outcome {
    return outcomeOf(this.snapshot, this.tape.head.read, closeReason);
  }

  /** Does an action now, and returns whether it changed the game. Throws for an unknown one. */
  input(given: Action, by: "script" | "player" = "script"): boolean {
    const isByPlayer = by === "player";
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

  /** The same from a person: a late hard drop is ignored, and only a move starts a challenge. */
  playerInput(action: Action): boolean {
    return this.input(action, "player");
  }

  /** Takes back the last piece, with a new actor. A paused or hidden game stays so. */
  undo(): boolean {
    if (!this.tape.canUndo) return false;
    return this.#change("undo", () => {
      const before = this.snapshot;
      this.tape.undo();
      this.tape.head.emitted.length = 0;
      this.isReady = this.#isUnstartedChallenge();
      this.#timerLockTime = -Infinity;
      if (isPaused(before)) this.#act("pause");
      if (isHidden(before)) this.#act("hide");
      this.#anchorClock();
      this.#scheduleTick();
      return true;
    });
  }

  /** Brings game time up to a moment that someone else set an alarm for, such as a display. */
  passTimeTo(elapsed: number): void {
    this.#change("time", () => {
      const due = elapsed + this.tape.head.idle;
      this.#dropStall(Math.min(due, this.#deadline()));
      this.tape.head.wait(this.#catchUp());
      this.#scheduleTick();
      return false;
    });
  }

  /** Calls `onChange` each time this many ms of game time have passed. Null stops that. */
  tickEvery(interval: number | null): void {
    if (this.#tickInterval === (interval || Infinity)) return;
    this.#tickInterval = interval || Infinity;
    this.#scheduleTick();
    this.#reading = this.#clock.now();
    this.#setAlarm();
  }

  /** Stops the clock while something else, such as a replay, is shown in the game's place. */
  setCovered(isCovered: boolean): void {
    if (isCovered === this.#isCovered) return;
    this.#isCovered = isCovered;
    this.useClock(this.#clock);
  }

  /** Goes on by another clock, from the last event. */
  useClock(clock: Clock): void {
    this.#cancelAlarm();
    this.#clock = clock;
    this.#reading = clock.now();
    this.#anchorClock();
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
    const { logic } = this.tape;
    if (!logic.hasAction(action)) refuseAction("action", action, logic);
    return action === "close" ? "pause" : action;
  }

  /** Records an action, unless it does nothing: a paused game would fill up with keys. */
  #act(given: Action, time: number = this.tape.head.time, isByPlayer = false): void {
    if (this.isFull) return;
    const { snapshot, tape } = this;
    const action = tape.logic.actionToRecord?.(given, snapshot, time - tape.head.idle) ?? given;
    if (action === "hide" || action === "show") this.#isOutOfSight = action === "hide";
    if (isPlay(action) && this.#isOutOfSight) return;
    // In play every key counts, the one for pause too, so the chart needn't be asked.
    const isKey = isPlaying(snapshot) && (action === "pause" || !isInterruption(action));
    const isMove = isKey && isPlay(action);
    if (isMove || action === "resume") this.isWaiting = false;
    if (isMove || (action === "resume" && !isByPlayer)) this.isReady = false;
    if (isKey || tape.logic.takes(snapshot, eventFor(action, snapshot.context.now))) {
      // The last input that there is room for is a pause, so that the recording opens again.
      const isLast = tape.inputs.length === MAX_INPUTS - 1;
      tape.record(isLast ? "pause" : action, time);
    } else {
      tape.head.wait(time);
    }
  }

  #reportEmitted(): void {
    for (const event of this.tape.head.emitted.splice(0)) this.#options.onEmit?.(event);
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
    this.#reportEmitted();
    return hasChanged;
  }

  /** Makes the clock's reading stand for the time of the last event. */
  #anchorClock(): void {
    this.#origin = this.#reading - this.tape.head.time;
  }

  /** The recording's time now. */
  #timeNow(): number {
    const time = Math.max(this.tape.head.time, Math.floor(this.#reading - this.#origin));
    return Math.min(time, MAX_TIME);
  }

  /** The recording's time of the next timer. Infinity if none will come. */
  #deadline(): number {
    const { timer, idle } = this.tape.head;
    const deadline = timer && this.isRunning ? timer.at + idle : Infinity;
    return deadline > MAX_TIME ? Infinity : deadline;
  }

  /** Runs each deadline that has passed, at its own time, and returns the recording's time now. */
  #catchUp(): number {
    while (this.#deadline() <= this.#timeNow()) {
      this.#dropStall(this.#deadline());
      this.#runTimers(this.#deadline());
    }
    if (!this.isRunning) this.#anchorClock();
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
      // A state of one's own may take no pause. The clock stops all the same.
      this.isWaiting = this.isRunning;
      return;
    }
    const locks = locksAt(this.tape.head);
    this.tape.playTo(due);
    if (locksAt(this.tape.head) > locks) this.#timerLockTime = due;
  }

  #scheduleTick(): void {
    const { now } = this.snapshot.context;
    this.#nextTick = now - (now % this.#tickInterval) + this.#tickInterval;
  }

  #cancelAlarm(): void {
    this.#alarm?.cancel();
    this.#alarm = null;
  }

  /** Sets the one timeout, for the next timer or else the next tick, whichever comes first. */
  #setAlarm(): void {
    const tick = this.isRunning ? this.#nextTick + this.tape.head.idle : Infinity;
    const due = Math.min(tick, this.#deadline());
    const reading = this.#origin + due;
    if (reading === this.#alarm?.reading) return;
    this.#cancelAlarm();
    if (due === Infinity) return;
    // Counted in whole ms, as `#catchUp` does. A fraction could wake it too early, over and over.
    const cancel = this.#clock.after(Math.max(0, due - this.#timeNow()), () => this.#wake(due));
    this.#alarm = { reading, cancel };
  }

  #wake(due: number): void {
    this.#alarm = null;
    if (due < this.#deadline()) return this.passTimeTo(this.#nextTick);
    this.#change("timer", () => {
      this.#catchUp();
      this.#scheduleTick();
      return true;
    });
  }
}
