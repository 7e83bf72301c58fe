// The events that the element fires, and when a game causes each.
import { levelOf } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import { cellsOf, type Letter } from "../engine/pieces.ts";
import type { Cause, CoreDriver } from "../machine/core-driver.ts";
import {
  isOver,
  isSameMoment,
  type Outcome,
  type Snapshot,
  type State,
  stateOf,
} from "../machine/state.ts";

/** Why `game-start` fired: a new game, `load()`, a saved game that was restored, or an undo. */
export type StartReason = "new" | "load" | "restore" | "undo";

export interface Details {
  "game-start": State & { readonly reason: StartReason };
  "state-change": State;
  "piece-lock": { readonly type: Letter; readonly cells: readonly Cell[] };
  "line-clear": {
    readonly count: number;
    readonly rows: readonly number[];
    readonly lines: number;
    readonly score: number;
    /** Whether the lock was a T-spin. */
    readonly spin: boolean;
    /** Whether that T-spin was a mini. */
    readonly mini: boolean;
  };
  "level-up": { readonly level: number };
  /** The event that a machine of one's own has emitted. */
  "chart-event": { readonly type: string; readonly [field: string]: unknown };
  "config-change": null;
  "game-over": Outcome;
  "close-request": Outcome;
  "game-error": { readonly message: string };
}

export type FallingBlocksEventMap = { [Type in keyof Details]: CustomEvent<Details[Type]> };

/** Queues an event. Its detail is computed only if a listener reads it. */
export type Emit = <Type extends keyof Details>(type: Type, detail: () => Details[Type]) => void;

const secondOf = ({ context }: Snapshot): number => Math.floor(context.now / 1000);

/** Watches one actor and fires the events of its game, from `game-start` on. */
export class GameEvents {
  readonly #driver: CoreDriver;
  readonly #emit: Emit;
  /** The snapshot after the last machine event. */
  #latest: Snapshot;
  /** The snapshot in the last `state-change`. */
  #reported?: Snapshot;
  #hasEnded: boolean;

  constructor(driver: CoreDriver, reason: StartReason, emit: Emit) {
    const start = driver.snapshot;
    this.#driver = driver;
    this.#emit = emit;
    this.#latest = start;
    emit("game-start", () => ({ ...stateOf(start), reason }));
    // Opening a game that is already finished doesn't fire `game-over` again.
    this.#hasEnded = reason !== "new" && isOver(start);
    // A late timeout can lock several pieces in one change, so look for a lock after each machine event.
    driver.actor.subscribe((snapshot) => this.#onSnapshot(snapshot));
  }

  /** Fires `state-change` if the state has changed, and returns whether it has. */
  reportState(cause?: Cause): boolean {
    const { snapshot } = this.#driver;
    const reported = this.#reported;
    const hasTicked = cause === "time" && reported && secondOf(snapshot) !== secondOf(reported);
    if (reported && isSameMoment(reported, snapshot) && !hasTicked) return false;
    this.#reported = snapshot;
    if (isOver(snapshot) && !this.#hasEnded) this.#reportEnd();
    this.#emit("state-change", () => stateOf(snapshot));
    return true;
  }

  #onSnapshot(after: Snapshot): void {
    const before = this.#latest;
    this.#latest = after;
    const hasLocked = after.context.game.table.lastLock !== before.context.game.table.lastLock;
    if (hasLocked) this.#reportLock(before, after);
  }

  #reportLock(before: Snapshot, after: Snapshot): void {
    const { game } = after.context;
    const { lastLock, lines } = game.table;
    const { piece, rows, spin, mini } = lastLock!;
    const level = levelOf(game);
    this.#emit("piece-lock", () => ({ type: piece.type, cells: cellsOf(piece) }));
    if (rows.length > 0)
      this.#emit("line-clear", () => ({
        count: rows.length,
        rows: [...rows],
        lines,
        score: game.score,
        spin,
        mini,
      }));
    if (level > levelOf(before.context.game)) this.#emit("level-up", () => ({ level }));
  }

  #reportEnd(): void {
    const outcome = this.#driver.outcome("game-over");
    this.#hasEnded = true;
    this.#emit("game-over", () => outcome);
  }
}
