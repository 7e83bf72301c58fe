import type { SnapshotFrom } from "xstate";
import { describe, type Description, type Letter } from "../engine/index.ts";
import type { machine } from "./chart.ts";
import { repeatAt } from "./repeat.ts";

export type Snapshot = SnapshotFrom<typeof machine>;

export type Status = "spawning" | "falling" | "locking" | "clearing" | "paused" | "hidden" | "gameOver";

/** A game and its timers as plain JSON. */
export interface State extends Description {
  readonly status: Status;
  /** Ms of play. */
  readonly elapsed: number;
  /** Whole 60 Hz frames in `elapsed`. */
  readonly frame: number;
  /** Ms left, or null for a timer that isn't running. */
  readonly timers: Readonly<Record<"gravity" | "lock" | "clear" | "left" | "right" | "down", number | null>>;
}

export type CloseReason = "script-end" | "game-over" | "user-close" | "host-close";

export interface Outcome extends State {
  readonly activeType: Letter | null;
  readonly nextType: Letter | null;
  /** How many inputs were read before the end. */
  readonly inputCount: number;
  readonly closeReason: CloseReason;
}

export function statusOf({ value }: Snapshot): Status {
  return typeof value === "string" ? value : (value.playing as Status);
}

/** Whether game time is running. */
export function isPlaying({ value }: Snapshot): boolean {
  return typeof value !== "string";
}

export function stateOf(snapshot: Snapshot): State {
  const { context } = snapshot;
  const left = (deadline: unknown): number | null => (typeof deadline === "number" ? deadline - context.now : null);
  return {
    status: statusOf(snapshot),
    ...describe(context.game),
    elapsed: context.now,
    frame: Math.floor((context.now * 60) / 1000),
    timers: {
      gravity: left(context.gravityAt),
      lock: left(context.lockAt),
      clear: left(context.clearAt),
      left: left(repeatAt(context, "left")),
      right: left(repeatAt(context, "right")),
      down: left(repeatAt(context, "down")),
    },
  };
}

export function outcomeOf(snapshot: Snapshot, inputCount: number, closeReason: CloseReason): Outcome {
  const state = stateOf(snapshot);
  return { ...state, activeType: state.active?.type ?? null, nextType: state.next[0] ?? null, inputCount, closeReason };
}
