import { copyOf } from "../shared/text.ts";
import { type Action, isInterruption } from "./events.ts";
import type { GameMachine } from "./game-time.ts";
import type { CleanRecording, Input } from "./recording.ts";
import { type Position, Replay } from "./replay.ts";
import { isOver, isPlaying } from "./state.ts";
import { locksAt, Timeline } from "./timeline.ts";

/** A recording that can grow and be cut, with a replay that is always at its end. */
export class Recorder extends Timeline {
  /** Plays the recording to its end: from a position in it, if there is one. */
  constructor(recording: CleanRecording, machine?: GameMachine | null, from?: Position) {
    super(recording, machine, from);
    const last = this.inputs.at(-1);
    if (last?.[1] === "close") this.inputs.splice(-1, 1, [last[0], "pause"]);
    this.playTo(this.until);
    // Time spent paused at the end means nothing, so it is left out.
    if (isPlaying(this.replay.snapshot)) this.replay.wait(this.until);
  }

  /** A copy, which `run` takes to the same state. */
  get recording(): CleanRecording {
    const inputs = this.inputs.map((input): Input => [input[0], input[1]]);
    return { version: 1, setup: copyOf(this.setup), inputs, until: this.replay.time };
  }

  /** Sends every event that is due by this time. */
  playTo(time: number): void {
    this.until = time;
    while (this.step(this.replay));
    // Inputs after the game was over were never read.
    this.inputs.length = this.replay.read;
  }

  /** Adds an input and plays it, after the timers that come first. */
  record(action: Action, time: number = this.replay.time): void {
    this.inputs.push([time, action]);
    this.playTo(time);
    if (this.#isAsIfNew()) {
      this.inputs.length = this.replay.read = this.replay.events = 0;
      this.rewindTo(this.replay);
    }
  }

  /** Whether the timers that are due by this time would lock a piece or end the game. */
  wouldLockOrEnd(time: number): boolean {
    // It is tried on a copy of the game, so that no rule is written a second time.
    const trial = new Replay(this.setup, this.replay.position, this.machine);
    while (trial.step(this.inputs, time));
    return isOver(trial.snapshot) || locksAt(trial) > locksAt(this.replay);
  }

  /** Whether there is a lock to take back, or else a first Hold. */
  get canUndo(): boolean {
    return locksAt(this.replay) > 0 || this.replay.snapshot.context.game.table.holdUsed;
  }

  /** Cuts the recording back to the start of the turn that ended with the last lock. */
  undo(): void {
    const locksKept = Math.max(0, locksAt(this.replay) - 1);
    const replay = this.replayTo((position) => locksAt(position) >= locksKept);
    this.rewindTo(replay);
    // Several inputs can share a time, so the cut counts inputs.
    this.inputs.length = replay.read;
    this.playTo(replay.time);
    for (const { key } of replay.snapshot.context.heldKeys) this.record(`-${key}`);
    // The turn starts when the last one's clearing pause is over.
    const { clearAt, now } = replay.snapshot.context;
    if (clearAt !== null) this.playTo(Math.max(clearAt, now) + replay.idle);
  }

  /** Whether the game has only been stopped and started again, before any time has passed. */
  #isAsIfNew(): boolean {
    const { time, snapshot } = this.replay;
    // A machine of one's own might count its pauses.
    if (time > 0 || this.machine || !isPlaying(snapshot)) return false;
    return this.inputs.every(([, action]) => isInterruption(action));
  }
}
