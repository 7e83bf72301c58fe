import { lockedCount } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import type { Action } from "./events.ts";
import { type CleanRecording, type Input, upToClose } from "./recording.ts";
import { type Position, Replay } from "./replay.ts";
import { isPlaying } from "./state.ts";

/** Going back to any moment replays at most about this many events. */
const EVENTS_PER_CHECKPOINT = 1000;

const locksAt = ({ snapshot }: Position): number => lockedCount(snapshot.context.game);

/** A recording that can grow and be cut, with a replay that is always at its end. */
export class Recorder {
  readonly setup: CleanSetup;
  readonly inputs: Input[];
  replay: Replay;
  #checkpoints: Position[] = [];

  constructor(recording: CleanRecording) {
    const { setup, inputs, until } = upToClose(recording);
    this.setup = setup;
    this.inputs = inputs.map((input) => (input[1] === "close" ? [input[0], "pause"] : input));
    this.replay = new Replay(setup);
    this.playTo(until);
    // Time spent paused at the end means nothing, so it is left out.
    if (isPlaying(this.replay.snapshot)) this.replay.wait(until);
    // Inputs after the game was over were never read.
    this.inputs.length = this.replay.read;
  }

  /** A copy, which `run` takes to the same state. */
  get recording(): CleanRecording {
    const inputs = this.inputs.map((input): Input => [input[0], input[1]]);
    return { version: 1, setup: structuredClone(this.setup), inputs, until: this.replay.time };
  }

  /** Sends every event that is due by this time. */
  playTo(time: number): void {
    while (this.replay.step(this.inputs, time)) {
      if (this.replay.events % EVENTS_PER_CHECKPOINT === 0)
        this.#checkpoints.push(this.replay.position);
    }
  }

  /** Adds an input and plays it, after the timers that come first. */
  record(action: Action, time: number = this.replay.time): void {
    this.inputs.push([time, action]);
    this.playTo(time);
    this.replay.wait();
    this.inputs.length = this.replay.read;
  }

  /** Whether there is a lock to take back, or else a first Hold. */
  get canUndo(): boolean {
    return locksAt(this.replay) > 0 || this.replay.snapshot.context.game.table.holdUsed;
  }

  /** Cuts the recording back to the start of the turn that ended with the last lock. */
  undo(): void {
    const locksKept = Math.max(0, locksAt(this.replay) - 1);
    const checkpoint = this.#checkpoints.findLast((position) => locksAt(position) < locksKept);
    const search = new Replay(this.setup, checkpoint);
    while (locksAt(search) < locksKept && search.step(this.inputs, this.replay.time));
    // Several inputs can share a time, so the cut counts inputs.
    this.inputs.length = search.read;
    this.#checkpoints = this.#checkpoints.filter(({ events }) => events <= search.events);
    this.replay = search;
    this.playTo(search.time);
    for (const { key } of search.snapshot.context.heldKeys) this.record(`-${key}`);
    // The turn starts when the last one's clearing pause is over.
    const { clearAt } = search.snapshot.context;
    if (clearAt !== null) this.playTo(clearAt + search.idle);
  }
}
