import type { GameMachine } from "../machine/game-time.ts";
import { logicOf } from "../machine/own/logic.ts";
import { type CleanRecording, recordingOf } from "../machine/recording.ts";
import { isPlaying } from "../machine/state.ts";
import { EVENTS_PER_BOOKMARK as PAGE, Timeline } from "../machine/timeline.ts";
import { type Change, isRecorded, lockOf, openingOf, type Step, trace } from "./trace.ts";

const REMEMBERED_STEPS = 10 * PAGE;
const MOST_UNRECORDED = 100;

/** A step, and how many of the recording's events have happened by its end. */
export interface Entry {
  readonly index: number;
  readonly step: Step;
}

/** Every moment of one game, by number: 0 is its opening. It keeps a few, and replays the rest. */
export class History extends Timeline {
  readonly machine: GameMachine;
  /** Whether the past is still being read. A long game takes many calls of `keepUp`. */
  isReading = true;
  /** How many events there have been. */
  length = 0;
  /** The events that locked a piece. */
  locks: { readonly index: number; readonly hasCleared: boolean }[] = [];
  /** The live game's last step that is worth showing. */
  latest?: Step;
  readonly #read: () => CleanRecording;
  readonly #steps = new Map<number, Step>();
  /** What reached the live actor but is in no recording, such as a stale timer. */
  readonly #unrecorded: Entry[] = [];

  /** `read` gives the recording so far. An earlier history saves replaying what the two share. */
  constructor(machine: GameMachine, read: () => CleanRecording, earlier?: History) {
    const recording = read();
    super(recording, recording.machine === undefined ? null : logicOf(machine));
    this.machine = machine;
    this.#read = read;
    const isSameSetup = JSON.stringify(earlier?.setup) === JSON.stringify(this.setup);
    if (isSameSetup && earlier?.machine === machine) this.#reread(earlier);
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
    if (isRecorded(step)) {
      this.#count(this.length + 1, step);
      this.#remember(this.length, step);
    } else {
      this.#unrecorded.push({ index: this.length, step });
      if (this.#unrecorded.length > MOST_UNRECORDED) this.#unrecorded.shift();
    }
  }

  /** Reads on for a few ms, so that no seek has far to go. The game must be at rest. */
  keepUp(): void {
    if (this.isReading && this.#scan(PAGE)) return;
    if (this.isReading || this.length - this.head.events >= PAGE) this.#catchUp();
  }

  /** The step that led to a moment. */
  stepAt(index: number): Step {
    if (this.#steps.has(index)) return this.#steps.get(index)!;
    if (index === 0) this.#remember(0, openingOf(this.logic, this.setup));
    else this.#replayPage(index);
    return this.#steps.get(index)!;
  }

  /** Up to `count` wanted entries, from a moment backwards. It gives up if they are far apart. */
  entriesTo(last: number, count: number, isWanted: (step: Step) => boolean): Entry[] {
    if (this.isReading) return [];
    const first = Math.max(0, last - REMEMBERED_STEPS / 2);
    const entries: Entry[] = [];
    for (let index = last; index >= first && entries.length < count; index--) {
      const unrecorded = this.#unrecorded.filter((entry) => entry.index === index).reverse();
      const here = [...unrecorded, { index, step: this.stepAt(index) }];
      entries.push(...here.filter(({ step }) => isWanted(step)));
    }
    return entries.slice(0, count);
  }

  /** The recording, cut off at a moment. */
  recordingTo(index: number): CleanRecording {
    if (index > this.head.events) this.#catchUp();
    const { read, time } = this.replayTo(({ events }) => events >= index);
    return recordingOf(this.logic, this.setup, this.inputs.slice(0, read), time);
  }

  #count(index: number, step: Change): void {
    const lock = lockOf(step);
    if (lock) this.locks.push({ index, hasCleared: lock.rows.length > 0 });
    this.length = index;
  }

  #remember(index: number, step: Step): void {
    this.#steps.delete(index);
    this.#steps.set(index, step);
    if (this.#steps.size > REMEMBERED_STEPS) this.#steps.delete(this.#steps.keys().next().value!);
  }

  /** Reads this many more events, and returns whether there were so many. */
  #scan(count: number): boolean {
    for (let done = 0; done < count; done++) {
      const before = this.head.snapshot;
      if (!this.step(this.head)) return false;
      this.#count(this.head.events, { before, after: this.head.snapshot });
    }
    return true;
  }

  /** Takes the recording as it is now, and keeps what a history knows up to where they differ. */
  #reread(known: History): void {
    const { inputs, until } = this.#read();
    const differs = known.inputs.findIndex(
      ([time, action], index) => time !== inputs[index]?.[0] || action !== inputs[index][1],
    );
    const shared = differs < 0 ? known.inputs.length : differs;
    const end = inputs[shared]?.[0] ?? until;
    Object.assign(this, { inputs, until, bookmarks: [...known.bookmarks] });
    this.rewindTo(this.replayFrom(({ read, time }) => read <= shared && time <= end));
    this.length = this.head.events;
    this.locks = known.locks.filter(({ index }) => index <= this.length);
  }

  #catchUp(): void {
    this.#reread(this);
    this.#scan(Infinity);
    this.isReading = false;
  }

  /** Remembers each step between the two bookmarks around an event. */
  #replayPage(index: number): void {
    if (index > this.head.events) this.#catchUp();
    const end = Math.ceil(index / PAGE) * PAGE;
    const replay = this.replayFrom(({ events }) => events < end);
    trace(replay.actor, (step) => this.#remember(replay.events + 1, step));
    while (replay.events < end && this.step(replay));
  }
}
