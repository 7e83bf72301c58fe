import type { GameMachine } from "../machine/game-time.ts";
import type { CleanRecording } from "../machine/recording.ts";
import { isPlaying } from "../machine/state.ts";
import { EVENTS_PER_CHECKPOINT as PAGE, type Lock, Timeline } from "../machine/timeline.ts";
import { isRecorded, lockOf, openingOf, type Step, trace } from "./trace.ts";

const REMEMBERED_STEPS = 10 * PAGE;
const REMEMBERED_STRAYS = 100;

/** A step, and how many of the recording's events have happened by its end. */
export interface Entry {
  readonly index: number;
  readonly step: Step;
}

/** Every moment of one game, by number: 0 is its opening. It keeps a few, and replays the rest. */
export class History {
  readonly machine: GameMachine;
  /** Whether the past is still being read. A long game takes many calls of `keepUp`. */
  isReading = true;
  /** How many events there have been. */
  length = 0;
  locks: Lock[] = [];
  /** The live game's last step that is worth showing. */
  latest?: Step;
  readonly #read: () => CleanRecording;
  readonly #timeline: Timeline;
  readonly #steps = new Map<number, Step>();
  /** What reached the live actor but is in no recording, such as a stale timer. */
  #strays: Entry[] = [];

  /** `read` gives the recording so far. An earlier history saves replaying what the two share. */
  constructor(machine: GameMachine, read: () => CleanRecording, earlier?: History) {
    this.machine = machine;
    this.#read = read;
    const recording = read();
    const timeline = earlier?.machine === machine ? earlier.#timeline : undefined;
    const isSameGame = JSON.stringify(timeline?.setup) === JSON.stringify(recording.setup);
    this.#timeline = timeline && isSameGame ? timeline : new Timeline(recording, machine);
    if (isSameGame) this.#timeline.rewrite(recording);
  }

  /** Adds a step that the live game has just taken. */
  add(step: Step): void {
    if (step.event?.type === "wait") return;
    // Letting go of a key would put out the path that pressing it has just lit.
    if (step.event?.type !== "release") this.latest = step;
    if (step.after.context.now === 0 && isPlaying(step.after) && !isPlaying(step.before)) {
      // A recording drops a pause that is over before any time has passed, so it is read again.
      this.isReading = true;
      this.latest = undefined;
      this.#steps.clear();
    }
    if (this.isReading) return;
    if (!isRecorded(step)) {
      this.#strays = [...this.#strays, { index: this.length, step }].slice(-REMEMBERED_STRAYS);
      return;
    }
    this.#remember(++this.length, step);
    const lock = lockOf(step);
    if (lock) this.locks.push({ index: this.length, hasCleared: lock.rows.length > 0 });
  }

  /** Reads on for a few ms, so that no seek has far to go. The game must be at rest. */
  keepUp(): void {
    if (this.isReading && this.#timeline.scan(PAGE)) return;
    if (this.isReading || this.length - this.#timeline.length >= PAGE) this.#catchUp();
  }

  /** The step that led to a moment. */
  stepAt(index: number): Step {
    if (this.#steps.has(index)) return this.#steps.get(index)!;
    if (index === 0) this.#remember(0, openingOf(this.machine, this.#timeline.setup));
    else this.#replayPage(index);
    return this.#steps.get(index)!;
  }

  /** Up to `count` wanted entries, from a moment backwards. It gives up if they are far apart. */
  entriesTo(last: number, count: number, isWanted: (step: Step) => boolean): Entry[] {
    if (this.isReading) return [];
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
    if (index > this.#timeline.length) this.#catchUp();
    const { setup, inputs } = this.#timeline;
    const { read, time } = this.#timeline.atEvent(index);
    return { version: 1, setup, inputs: inputs.slice(0, read), until: time };
  }

  #remember(index: number, step: Step): void {
    this.#steps.delete(index);
    this.#steps.set(index, step);
    if (this.#steps.size > REMEMBERED_STEPS) this.#steps.delete(this.#steps.keys().next().value!);
  }

  #catchUp(): void {
    this.#timeline.rewrite(this.#read());
    this.#timeline.scan(Infinity);
    this.isReading = false;
    this.length = this.#timeline.length;
    this.locks = [...this.#timeline.locks];
  }

  /** Remembers each step between the two checkpoints around an event. */
  #replayPage(index: number): void {
    if (index > this.#timeline.length) this.#catchUp();
    const end = Math.ceil(index / PAGE) * PAGE;
    const replay = this.#timeline.atEvent(end - PAGE);
    trace(replay.actor, (step) => this.#remember(replay.events + 1, step));
    while (replay.events < end && this.#timeline.step(replay));
  }
}
