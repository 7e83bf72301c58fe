import { lockedCount } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import type { Cause, CoreDriver, CoreDriverOptions } from "../machine/core-driver.ts";
import { hasMoves, type Recording } from "../machine/recording.ts";
import type { Snapshot } from "../machine/state.ts";
import type { StartReason } from "./events.ts";

/** Where a game comes from. A new game is a recording with no inputs yet. */
export interface GameSource {
  readonly recording: Recording | string;
  readonly reason: Exclude<StartReason, "undo">;
  /** Finds a checkpoint to start from, so that a long recording needn't be replayed whole. */
  readonly from?: CoreDriverOptions["from"];
}

/** The player's game: its driver, and what has been done in it since it was opened. */
export class LiveGame {
  readonly driver: CoreDriver;
  readonly reason: GameSource["reason"];
  /** How many moves and undos have been made. */
  moves = 0;
  /** Whether the player has had the board read out. */
  hasBeenRead = false;
  /** Cells to outline until the next lock. */
  outline: readonly Cell[] | null = null;
  /** These two are as of the last `noteChange`. */
  #lockCount: number;
  #inputCount: number;

  constructor(driver: CoreDriver, reason: GameSource["reason"]) {
    this.driver = driver;
    this.reason = reason;
    this.#lockCount = lockedCount(this.snapshot.context.game);
    this.#inputCount = driver.tape.inputs.length;
  }

  get snapshot(): Snapshot {
    return this.driver.snapshot;
  }

  /** Whether a restart would lose something: a move, or a recording that was opened. */
  get isBegun(): boolean {
    return this.moves > 0 || this.reason !== "new";
  }

  /** Whether someone has begun this game or had it read out. It then pauses when focus leaves. */
  get hasPlayer(): boolean {
    return this.isBegun || this.hasBeenRead;
  }

  /** Call this after each change that the driver reports. */
  noteChange(cause: Cause): void {
    const { inputs } = this.driver.tape;
    // The recording decides what is a move: a key in a paused game isn't recorded.
    const hasMoved = hasMoves({ inputs: inputs.slice(this.#inputCount) });
    const lockCount = lockedCount(this.snapshot.context.game);
    if (hasMoved || cause === "undo") this.moves++;
    if (lockCount !== this.#lockCount || cause === "undo") this.outline = null;
    this.#inputCount = inputs.length;
    this.#lockCount = lockCount;
  }
}
