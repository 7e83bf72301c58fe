// Playing moments back at the pace at which they happened. `watch` and the inspector both do it.
import type { Clock } from "./clock.ts";
import type { GameLogic } from "./game-time.ts";
import type { CleanRecording } from "./recording.ts";
import { isPlaying, type Snapshot } from "./state.ts";
import { locksAt, Timeline } from "./timeline.ts";

/** A longer wait between two events is cut down to this many ms of game time. */
const LONGEST_WAIT = 2000;
/** So many take a few ms, which leaves a page free to answer its user. */
const EVENTS_PER_SCAN = 1000;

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
export class Playhead extends Timeline implements Omit<Reel, "show"> {
  #shown = this.replayTo(() => true);

  constructor(recording: CleanRecording, logic?: GameLogic) {
    super(recording, logic?.forReplay ?? logic);
  }

  get snapshot(): Snapshot {
    return this.#shown.snapshot;
  }

  /** How many pieces have locked by this moment. */
  get piece(): number {
    return locksAt(this.#shown);
  }

  /** How many the recording locks, as far as it has been scanned or played. */
  get pieces(): number {
    return Math.max(locksAt(this.head), this.piece);
  }

  /** Reads ahead for a few ms, which makes seeking there quick. Returns whether more is left. */
  scan(): boolean {
    const end = this.head.events + EVENTS_PER_SCAN;
    while (this.head.events < end && this.step(this.head));
    return this.head.events === end;
  }

  /** Goes to the start of the turn that follows this many locks, or else to the end. */
  seek(piece: number): void {
    this.#shown = this.replayTo((position) => {
      const isClearing = position.snapshot.context.clearAt !== null;
      return locksAt(position) - Number(isClearing) >= piece;
    });
  }

  timeToNext(): number | null {
    const next = this.#shown.nextTime(this.inputs, this.until);
    if (next === null) return null;
    // Time that the player spent paused is nothing to watch.
    return isPlaying(this.snapshot) ? next - this.#shown.time : 0;
  }

  advance(): void {
    this.step(this.#shown);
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
