import type { CleanRecording } from "../machine/recording.ts";
import type { Position } from "../machine/replay.ts";
import { Checkpoints, type Lock, locksOf, PAGE } from "./checkpoints.ts";
import { isStale, type Logic, openingOf, type Step, trace } from "./trace.ts";

const REMEMBERED_STEPS = 10 * PAGE;
const REMEMBERED_STRAYS = 100;

/** A step, and how many of the recording's events have happened by its end. */
export interface Entry {
  readonly index: number;
  readonly step: Step;
}

/**
 * Every moment of one game, by number: 0 is its opening. It keeps a few steps, and replays the
 * rest.
 */
export class History {
  /** How many events there have been. */
  length: number;
  readonly locks: Lock[];
  readonly logic: Logic;
  readonly #read: () => CleanRecording;
  #checkpoints: Checkpoints;
  readonly #steps = new Map<number, Step>();
  /** What reached the live actor but is in no recording: stale timers, and XState's own events. */
  readonly #strays: Entry[] = [];

  /** `read` gives the recording so far. An earlier history saves replaying what the two share. */
  constructor(logic: Logic, read: () => CleanRecording, earlier?: History) {
    this.logic = logic;
    this.#read = read;
    this.#checkpoints = new Checkpoints(logic, read(), earlier && earlier.#checkpoints);
    this.length = this.#checkpoints.length;
    this.locks = [...this.#checkpoints.locks];
  }

  /** Adds a step that the live game has just taken. */
  add(step: Step): void {
    if (isStale(step) || step.event?.type.startsWith("xstate.")) {
      this.#strays.push({ index: this.length, step });
      if (this.#strays.length > REMEMBERED_STRAYS) this.#strays.shift();
    } else {
      this.#remember(++this.length, step);
      this.locks.push(...locksOf(this.length, step.before, step.after));
    }
  }

  /** Lays checkpoints over recent play, so that no seek has far to go. The game must be at rest. */
  keepUp(): void {
    if (this.length - this.#checkpoints.length >= PAGE) this.#catchUp();
  }

  /** The step that led to a moment. */
  stepAt(index: number): Step {
    if (index === 0 && !this.#steps.has(0))
      this.#remember(0, openingOf(this.logic, this.#checkpoints.recording.setup));
    if (!this.#steps.has(index)) this.#replayPage(index, Math.ceil(index / PAGE) * PAGE, true);
    return this.#steps.get(index)!;
  }

  /** Up to `count` wanted entries, from a moment backwards. It gives up if they are far apart. */
  entriesTo(last: number, count: number, isWanted: (step: Step) => boolean): Entry[] {
    const first = Math.max(0, last - REMEMBERED_STEPS / 2);
    const entries: Entry[] = [];
    for (let index = last; index >= first && entries.length < count; index--) {
      const strays = this.#strays.filter((stray) => stray.index === index).reverse();
      const here = [...strays, { index, step: this.stepAt(index) }];
      entries.push(...here.filter(({ step }) => isWanted(step)));
    }
    return entries.slice(0, count);
  }

  /** The recording, cut off at a moment. */
  recordingTo(index: number): CleanRecording {
    const { read, time } = this.#replayPage(index, index, false);
    const { recording } = this.#checkpoints;
    return { ...recording, inputs: recording.inputs.slice(0, read), until: time };
  }

  #remember(index: number, step: Step): void {
    this.#steps.delete(index);
    this.#steps.set(index, step);
    if (this.#steps.size > REMEMBERED_STEPS) this.#steps.delete(this.#steps.keys().next().value!);
  }

  #catchUp(): void {
    this.#checkpoints = new Checkpoints(this.logic, this.#read(), this.#checkpoints);
    this.length = this.#checkpoints.length;
  }

  /** Replays from the last checkpoint before the event `index` up to the event `end`. */
  #replayPage(index: number, end: number, remembers: boolean): Position {
    if (index > this.#checkpoints.length) this.#catchUp();
    const { inputs, until } = this.#checkpoints.recording;
    const replay = this.#checkpoints.replayBefore(index);
    let number = replay.events;
    const stopTracing = remembers
      ? trace(replay.actor, (step) => this.#remember(++number, step))
      : undefined;
    while (replay.events < end && replay.step(inputs, until));
    stopTracing?.();
    replay.actor.stop();
    return replay.position;
  }
}
