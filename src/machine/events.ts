export const REPEATING_KEYS = ["left", "right", "down"] as const;
export type RepeatingKey = (typeof REPEATING_KEYS)[number];

export const MOVES = [...REPEATING_KEYS, "rotateCw", "rotateCcw", "hardDrop", "hold"] as const;
export type Move = (typeof MOVES)[number];

/** The actions that stop and start game time. */
export const INTERRUPTIONS = ["pause", "resume", "hide", "show"] as const;

/** All that a player or a script can do. `+left` presses a key, `-left` releases it, and `left` is one tap. */
export const ACTIONS = [
  ...MOVES,
  "+left", "-left", "+right", "-right", "+down", "-down",
  ...INTERRUPTIONS,
  "close",
] as const;
export type Action = (typeof ACTIONS)[number];

/** A timer names what it was set for, so that one that outlives its game or piece can be ignored. */
export interface TimerEvent {
  readonly type: "timeUp" | "clear" | "buffered" | "repeat" | "gravity" | "lock";
  readonly at: number;
  readonly gameId: number;
  /** On `gravity` and `lock`. */
  readonly pieceId?: number;
  /** On `repeat`. */
  readonly key?: RepeatingKey;
}

export interface PlayerEvent {
  /** `wait` only lets time pass. */
  readonly type: Move | (typeof INTERRUPTIONS)[number] | "press" | "release" | "wait";
  readonly at: number;
  /** On `press` and `release`. */
  readonly key?: RepeatingKey;
}

/** Every event says when it happens: `at` is game time in whole ms. */
export type GameEvent = PlayerEvent | TimerEvent;

/** The event for an action. A script's `close` is its Esc, which pauses. */
export function eventFor(action: Action, at: number): PlayerEvent {
  if (action[0] === "+") return { type: "press", at, key: action.slice(1) as RepeatingKey };
  if (action[0] === "-") return { type: "release", at, key: action.slice(1) as RepeatingKey };
  return { type: action === "close" ? "pause" : (action as PlayerEvent["type"]), at };
}
