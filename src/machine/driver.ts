import { accept } from "../engine/index.ts";
import { type Clock, realClock } from "./clock.ts";
import { type Action, eventFor } from "./events.ts";
import { actionSchema, cleanRecording, type Recording } from "./recording.ts";
import { isPlaying, type Snapshot } from "./state.ts";
import { Tape } from "./tape.ts";
import { mayLockAt } from "./timers.ts";

/** A wake-up later than this is a stall, and the time is dropped instead of being caught up. */
const LONGEST_CATCH_UP = 250;

export interface DriverOptions {
  readonly clock?: Clock;
  /** Done at the recording's end, before any time passes: `["pause"]` opens a game paused. */
  readonly opening?: readonly Action[];
  /** Called once after each input or wake-up, when the game is at rest again. */
  readonly onChange?: () => void;
  /** Asked before a timer locks a piece. On true, the game pauses instead. */
  readonly pauseBeforeLock?: () => boolean;
}

/** Plays a game in real time and records it. It has one timeout, for the earliest deadline, and none when time stands still. */
export class Driver {
  readonly tape: Tape;
  readonly #clock: Clock;
  readonly #options: DriverOptions;
  /** The clock's reading at the recording's time 0. It slides forward over pauses and stalls. */
  #origin: number;
  #alarm: { readonly time: number; readonly cancel: () => void } | null = null;
  #busy = false;
  #stopped = false;

  /** Goes on from the end of a recording, which may be no more than a setup. Throws a `Refusal` for a bad one. */
  constructor(recording: Recording | string, options: DriverOptions = {}) {
    this.tape = new Tape(cleanRecording(recording));
    this.#options = options;
    for (const action of options.opening ?? []) this.#record(action);
    this.#clock = options.clock ?? realClock;
    this.#origin = this.#clock.now() - this.tape.replay.time;
    this.#setAlarm();
  }

  get snapshot(): Snapshot {
    return this.tape.replay.snapshot;
  }

  /** Does an action now. Throws a `Refusal` for an unknown one. */
  input(given: Action): void {
    const action = accept(actionSchema, given, "action") === "close" ? "pause" : given;
    this.#change(() => this.#record(action, this.#catchUp()));
  }

  /** Goes back to when the last locked piece spawned, with a new actor. A paused or hidden game stays so. */
  undo(): void {
    this.#change(() => {
      const { value, context } = this.snapshot;
      if (!this.tape.undo()) return;
      if (value === "paused" || (value === "hidden" && context.showsPaused)) this.tape.record("pause");
      if (value === "hidden") this.tape.record("hide");
      this.#origin = this.#clock.now() - this.tape.replay.time;
    });
  }

  /** Cancels the timeout for good. */
  stop(): void {
    this.#stopped = true;
    this.#setAlarm();
  }

  /** Leaves out what does nothing, or a paused game would fill its recording with keys. */
  #record(action: Action, time?: number): void {
    const isMove = isPlaying(this.snapshot) && action !== "show" && action !== "resume";
    if (isMove || this.snapshot.can(eventFor(action, 0))) this.tape.record(action, time);
    else this.tape.replay.wait(time);
  }

  #change(operation: () => void): void {
    if (this.#stopped) return;
    // An observer of the actor may call back in while an event is half way through.
    if (this.#busy) return queueMicrotask(() => this.#change(operation));
    this.#busy = true;
    try {
      operation();
    } finally {
      this.#busy = false;
    }
    this.#setAlarm();
    this.#options.onChange?.();
  }

  /** The recording's time of the next timer, or of the next whole second in a game that is played against the clock. */
  #deadline(): number | null {
    if (this.#stopped || !isPlaying(this.snapshot)) return null;
    const { timer, idle } = this.tape.replay;
    const { game, now } = this.snapshot.context;
    const second = game.settings.goal && game.settings.goal.kind !== "clear" ? now - (now % 1000) + 1000 : Infinity;
    const at = Math.min(timer?.at ?? Infinity, second);
    return at < Infinity ? at + idle : null;
  }

  /** Runs each deadline that has passed, at its own time, and returns the recording's time now. */
  #catchUp(): number {
    const { replay } = this.tape;
    const reading = this.#clock.now();
    let time = Math.max(replay.time, Math.floor(reading - this.#origin));
    for (let due = this.#deadline(); due !== null && due <= time; due = this.#deadline()) {
      if (time - due > LONGEST_CATCH_UP) [time, this.#origin] = [due, reading - due];
      if (mayLockAt(this.snapshot.context, due - replay.idle) && this.#options.pauseBeforeLock?.()) {
        this.tape.record("pause");
      } else {
        this.tape.playTo(due);
        replay.wait(due);
      }
    }
    if (isPlaying(this.snapshot)) return time;
    this.#origin = reading - replay.time;
    return replay.time;
  }

  #setAlarm(): void {
    const deadline = this.#deadline();
    const time = deadline === null ? null : this.#origin + deadline;
    if (time === this.#alarm?.time) return;
    this.#alarm?.cancel();
    this.#alarm = null;
    if (time === null) return;
    // Rounded as in `#catchUp`: a deadline that isn't due there must be at least 1 ms away here, or the driver would spin.
    const cancel = this.#clock.after(deadline! - Math.floor(this.#clock.now() - this.#origin), () => {
      this.#alarm = null;
      this.#change(() => this.#catchUp());
    });
    this.#alarm = { time, cancel };
  }
}
