import { type CleanSetup, lockedCount } from "../engine/index.ts";
import type { Action } from "./events.ts";
import { type CleanRecording, type Input, upToClose } from "./recording.ts";
import { type Position, Replay } from "./replay.ts";

/** Going back to any moment replays at most about this many events. */
const EVENTS_PER_CHECKPOINT = 1000;

const locksAt = ({ snapshot }: Position): number => lockedCount(snapshot.context.game);
const spawnsAt = ({ snapshot }: Position): number => snapshot.context.game.table.spawned;

/** A recording that can grow and be cut, with a replay that is always at its end. */
export class Tape {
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
    this.replay.wait(until);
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
      if (this.replay.events % EVENTS_PER_CHECKPOINT === 0) this.#checkpoints.push(this.replay.position);
    }
  }

  /** Adds an input and plays it, after the timers that come first. */
  record(action: Action, time: number = this.replay.time): void {
    this.inputs.push([time, action]);
    this.playTo(time);
    this.replay.wait();
    this.inputs.length = this.replay.read;
  }

  /** Cuts the recording back to when the last locked piece spawned, and says whether there was one. */
  undo(): boolean {
    const locks = locksAt(this.replay);
    if (locks === 0) return false;
    const search = new Replay(this.setup, this.#checkpoints.findLast((checkpoint) => locksAt(checkpoint) < locks - 1));
    let spawn = search.position;
    while (search.step(this.inputs, this.replay.time) && locksAt(search) < locks) {
      if (spawnsAt(search) > spawnsAt(spawn)) spawn = search.position;
    }
    // Several inputs can share a time, so the cut counts inputs.
    this.inputs.length = spawn.read;
    this.#checkpoints = this.#checkpoints.filter(({ events }) => events <= spawn.events);
    this.replay = new Replay(this.setup, spawn);
    this.playTo(spawn.time);
    for (const { key } of this.replay.snapshot.context.heldKeys) this.record(`-${key}`);
    return true;
  }
}
