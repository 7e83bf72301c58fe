import type { FallingBlocks } from "../element/index.ts";
import { playBack, type Reel } from "../machine/playback.ts";
import { isOver, isPaused, type Snapshot } from "../machine/state.ts";
import { History } from "./history.ts";
import { type Step, trace } from "./trace.ts";

/** Follows one game, and moves through its past. Looking only pauses the game. */
export class TimeTravel {
  readonly game: FallingBlocks;
  /** The game's own actor. When the game has another, this travel is over. */
  readonly actor: FallingBlocks["actor"];
  readonly history: History;
  isPlayingBack = false;
  readonly #onChange: () => void;
  readonly #stopTracing: () => void;
  /** The moment that is being looked at, or null for the present. */
  #past: number | null = null;
  /** The game's promise for when its board shows the present again. */
  #preview?: Promise<void>;
  #cancelPlayback?: () => void;
  #nextSlice?: ReturnType<typeof setTimeout>;

  constructor(game: FallingBlocks, onChange: () => void, earlier?: TimeTravel) {
    this.game = game;
    this.actor = game.actor;
    const { machine } = this.actor.getSnapshot();
    this.history = new History(machine, () => game.recording, earlier?.history);
    this.#onChange = onChange;
    this.#stopTracing = trace(this.actor, (step) => this.#follow(step));
  }

  get index(): number {
    return this.#past ?? this.history.length;
  }

  /** What led to this moment. In the present, that may be an event that no recording has. */
  get step(): Step {
    const { latest, isReading } = this.history;
    if (latest && !this.isInPast) return latest;
    if (!isReading) return this.history.stepAt(this.index);
    const snapshot = this.actor.getSnapshot();
    return { event: null, hops: [], before: snapshot, after: snapshot };
  }

  get snapshot(): Snapshot {
    return this.#past === null ? this.actor.getSnapshot() : this.step.after;
  }

  get isInPast(): boolean {
    return this.#past !== null;
  }

  /** Whether the game is being played, or would be if it were in view. */
  get isLive(): boolean {
    const snapshot = this.actor.getSnapshot();
    return !this.isInPast && !isPaused(snapshot) && !isOver(snapshot);
  }

  /** Brings the history up to date. The game must be at rest. */
  keepUp(): void {
    this.history.keepUp();
    clearTimeout(this.#nextSlice);
    if (this.history.isReading) this.#nextSlice = setTimeout(this.#onChange);
  }

  /** Stops both the game and playback. */
  pause(): void {
    this.#stopPlayback();
    // The game stands still behind its past, even in a state that takes no `pause`.
    if (!this.isInPast) this.game.pause();
    this.#onChange();
  }

  /** Pauses, and shows a moment on the board. The last one, or any beyond, is the present. */
  seek(index: number): void {
    this.pause();
    this.#show(index);
  }

  /** Plays from this moment to the present, or from the start if this is the present. */
  playBack(speed: number): void {
    this.seek(this.#past ?? 0);
    const timeOf = (moment: number): number => this.history.stepAt(moment).after.context.now;
    let { index } = this;
    const reel: Reel = {
      timeToNext: () => (index < this.history.length ? timeOf(index + 1) - timeOf(index) : null),
      advance: () => index++,
      show: (hasEnded) => {
        this.isPlayingBack = !hasEnded;
        this.#show(index);
      },
    };
    this.#cancelPlayback = playBack(reel, this.game.clock, speed);
  }

  /** Gives the game back to the player at this moment. The longer one stays in its list. */
  playOn(): void {
    if (this.#past !== null) this.game.load(this.history.recordingTo(this.#past));
    this.game.resume();
    this.game.focus();
  }

  /** Lets go of the game, which shows its present again. */
  end(): void {
    this.#stopTracing();
    clearTimeout(this.#nextSlice);
    if (this.isInPast) void this.game.preview(null);
    this.#returnToPresent();
  }

  #show(index: number): void {
    this.#past = index < this.history.length ? Math.max(0, index) : null;
    const preview = this.game.preview(this.isInPast ? this.snapshot : null);
    // The game alone says when its board shows the present again, so the two always agree.
    if (preview !== this.#preview)
      void preview.then(() => preview === this.#preview && this.#returnToPresent());
    this.#preview = preview;
    this.#onChange();
  }

  #returnToPresent(): void {
    this.#past = null;
    this.#preview = undefined;
    this.#stopPlayback();
    this.#onChange();
  }

  #stopPlayback(): void {
    this.#cancelPlayback?.();
    this.isPlayingBack = false;
  }

  #follow(step: Step): void {
    this.history.add(step);
    this.#onChange();
  }
}
