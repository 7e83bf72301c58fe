import type { CleanRecording } from "../machine/recording.ts";
import { type Position, Replay } from "../machine/replay.ts";
import { isStale, type Logic, openingOf, type Step, trace } from "./trace.ts";

/** A seek replays this many events, from the checkpoint before them. */
const PAGE = 200;
const REMEMBERED_STEPS = 10 * PAGE;
const REMEMBERED_STRAYS = 100;

/** A step, and how many of the recording's events have happened by its end. */
export interface Entry {
  readonly index: number;
  readonly step: Step;
}

/** How many inputs two recordings of one setup have in common. */
function sharedInputs({ inputs }: CleanRecording, { inputs: others }: CleanRecording): number {
  const first = inputs.findIndex(
    ([time, action], index) => time !== others[index]?.[0] || action !== others[index][1],
  );
  return first < 0 ? inputs.length : first;
}

/** Every moment of one game, by number: 0 is its opening. It keeps checkpoints and a few steps, and replays the rest. */
export class History {
  /** How many events there have been. */
  length = 0;
  readonly logic: Logic;
  readonly #read: () => CleanRecording;
  #recording: CleanRecording;
  /** The position after every `PAGE` events. */
  #checkpoints: Position[] = [];
  #replayed = 0;
  readonly #steps = new Map<number, Step>();
  /** What reached the live actor but is in no recording: stale timers, and XState's own events in an edited chart. */
  readonly #strays: Entry[] = [];

  /** `read` gives the recording so far. The checkpoints of an earlier history serve as far as the two games agree. */
  constructor(logic: Logic, read: () => CleanRecording, earlier?: History) {
    this.logic = logic;
    this.#read = read;
    const recording = (this.#recording = read());
    if (
      earlier?.logic === logic &&
      JSON.stringify(earlier.#recording.setup) === JSON.stringify(recording.setup)
    ) {
      const shared = sharedInputs(earlier.#recording, recording);
      const end = recording.inputs[shared]?.[0] ?? recording.until;
      this.#checkpoints = earlier.#checkpoints.filter(
        ({ read, time }) => read <= shared && time <= end,
      );
    }
    this.#replayToEnd();
  }

  /** Adds a step that the live game has just taken. */
  add(step: Step): void {
    if (!isStale(step) && !step.event?.type.startsWith("xstate."))
      return this.#remember(++this.length, step);
    this.#strays.push({ index: this.length, step });
    if (this.#strays.length > REMEMBERED_STRAYS) this.#strays.shift();
  }

  /** Lays checkpoints over recent play, so that no seek has far to go. The game must be at rest. */
  keepUp(): void {
    if (this.length - this.#replayed >= PAGE) this.#catchUp();
  }

  /** The step that led to a moment. */
  stepAt(index: number): Step {
    if (index === 0 && !this.#steps.has(0))
      this.#remember(0, openingOf(this.logic, this.#recording.setup));
    if (!this.#steps.has(index)) this.#replayPage(index, Math.ceil(index / PAGE) * PAGE, true);
    return this.#steps.get(index)!;
  }

  /** Up to `count` wanted entries, from a moment backwards. The search is bounded, as wanted ones may be far apart. */
  entriesTo(last: number, count: number, isWanted: (step: Step) => boolean): Entry[] {
    const entries: Entry[] = [];
    for (
      let index = last;
      index >= Math.max(0, last - REMEMBERED_STEPS / 2) && entries.length < count;
      index--
    ) {
      const strays = this.#strays.filter((stray) => stray.index === index).reverse();
      entries.push(
        ...[...strays, { index, step: this.stepAt(index) }].filter(({ step }) => isWanted(step)),
      );
    }
    return entries.slice(0, count);
  }

  /** The recording, cut off at a moment. */
  recordingTo(index: number): CleanRecording {
    const { read, time } = this.#replayPage(index, index, false);
    return { ...this.#recording, inputs: this.#recording.inputs.slice(0, read), until: time };
  }

  #remember(index: number, step: Step): void {
    this.#steps.delete(index);
    this.#steps.set(index, step);
    if (this.#steps.size > REMEMBERED_STEPS) this.#steps.delete(this.#steps.keys().next().value!);
  }

  #catchUp(): void {
    this.#recording = this.#read();
    this.#replayToEnd();
  }

  #replayToEnd(): void {
    const { setup, inputs, until } = this.#recording;
    const replay = new Replay(setup, this.#checkpoints.at(-1), this.logic);
    do {
      if (replay.events === this.#checkpoints.length * PAGE)
        this.#checkpoints.push(replay.position);
    } while (replay.step(inputs, until));
    replay.actor.stop();
    this.length = this.#replayed = replay.events;
  }

  /** Replays from the last checkpoint before the event `index` up to the event `end`. */
  #replayPage(index: number, end: number, remembers: boolean): Position {
    if (index > this.#replayed) this.#catchUp();
    const { setup, inputs, until } = this.#recording;
    const replay = new Replay(
      setup,
      this.#checkpoints[Math.max(0, Math.ceil(index / PAGE) - 1)],
      this.logic,
    );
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
