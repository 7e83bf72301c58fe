import { type Clock, realClock } from "../../machine/clock.ts";
import { playBack, type Playhead, type Reel } from "../../machine/playback.ts";
import type { Snapshot } from "../../machine/state.ts";
import type { CleanWatchOptions } from "./options.ts";

/** How long the last moment of a replay stays on the board, in ms of game time. */
const LAST_MOMENT = 1000;

interface Listener {
  /** There is a new picture to draw. */
  onChange(): void;
  /** A replay without controls has played to its end. */
  onEnd(): void;
}

/** Plays a recording as a video player would: at its own pace, or paused and stepped. */
export class ReplayPlayer implements Reel {
  options: CleanWatchOptions;
  isPaused = false;
  /** It was opened at its end, and the viewer hasn't played or sought yet. */
  isUnwatched: boolean;
  readonly #playhead: Playhead;
  readonly #listener: Listener;
  #clock: Clock | null = null;
  #stopPlaying?: () => void;
  #stopCounting?: () => void;

  constructor(playhead: Playhead, options: CleanWatchOptions, listener: Listener) {
    this.options = options;
    this.isUnwatched = options.atEnd;
    this.#playhead = playhead;
    this.#listener = listener;
    if (options.atEnd) playhead.seek(Infinity);
    if (options.controls) this.#countPieces();
  }

  get snapshot(): Snapshot {
    return this.#playhead.snapshot;
  }

  /** How many pieces have locked so far. */
  get piece(): number {
    return this.#playhead.piece;
  }

  /** How many pieces the recording locks, as far as they have been counted. */
  get pieces(): number {
    return this.#playhead.pieces;
  }

  get isAtEnd(): boolean {
    return this.#playhead.timeToNext() === null;
  }

  /** Sets the clock to play by. Null stops playback, while the board is hidden. */
  setClock(clock: Clock | null): void {
    this.#clock = clock;
    this.#restartTimer();
  }

  /** Resuming at the end starts again from the beginning. */
  setPaused(isPaused: boolean): void {
    if (!isPaused && this.isAtEnd) this.#playhead.seek(0);
    this.isPaused = isPaused;
    this.#restartTimer();
  }

  /** Goes to where this many pieces have locked. */
  jumpTo(piece: number): void {
    this.#playhead.seek(Math.max(0, piece));
    this.#restartTimer();
  }

  pauseAt(piece: number): void {
    this.isPaused = true;
    this.jumpTo(piece);
  }

  setSpeed(speed: number): void {
    this.options = { ...this.options, speed };
    this.#restartTimer();
  }

  stop(): void {
    this.#stopPlaying?.();
    this.#stopCounting?.();
  }

  // `playBack` calls the next three methods.

  timeToNext(): number | null {
    const { controls, loop } = this.options;
    if (this.isPaused) return null;
    return this.#playhead.timeToNext() ?? (controls && !loop ? 0 : LAST_MOMENT);
  }

  advance(): void {
    if (!this.isAtEnd) this.#playhead.advance();
    else if (this.options.loop) this.#playhead.seek(0);
    else this.isPaused = true;
  }

  show(hasEnded: boolean): void {
    if (hasEnded && !this.options.controls) this.#listener.onEnd();
    else this.#listener.onChange();
  }

  #restartTimer(): void {
    this.isUnwatched &&= this.isAtEnd;
    this.#stopPlaying?.();
    if (!this.#clock || this.isPaused) return this.#listener.onChange();
    this.#stopPlaying = playBack(this, this.#clock, this.options.speed);
  }

  /** Finds the slider's length in short tasks, so that a long game doesn't block the page. */
  #countPieces(): void {
    if (!this.#playhead.scan()) return;
    this.#stopCounting = realClock.after(0, () => {
      this.#countPieces();
      this.#listener.onChange();
    });
  }
}
