// What a player can do, and the events that the chart takes.
import { type Move, MOVES } from "./moves.ts";

export { isMove, type Move, MOVES } from "./moves.ts";

/** A name from a machine of one's own. Written so, it leaves an editor suggesting our names. */
export type OwnName = string & {};

const REPEATING_KEYS = ["left", "right", "down"] as const;
export type RepeatingKey = (typeof REPEATING_KEYS)[number];

/** The actions that stop and start game time. */
const INTERRUPTIONS = ["pause", "resume", "hide", "show"] as const;
type Interruption = (typeof INTERRUPTIONS)[number];

const TIMERS = ["timeUp", "clear", "buffered", "repeat", "gravity", "lock"] as const;
/** The events that the driver sends, but that no action is named after. */
export const DRIVER_EVENTS = [...TIMERS, "press", "release"] as const;

/** All that a player or a script can do. `+left` presses a key, `-left` lets go, `left` taps. */
export type Action = Move | `${"+" | "-"}${RepeatingKey}` | Interruption | "close" | OwnName;

export interface GameEvent {
  readonly type: Move | Interruption | (typeof DRIVER_EVENTS)[number] | OwnName;
  /** When it happens, in game time. The driver always says, and `context.now` follows it. */
  readonly at?: number;
  /** On `press`, `release` and `repeat`. */
  readonly key?: RepeatingKey;
  /** On a timer, so that one that outlives its game is ignored. */
  readonly gameId?: number;
  /** Likewise, on `gravity` and `lock`. */
  readonly pieceId?: number;
}

export interface TimerEvent extends GameEvent {
  readonly at: number;
  readonly gameId: number;
}

/** The actions that press a key or let it go. */
const KEY_EVENTS: ReadonlyMap<Action, GameEvent> = new Map(
  REPEATING_KEYS.flatMap((key): readonly (readonly [Action, GameEvent])[] => [
    [`+${key}`, { type: "press", key }],
    [`-${key}`, { type: "release", key }],
  ]),
);

export const ACTIONS: readonly Action[] = [
  ...MOVES,
  ...KEY_EVENTS.keys(),
  ...INTERRUPTIONS,
  "close",
];

/** Whether an event's name can be an action. Wildcards and what the driver or XState sends can't. */
export function isActionName(name: string): boolean {
  return !DRIVER_EVENTS.some((each) => each === name) && !/^(wait$|xstate\.)|\*$/.test(name);
}

/** Our actions, and the events that a machine adds to them. */
export function actionsOf(
  machine?: { readonly events: readonly string[] } | null,
): readonly Action[] {
  return machine ? [...new Set([...ACTIONS, ...machine.events.filter(isActionName)])] : ACTIONS;
}

/** The event that an action sends. */
export function eventFor(action: Action, at: number): GameEvent {
  const keyEvent = KEY_EVENTS.get(action);
  if (keyEvent) return { type: keyEvent.type, at, key: keyEvent.key };
  // A script's `close` is its Esc, which pauses.
  return { type: action === "close" ? "pause" : action, at };
}

export function isRepeating(name: string): name is RepeatingKey {
  return REPEATING_KEYS.some((key) => key === name);
}

export function isTimerName(name: string): boolean {
  return TIMERS.some((timer) => timer === name);
}

export function isInterruption(name: string): name is Interruption {
  return INTERRUPTIONS.some((interruption) => interruption === name);
}

/** Whether an action plays the game. Letting go of a key and pausing don't. */
export function isPlay(action: Action): boolean {
  const { type } = eventFor(action, 0);
  return type !== "release" && !isInterruption(type);
}
