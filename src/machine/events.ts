// What a player can do, and the events that the chart takes.

export const REPEATING_KEYS = ["left", "right", "down"] as const;
export type RepeatingKey = (typeof REPEATING_KEYS)[number];

/** What can be done to a piece. */
export const MOVES = [...REPEATING_KEYS, "rotateCw", "rotateCcw", "hardDrop", "hold"] as const;
export type Move = (typeof MOVES)[number];

/** The actions that stop and start game time. */
export type Interruption = "pause" | "resume" | "hide" | "show";

/** All that a player or a script can do. `+left` presses a key, `-left` lets go, `left` taps. */
export type Action = Move | `+${RepeatingKey}` | `-${RepeatingKey}` | Interruption | "close";

/** A timer names what it was set for, so that one that outlives its game or piece is ignored. */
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
  readonly type: Move | Interruption | "press" | "release" | "wait";
  readonly at: number;
  /** On `press` and `release`. */
  readonly key?: RepeatingKey;
}

/** Every event says when it happens: `at` is game time in whole ms. */
export type GameEvent = PlayerEvent | TimerEvent;

/** The event that each action sends. */
const EVENTS: Readonly<Record<Action, Omit<PlayerEvent, "at">>> = {
  left: { type: "left" },
  right: { type: "right" },
  down: { type: "down" },
  rotateCw: { type: "rotateCw" },
  rotateCcw: { type: "rotateCcw" },
  hardDrop: { type: "hardDrop" },
  hold: { type: "hold" },
  "+left": { type: "press", key: "left" },
  "-left": { type: "release", key: "left" },
  "+right": { type: "press", key: "right" },
  "-right": { type: "release", key: "right" },
  "+down": { type: "press", key: "down" },
  "-down": { type: "release", key: "down" },
  pause: { type: "pause" },
  resume: { type: "resume" },
  hide: { type: "hide" },
  show: { type: "show" },
  // A script's `close` is its Esc, which pauses.
  close: { type: "pause" },
};

export const ACTIONS = Object.keys(EVENTS) as readonly Action[];

export function eventFor(action: Action, at: number): PlayerEvent {
  const { type, key } = EVENTS[action];
  return key ? { type, at, key } : { type, at };
}

export function isRepeating(name: string): name is RepeatingKey {
  return REPEATING_KEYS.some((key) => key === name);
}

export function isMove(name: string): name is Move {
  return MOVES.some((move) => move === name);
}

/** Whether an action plays the game: a move, tapped or pressed. Letting go and pausing don't. */
export function isPlay(action: Action): boolean {
  return isMove(action) || EVENTS[action].type === "press";
}
