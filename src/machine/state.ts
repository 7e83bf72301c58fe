import type { Actor, AnyStateNode, SnapshotFrom, StateValue } from "xstate";
import { describe, type Description } from "../engine/describe.ts";
import type { Letter } from "../engine/pieces.ts";
import { isEqual } from "../shared/text.ts";
import type { machine } from "./chart.ts";
import type { OwnName } from "./events.ts";
import { repeatAt } from "./repeat.ts";

export type Snapshot = SnapshotFrom<typeof machine>;

export type GameActor = Actor<typeof machine>;

export type Status =
  "spawning" | "falling" | "locking" | "clearing" | "paused" | "hidden" | "gameOver" | OwnName;

/** A game and its timers as plain JSON. */
export interface State extends Description {
  readonly status: Status;
  /** Ms of play. */
  readonly elapsed: number;
  /** Whole 60 Hz frames in `elapsed`. */
  readonly frame: number;
  /** Ms left, or null for a timer that isn't running. */
  readonly timers: Readonly<
    Record<"gravity" | "lock" | "clear" | "left" | "right" | "down", number | null>
  >;
}

export type CloseReason = "script-end" | "game-over" | "user-close" | "host-close";

export interface Outcome extends State {
  readonly activeType: Letter | null;
  readonly nextType: Letter | null;
  /** How many inputs were read before the end. */
  readonly inputCount: number;
  readonly closeReason: CloseReason;
}

/** Whether this is one of the three states in which game time stands still. */
function stopsTime(name: string): boolean {
  return name === "paused" || name === "hidden" || name === "gameOver";
}

function hasFalling({ key, states }: AnyStateNode): boolean {
  return key === "falling" || Object.values(states).some(hasFalling);
}

/** The active states, from the outside in. Of parallel ones, the one with `falling` is the game. */
function statesIn({ states }: AnyStateNode, value: StateValue): readonly string[] {
  if (typeof value === "string") return [value];
  const names = Object.keys(value);
  const name = names.find((each) => hasFalling(states[each]!)) ?? names[0];
  return name ? [name, ...statesIn(states[name]!, value[name]!)] : [];
}

/** The innermost state, or one that stops time, whatever it has inside. */
export function statusOf({ machine, value, output }: Snapshot): Status {
  // A chart with no state of this name ends with it as its output.
  if (output === "gameOver") return output;
  // This is asked several times for each event, so the usual case comes first.
  const { playing } = value as { readonly playing?: StateValue };
  if (typeof playing === "string") return playing;
  const names = statesIn(machine.root, value);
  return names.find(stopsTime) ?? names.at(-1)!;
}

/** Whether the game is in one of the states in which game time passes. */
export function isPlaying(snapshot: Snapshot): boolean {
  return !stopsTime(statusOf(snapshot)) && snapshot.status !== "done";
}

/** Whether the game is paused, or would be if it were shown. */
export function isPaused(snapshot: Snapshot): boolean {
  return isHidden(snapshot)
    ? statesIn(snapshot.machine.root, snapshot.value).includes("willPause")
    : statusOf(snapshot) === "paused";
}

export function isHidden(snapshot: Snapshot): boolean {
  return statusOf(snapshot) === "hidden";
}

/** A machine of one's own may also end in a final state. */
export function isOver(snapshot: Snapshot): boolean {
  return statusOf(snapshot) === "gameOver" || snapshot.status === "done";
}

/** Whether two snapshots differ in nothing but time and held keys, as around a refused move. */
export function isSameMoment(before: Snapshot, after: Snapshot): boolean {
  const shown = ["game", "figures", "banner"] as const;
  const isSameShown = shown.every((name) => before.context[name] === after.context[name]);
  return isSameShown && isEqual(before.value, after.value);
}

export function stateOf(snapshot: Snapshot): State {
  const { context } = snapshot;
  const left = (deadline: number | null): number | null =>
    deadline === null ? null : Math.max(0, deadline - context.now);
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

export function outcomeOf(
  snapshot: Snapshot,
  inputCount: number,
  closeReason: CloseReason,
): Outcome {
  const state = stateOf(snapshot);
  return {
    ...state,
    activeType: state.active?.type ?? null,
    nextType: state.next[0] ?? null,
    inputCount,
    closeReason,
  };
}
