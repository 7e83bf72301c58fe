import type { FallingBlocks } from "../element/index.ts";
import { realClock } from "../machine/clock.ts";
import { isPlaying, type Snapshot } from "../machine/state.ts";
import { History } from "./history.ts";
import { type Step, trace } from "./trace.ts";

/** Playback cuts a longer wait between two events down to this many ms of game time. */
const LONGEST_WAIT = 2000;

/** Follows one game, and moves through its past. Only `playOn` changes the game, beyond pausing it. */
export class Travel {
  readonly game: FallingBlocks;
  readonly history: History;
  /** The game's own actor. When the game has another, this travel is over. */
  readonly actor: FallingBlocks["actor"];
  readonly #onChange: () => void;
  readonly #stopTracing: () => void;
  /** The moment that is being looked at, or null for the present. */
  #past: number | null = null;
  #latest?: Step;
  #cancelPlayback?: () => void;

  constructor(game: FallingBlocks, onChange: () => void, earlier?: Travel) {
    this.game = game;
    this.actor = game.actor;
    this.history = new History(this.actor.logic, () => game.recording, earlier?.history);
    this.#onChange = onChange;
    this.#stopTracing = trace(this.actor, (step) => this.#follow(step));
  }

  get index(): number {
    return this.#past ?? this.history.length;
  }

  /** What led to this moment. In the present, that may be an event that the recording doesn't have. */
  get step(): Step {
    return (this.#past === null && this.#latest) || this.history.stepAt(this.index);
  }

  get snapshot(): Snapshot {
    return this.#past === null ? this.actor.getSnapshot() : this.step.after;
  }

  get isInPast(): boolean {
    return this.#past !== null;
  }

  get isPlayingBack(): boolean {
    return this.#cancelPlayback !== undefined;
  }

  /** Whether the game is being played, or would be if it were in view. */
  get isLive(): boolean {
    const snapshot = this.actor.getSnapshot();
    return isPlaying(snapshot) || snapshot.matches({ hidden: "willPlay" });
  }

  /** Stops both the game and playback. */
  pause(): void {
    this.#stopPlayback();
    // A hidden game would record each pause. One that waits for focus must be told that it no longer does.
    if (this.isLive || this.actor.getSnapshot().value === "paused") this.game.pause();
    this.#onChange();
  }

  /** Pauses, and shows a moment on the game's board. The last one, or any beyond, is the present. */
  seek(index: number): void {
    this.pause();
    this.#show(index);
  }

  /** Plays from this moment to the present, or from the start if this is the present. */
  playBack(speed: number): void {
    this.seek(this.#past ?? 0);
    const timeOf = (index: number): number => this.history.stepAt(index).after.context.now;
    const waitAfter = (index: number): number =>
      Math.min(timeOf(index + 1) - timeOf(index), LONGEST_WAIT) / speed;
    let shownAt = realClock.now();
    const advance = (): void => {
      let { index } = this;
      while (index < this.history.length && shownAt + waitAfter(index) <= realClock.now())
        shownAt += waitAfter(index++);
      this.#show(index);
      const wait = this.isInPast ? Math.ceil(shownAt + waitAfter(index) - realClock.now()) : null;
      this.#cancelPlayback = wait === null ? undefined : realClock.after(wait, advance);
    };
    advance();
  }

  /** Gives the game back to the player at this moment. What followed it is gone. */
  playOn(): void {
    if (this.#past !== null) this.game.load(this.history.recordingTo(this.#past));
    this.game.resume();
    this.game.focus();
  }

  /** Lets go of the game, which shows its present again. */
  end(): void {
    this.#stopTracing();
    this.#stopPlayback();
    if (this.isInPast) this.game.preview(null);
    this.#past = null;
  }

  #show(index: number): void {
    this.#past = index < this.history.length ? Math.max(0, index) : null;
    this.game.preview(this.isInPast ? this.snapshot : null);
    this.#onChange();
  }

  #stopPlayback(): void {
    this.#cancelPlayback?.();
    this.#cancelPlayback = undefined;
  }

  #follow(step: Step): void {
    if (step.event?.type !== "wait") {
      this.#latest = step;
      this.history.add(step);
    }
    // Someone resumed the game itself, which ends the preview too.
    if (isPlaying(step.after)) {
      this.#past = null;
      this.#stopPlayback();
    }
    this.#onChange();
  }
}
