// Playing moments back at the pace at which they happened. `watch` and the inspector both do it.
import type { Clock } from "./clock.ts";
import type { GameMachine } from "./game-time.ts";
import type { CleanRecording } from "./recording.ts";
import type { Position, Replay } from "./replay.ts";
import { isPlaying, type Snapshot } from "./state.ts";
import { locksAt, Timeline } from "./timeline.ts";

/** A longer wait between two events is cut down to this many ms of game time. */
const LONGEST_WAIT = 2000;

/** A game's moments, from the one on show onward. */
export interface Reel {
  /** Ms of game time until the next moment, or null at the end. */
  timeToNext(): number | null;
  /** Moves on by one moment. */
  advance(): void;
  /** Shows the moment that has been reached. It is called once for all that were due together. */
  show(hasEnded: boolean): void;
}

/** A place in a recording, as in a video: it moves on event by event, or jumps to any piece. */
export class Playhead implements Omit<Reel, "show"> {
  readonly #timeline: Timeline;
  #replay: Replay;

  constructor(recording: CleanRecording, machine?: GameMachine | null) {
    this.#timeline = new Timeline(recording, machine);
    this.#replay = this.#timeline.atEvent(0);
  }

  get snapshot(): Snapshot {
    return this.#replay.snapshot;
  }

  /** How many pieces have locked by this moment. */
  get piece(): number {
    return locksAt(this.#replay);
  }

  /** How many the recording locks, as far as it has been scanned or played. */
  get pieces(): number {
    return Math.max(locksAt(this.#timeline.replay), this.piece);
  }

  /** Reads ahead for a few ms, which makes seeking there quick. Returns whether more is left. */
  scan(): boolean {
    return this.#timeline.scan();
  }

  /** Goes to the start of the turn that follows this many locks, or else to the end. */
  seek(piece: number): void {
    this.#replay = this.#timeline.seek((position: Position) => {
      const isClearing = position.snapshot.context.clearAt !== null;
      return locksAt(position) - Number(isClearing) >= piece;
    });
  }

  timeToNext(): number | null {
    const next = this.#replay.nextTime(this.#timeline.inputs, this.#timeline.until);
    if (next === null) return null;
    // Time that the player spent paused is nothing to watch.
    return isPlaying(this.snapshot) ? next - this.#replay.time : 0;
  }

  advance(): void {
    this.#timeline.step(this.#replay);
  }
}

/** Plays a reel to its end, and returns a function that stops it where it is. */
export function playBack(reel: Reel, clock: Clock, speed: number): () => void {
  let shownAt = clock.now();
  let cancel: (() => void) | undefined;

  function nextAt(): number {
    const time = reel.timeToNext();
    return time === null ? Infinity : shownAt + Math.min(time, LONGEST_WAIT) / speed;
  }

  function wake(): void {
    const now = clock.now();
    // After a stall it goes on from where it was, and doesn't leap ahead.
    if (now - nextAt() > LONGEST_WAIT) shownAt += Math.floor(now - nextAt()) + 1;
    while (nextAt() <= now) {
      shownAt = nextAt();
      reel.advance();
    }
    const hasEnded = nextAt() === Infinity;
    if (!hasEnded) cancel = clock.after(Math.ceil(nextAt() - now), wake);
    reel.show(hasEnded);
  }

  wake();
  return () => cancel?.();
}
