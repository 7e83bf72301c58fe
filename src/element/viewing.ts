// What the board can show in place of the player's game: a replay, or a past moment.
import { type Clock, realClock } from "../machine/clock.ts";
import type { GameMachine } from "../machine/game-time.ts";
import { playBack, Playhead, type Reel } from "../machine/playback.ts";
import { cleanRecording, type Recording } from "../machine/recording.ts";
import type { Snapshot } from "../machine/state.ts";
import type { ReplayScene } from "./scene.ts";
import { type CleanWatchOptions, cleanWatchOptions, type WatchOptions } from "./watch-options.ts";

/** How long a replay's last moment stays on the board, in ms of game time. */
const LAST_MOMENT = 1000;

/** A still moment, which whoever shows it may swap for another. */
export class Viewing {
  snapshot!: Snapshot;
  #resolve!: () => void;
  /** Resolves when the board no longer shows this. */
  readonly ended = new Promise<void>((resolve) => (this.#resolve = resolve));

  end(): void {
    this.#resolve();
  }
}

/** A recording that plays at its own pace, or as its viewer drives it. */
export class ReplayViewing extends Viewing implements Reel {
  readonly #playhead: Playhead;
  #options: CleanWatchOptions;
  readonly #onChange: (mustGo: boolean) => void;
  #clock: Clock | null = null;
  #isPaused = false;
  #stopPlaying?: () => void;
  #stopCounting?: () => void;

  /** `onChange` is called for each new picture. Throws a `Refusal` for a bad recording or option. */
  constructor(
    recording: Recording | string,
    options: WatchOptions,
    machine: GameMachine | null,
    onChange: (mustGo: boolean) => void,
  ) {
    super();
    this.#playhead = new Playhead(cleanRecording(recording, machine), machine);
    this.#options = cleanWatchOptions(options);
    this.#onChange = onChange;
    this.snapshot = this.#playhead.snapshot;
    if (this.#options.controls) this.#countPieces();
  }

  get scene(): ReplayScene {
    const { label, controls: hasControls, speed } = this.#options;
    const { piece, pieces } = this.#playhead;
    const isPaused = this.#isPaused;
    return { label, hasControls, isPaused, hasEnded: this.#isAtEnd, piece, pieces, speed };
  }

  /** Lets it move by this clock. With null it stands still. */
  run(clock: Clock | null = this.#clock): void {
    this.#clock = clock;
    this.#stopPlaying?.();
    if (!clock || this.#isPaused) return this.show(false);
    this.#stopPlaying = playBack(this, clock, this.#options.speed);
  }

  /** Like a video, one that has ended starts again. */
  setPaused(isPaused: boolean): void {
    if (!isPaused && this.#isAtEnd) this.#playhead.seek(0);
    this.#isPaused = isPaused;
    this.run();
  }

  /** Pauses where this many pieces have locked. */
  seek(piece: number): void {
    this.#playhead.seek(Math.max(0, piece));
    this.setPaused(true);
  }

  setSpeed(speed: number): void {
    this.#options = { ...this.#options, speed };
    this.run();
  }

  override end(): void {
    this.#stopPlaying?.();
    this.#stopCounting?.();
    super.end();
  }

  timeToNext(): number | null {
    const { controls, loop } = this.#options;
    if (this.#isPaused) return null;
    return this.#playhead.timeToNext() ?? (controls && !loop ? 0 : LAST_MOMENT);
  }

  advance(): void {
    if (!this.#isAtEnd) this.#playhead.advance();
    else if (this.#options.loop) this.#playhead.seek(0);
    else this.#isPaused = true;
  }

  show(hasEnded: boolean): void {
    this.snapshot = this.#playhead.snapshot;
    this.#onChange(hasEnded && !this.#options.controls);
  }

  get #isAtEnd(): boolean {
    return this.#playhead.timeToNext() === null;
  }

  /** Finds the slider's length a slice at a time, so that a long game blocks nothing. */
  #countPieces(): void {
    if (!this.#playhead.scan()) return;
    this.#stopCounting = realClock.after(0, () => {
      this.#countPieces();
      this.show(false);
    });
  }
}
