import { lockedCount } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import type { Context } from "../machine/context.ts";
import { type Cause, Driver, type DriverOptions } from "../machine/driver.ts";
import { isPlay } from "../machine/events.ts";
import type { Recording } from "../machine/recording.ts";
import { type CloseReason, type Outcome, outcomeOf, type Snapshot } from "../machine/state.ts";
import { isWorthKeeping, type KeptGame } from "./storage/kept.ts";

/** A game to put on the board. */
export interface Opening extends Omit<KeptGame, "recording"> {
  readonly recording: Recording | string;
  /** A new game, `load()`, or one that was kept. */
  readonly reason: "new" | "load" | "restore";
}

/** One game on the board: its driver, and what is known about who has played it. */
export class Session {
  readonly driver: Driver;
  readonly reason: Opening["reason"];
  /** Whether the player has moved in this game, on this visit or an earlier one. */
  isPlayed: boolean;
  /** Whether the game may set a best. Once it may not, it never may again. */
  isRanked: boolean;
  hasUnsavedMove = false;
  /** The storage key that it has been kept under, if any. */
  key: string | null = null;
  /** Cells to outline until the next lock. */
  outline: readonly Cell[] | null = null;
  readonly #locksAtStart: number;
  #locks: number;
  #inputCount: number;

  /** Goes on from the end of a recording. Throws a `Refusal` for a bad one. */
  constructor({ recording, reason, isPlayed, isRanked }: Opening, options: DriverOptions) {
    this.driver = new Driver(recording, {
      ...options,
      onChange: (cause) => {
        this.#note(cause);
        options.onChange?.(cause);
      },
    });
    this.reason = reason;
    this.isPlayed = isPlayed;
    this.isRanked = isRanked;
    this.#locksAtStart = this.#locks = lockedCount(this.snapshot.context.game);
    this.#inputCount = this.driver.tape.inputs.length;
  }

  get snapshot(): Snapshot {
    return this.driver.snapshot;
  }

  /** Whether a restart would lose anything: a move, or a recording that was loaded. */
  get isBegun(): boolean {
    return this.isPlayed || this.reason === "load";
  }

  get isWorthKeeping(): boolean {
    return isWorthKeeping(this.snapshot.context.game);
  }

  /** How many pieces have locked since the game came onto the board. */
  get newLocks(): number {
    return this.#locks - this.#locksAtStart;
  }

  /** The game as it counts toward a best, or null if it doesn't. */
  get rankedContext(): Context | null {
    return this.isRanked ? this.snapshot.context : null;
  }

  /** A copy to store or set aside. */
  get kept(): KeptGame {
    const { isPlayed, isRanked } = this;
    return { recording: this.driver.tape.recording, isPlayed, isRanked };
  }

  outcome(closeReason: CloseReason): Outcome {
    return outcomeOf(this.snapshot, this.driver.tape.replay.read, closeReason);
  }

  #note(cause: Cause): void {
    const { inputs } = this.driver.tape;
    // A key in a paused game isn't recorded, and is no move.
    const hasMoved = inputs.slice(this.#inputCount).some(([, action]) => isPlay(action));
    const locks = lockedCount(this.snapshot.context.game);
    if (hasMoved || cause === "undo") this.isPlayed = this.hasUnsavedMove = true;
    if (locks !== this.#locks || cause === "undo") this.outline = null;
    this.#inputCount = inputs.length;
    this.#locks = locks;
  }
}
