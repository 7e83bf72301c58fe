// Showing something other than the player's game on the board: a replay, or a past moment.
import * as v from "valibot";
import type { Clock } from "../machine/clock.ts";
import { playBack, type Reel } from "../machine/playback.ts";
import {
  type CleanRecording,
  cleanRecording,
  type Recording,
  upToClose,
} from "../machine/recording.ts";
import { Replay } from "../machine/replay.ts";
import { isPlaying, type Snapshot } from "../machine/state.ts";
import { fields, parseOrThrow } from "../shared/validation.ts";

export interface WatchOptions {
  /** 2 is twice as fast. */
  readonly speed?: number;
  readonly loop?: boolean;
}

/** How long a replay's last moment stays on the board, in ms of game time. */
const LAST_MOMENT = 1000;

const optionsSchema = fields({
  speed: v.nullish(
    v.custom<number>(
      (speed) => typeof speed === "number" && speed >= 0.01 && speed <= 1000,
      "a number from 0.01 to 1000",
    ),
    1,
  ),
  loop: v.nullish(
    v.custom<boolean>((loop) => typeof loop === "boolean", "true or false"),
    false,
  ),
});

/** What is on the board in place of the player's game. */
export abstract class Screening {
  abstract readonly kind: "replay" | "past";
  abstract snapshot: Snapshot;
  #resolve!: () => void;
  /** Resolves when the board no longer shows this. */
  readonly ended = new Promise<void>((resolve) => (this.#resolve = resolve));

  /** Lets it move by this clock. With null it stands still. */
  abstract run(clock: Clock | null): void;

  end(): void {
    this.run(null);
    this.#resolve();
  }
}

/** A still moment, which whoever shows it may swap for another. */
export class PastMoment extends Screening {
  readonly kind = "past";
  snapshot: Snapshot;

  constructor(snapshot: Snapshot) {
    super();
    this.snapshot = snapshot;
  }

  run(): void {}
}

/** A recording that plays at its own pace. */
export class ReplayScreening extends Screening implements Reel {
  readonly kind = "replay";
  snapshot: Snapshot;
  readonly show: (hasEnded: boolean) => void;
  readonly #recording: CleanRecording;
  readonly #options: Required<WatchOptions>;
  #replay: Replay | null;
  #stop?: () => void;

  /** `show` is called for each new picture. Throws a `Refusal` for a bad recording or option. */
  constructor(
    recording: Recording | string,
    options: WatchOptions,
    show: (hasEnded: boolean) => void,
  ) {
    super();
    this.#recording = upToClose(cleanRecording(recording));
    this.#options = parseOrThrow(optionsSchema, options, "options");
    this.#replay = new Replay(this.#recording.setup);
    this.snapshot = this.#replay.snapshot;
    this.show = show;
  }

  run(clock: Clock | null): void {
    this.#stop?.();
    this.#stop = clock ? playBack(this, clock, this.#options.speed) : undefined;
  }

  timeToNext(): number | null {
    const replay = this.#replay;
    if (!replay) return null;
    const next = replay.nextTime(this.#recording.inputs, this.#recording.until);
    if (next === null) return LAST_MOMENT;
    // Time that the player spent paused is nothing to watch.
    return isPlaying(replay.snapshot) ? next - replay.time : 0;
  }

  advance(): void {
    const { setup, inputs, until } = this.#recording;
    const hasStepped = this.#replay!.step(inputs, until);
    if (!hasStepped) this.#replay = this.#options.loop ? new Replay(setup) : null;
    this.snapshot = this.#replay?.snapshot ?? this.snapshot;
  }
}
