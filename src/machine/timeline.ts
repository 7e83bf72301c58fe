import { lockedCount } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import type { GameMachine } from "./game-time.ts";
import { type CleanRecording, type Input, upToClose } from "./recording.ts";
import { type Position, Replay } from "./replay.ts";

/** Going to a moment that has been passed before replays at most this many events. */
export const EVENTS_PER_CHECKPOINT = 200;
/** So many take a few ms, which leaves a page free to answer its user. */
const EVENTS_PER_SCAN = 1000;

/** An event that locked a piece. */
export interface Lock {
  /** The event's number, from 1. */
  readonly index: number;
  readonly hasCleared: boolean;
}

export const locksAt = ({ snapshot }: Position): number => lockedCount(snapshot.context.game);

/** A recording in which any moment is quick to reach, by replaying from a checkpoint before it. */
export class Timeline {
  readonly setup: CleanSetup;
  readonly machine?: GameMachine | null;
  inputs: Input[];
  until: number;
  /** It stands at the furthest moment that has been scanned. */
  replay: Replay;
  /** The locks that the scan has passed. */
  locks: Lock[] = [];
  /** By their number of events, with gaps where no replay has been yet. */
  #checkpoints: (Position | undefined)[] = [];

  constructor(recording: CleanRecording, machine?: GameMachine | null, from?: Position) {
    const { setup, inputs, until } = upToClose(recording);
    this.setup = setup;
    this.machine = machine;
    this.inputs = [...inputs];
    this.until = until;
    this.replay = new Replay(setup, from, machine);
  }

  /** How many events have been scanned. */
  get length(): number {
    return this.replay.events;
  }

  /** Plays on by this many events, and returns whether there may be more. */
  scan(count: number = EVENTS_PER_SCAN): boolean {
    const { replay } = this;
    for (let done = 0; done < count; done++) {
      const before = replay.snapshot.context.game.table.lastLock;
      if (!this.step(replay)) return false;
      const { lastLock } = replay.snapshot.context.game.table;
      if (lastLock && lastLock !== before)
        this.locks.push({ index: replay.events, hasCleared: lastLock.rows.length > 0 });
    }
    return true;
  }

  /** Moves any replay of this recording on by one event, and says whether there was one. */
  step(replay: Replay): boolean {
    if (!replay.step(this.inputs, this.until)) return false;
    const slot = replay.events / EVENTS_PER_CHECKPOINT;
    if (Number.isInteger(slot)) this.#checkpoints[slot] = replay.position;
    return true;
  }

  /** A new replay at the first moment from which on `isReached` holds, or else at the end. */
  seek(isReached: (position: Position) => boolean): Replay {
    const replay = this.#replayFrom((checkpoint) => !isReached(checkpoint));
    while (!isReached(replay) && this.step(replay));
    return replay;
  }

  /** A new replay after this many events. */
  atEvent(index: number): Replay {
    const replay = this.#replayFrom(({ events }) => events <= index);
    while (replay.events < index && this.step(replay));
    return replay;
  }

  /** Takes a longer or shorter recording of the same game. Only what differs needs a new scan. */
  rewrite(recording: CleanRecording): void {
    const { inputs, until } = upToClose(recording);
    const differs = this.inputs.findIndex(
      ([time, action], index) => time !== inputs[index]?.[0] || action !== inputs[index][1],
    );
    const shared = differs < 0 ? this.inputs.length : differs;
    const end = inputs[shared]?.[0] ?? until;
    this.rewindTo(this.#replayFrom(({ read, time }) => read <= shared && time <= end));
    this.inputs = [...inputs];
    this.until = until;
  }

  /** Forgets all that was found after this replay's moment, and scans on with it. */
  protected rewindTo(replay: Replay): void {
    const { events } = replay;
    this.replay = replay;
    this.locks = this.locks.filter(({ index }) => index <= events);
    this.#checkpoints.splice(Math.floor(events / EVENTS_PER_CHECKPOINT) + 1);
  }

  /** A new replay from the last checkpoint that will do, or else from the start. */
  #replayFrom(willDo: (checkpoint: Position) => boolean): Replay {
    const checkpoint = this.#checkpoints.findLast((each) => each && willDo(each));
    return new Replay(this.setup, checkpoint, this.machine);
  }
}
