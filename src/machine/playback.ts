// Playing moments back at the pace at which they happened. `watch` and the inspector both do it.
import type { Clock } from "./clock.ts";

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
