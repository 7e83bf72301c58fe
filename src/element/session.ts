import { lockedCount } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import type { CleanSetup } from "../engine/setup.ts";
import type { Context } from "../machine/context.ts";
import { type Cause, Driver, type DriverOptions } from "../machine/driver.ts";
import { hasMoves, type Recording } from "../machine/recording.ts";
import type { Snapshot } from "../machine/state.ts";
import type { StartReason } from "./events.ts";
import type { Entry } from "./storage/entry.ts";

/** A game to put on the board. */
export interface Opening {
  readonly recording: Recording | string;
  readonly reason: Exclude<StartReason, "undo">;
  /** Its place in the list, if it comes from there. */
  readonly entry?: Entry;
  readonly checkpoint?: unknown;
}

/** One game on the board: its driver, and what is known about who has played it. */
export class Session {
  readonly driver: Driver;
  readonly reason: Opening["reason"];
  /** Its place in the list, from its first save on. */
  entry: Entry | undefined;
  /** Whether the player has moved in this game, on this visit or an earlier one. */
  isPlayed: boolean;
  /** Whether the game may set a best. Once it may not, it never may again. */
  isRanked: boolean;
  hasUnsavedMove = false;
  /** Cells to outline until the next lock. */
  outline: readonly Cell[] | null = null;
  #saved: Context;
  #locks: number;
  #inputCount: number;

  /** Goes on from the end of a recording. Throws a `Refusal` for a bad one. */
  constructor({ recording, reason, entry, checkpoint }: Opening, options: DriverOptions) {
    this.driver = new Driver(recording, {
      ...options,
      checkpoint,
      onChange: (cause) => {
        this.#note(cause);
        options.onChange?.(cause);
      },
    });
    this.reason = reason;
    this.entry = entry;
    this.isPlayed = entry?.facts.isPlayed ?? false;
    this.isRanked = entry ? !entry.facts.isUnranked : reason === "new";
    this.#saved = this.snapshot.context;
    this.#locks = lockedCount(this.#saved.game);
    this.#inputCount = this.driver.tape.inputs.length;
  }

  get snapshot(): Snapshot {
    return this.driver.snapshot;
  }

  get setup(): CleanSetup {
    return this.driver.tape.setup;
  }

  /** Whether a restart would lose anything: a move, or a recording that was opened. */
  get isBegun(): boolean {
    return this.isPlayed || this.reason !== "new";
  }

  get hasUnsavedTime(): boolean {
    const { game, now } = this.snapshot.context;
    return game !== this.#saved.game || now !== this.#saved.now;
  }

  /** The game as it counts toward a best, or null if it doesn't. */
  get rankedContext(): Context | null {
    return this.isRanked ? this.snapshot.context : null;
  }

  noteSaved(entry: Entry): void {
    this.entry = entry;
    this.#saved = this.snapshot.context;
    this.hasUnsavedMove = false;
  }

  /** For a game that goes into another list. */
  forgetSaves(): void {
    this.entry = undefined;
    this.hasUnsavedMove = this.isPlayed;
  }

  #note(cause: Cause): void {
    const { inputs } = this.driver.tape;
    // A key in a paused game isn't recorded, and is no move.
    const hasMoved = hasMoves({ inputs: inputs.slice(this.#inputCount) });
    const locks = lockedCount(this.snapshot.context.game);
    if (hasMoved || cause === "undo") this.isPlayed = this.hasUnsavedMove = true;
    if (locks !== this.#locks || cause === "undo") this.outline = null;
    this.#inputCount = inputs.length;
    this.#locks = locks;
  }
}
