import { type Actor, createActor, type InspectionEvent } from "xstate";
import type { Setup } from "../engine/setup.ts";
import { machine as ours } from "./chart.ts";
import { eventFor, type GameEvent, type TimerEvent } from "./events.ts";
import { type GameMachine, onGameTime } from "./game-time.ts";
import type { Input } from "./recording.ts";
import { canMove } from "./repeat.ts";
import { isOver, isPlaying, type Snapshot, statusOf } from "./state.ts";
import { nextTimer } from "./timers.ts";

export type GameActor = Actor<typeof ours>;

/** A point in a recording, from which a replay can go on. */
export interface Position {
  readonly snapshot: Snapshot;
  /** How many inputs have been read. */
  readonly read: number;
  /** How many events have been sent: inputs and timers. */
  readonly events: number;
  /** The recording's time. */
  readonly time: number;
  /** How far the recording's time is ahead of game time, from time spent paused or hidden. */
  readonly idle: number;
}

/** A chart that takes more steps than this with no input and no time passing is in a loop. */
const MOST_STEPS_AT_ONCE = 1000;

let games = 0;

/** A number that no other game on this page has. */
export const newGameId = (): number => ++games;

/** Whether the present state has a transition for an event. */
export function canTake(snapshot: Snapshot, event: GameEvent): boolean {
  try {
    return snapshot.can(event);
  } catch {
    // A guard has thrown. It will again when the event is sent, and is reported then.
    return true;
  }
}

/** A key's repeat is of no use to a state that would ignore its tap. */
function takesTimer(snapshot: Snapshot, timer: TimerEvent): boolean {
  const { key } = timer;
  const willTap = key && canMove(snapshot.context.game, key);
  return canTake(snapshot, timer) && (!willTap || canTake(snapshot, { type: key }));
}

/**
 * Sends a recording's inputs, and the timers between them, to the machine.
 * Live games and `run` both play through it.
 */
export class Replay implements Position {
  readonly actor: GameActor;
  snapshot: Snapshot;
  /** The timer that comes next, if game time is running. */
  timer: TimerEvent | null = null;
  /** Why the chart failed. The replay then ends, at its last good snapshot. */
  error: Error | null = null;
  read = 0;
  events = 0;
  time = 0;
  idle = 0;
  /** Our chart takes every timer and has no loop, so only a learner's needs to be checked. */
  readonly #needsChecks: boolean;
  /** How many steps the chart has taken since an input came or time passed. */
  #stepsAtOnce = 0;

  /** Starts a new game, or goes on from a position. Throws a `Refusal` for a bad setup. */
  constructor(setup: Setup, from?: Position, machine?: GameMachine | null) {
    this.#needsChecks = !!machine;
    Object.assign(this, from);
    try {
      this.actor = this.#start(machine ?? ours, setup, from);
    } catch (error) {
      if (!machine) throw error;
      // There is no good snapshot yet, so our chart's first one stands in.
      this.actor = new Replay(setup).actor;
      this.#fail(error);
    }
    this.snapshot = this.actor.getSnapshot();
    this.#findTimer();
  }

  get position(): Position {
    const { snapshot, read, events, time, idle } = this;
    return { snapshot, read, events, time, idle };
  }

  /** The recording's time of the event that `step` would send, or null if there is none. */
  nextTime(inputs: readonly Input[], until: number): number | null {
    if (this.error || isOver(this.snapshot)) return null;
    const inputTime = inputs[this.read]?.[0];
    const timerTime = this.#timerTime();
    return timerTime <= (inputTime ?? until) ? timerTime : (inputTime ?? null);
  }

  /** Sends the next event, up to `until`, and says whether it did. Timers go before inputs. */
  step(inputs: readonly Input[], until: number): boolean {
    const time = this.nextTime(inputs, until);
    if (time === null) return false;
    const isInput = time < this.#timerTime();
    const event = isInput ? eventFor(inputs[this.read]![1], this.#gameTime(time)) : this.timer!;
    if (isInput || time > this.time) this.#stepsAtOnce = 0;
    const { buffered } = this.snapshot.context;
    if (!this.#send(event, time)) return false;
    // A buffered move is an input too, only late, and a script may have a great many.
    if (this.snapshot.context.buffered.length < buffered.length) this.#stepsAtOnce = 0;
    this.#findTimer();
    if (isInput) this.read++;
    this.events++;
    return true;
  }

  /** Lets time pass up to `until`, once `step` has nothing more to send. */
  wait(until: number = this.time): void {
    if (this.error || isOver(this.snapshot)) return;
    const at = this.#gameTime(until);
    if (at > this.snapshot.context.now) this.#send({ type: "wait", at }, until);
    else this.#moveTo(until);
  }

  #start(machine: GameMachine, setup: Setup, from?: Position): GameActor {
    const actor = createActor(onGameTime(machine as typeof ours), {
      input: { setup, gameId: newGameId() },
      snapshot: from?.snapshot,
      inspect: this.#needsChecks ? (inspected) => this.#checkForLoop(inspected) : undefined,
    });
    // With no listener, XState would also throw a failed start at the whole page.
    const listener = actor.subscribe({ error() {} });
    const { status, error } = actor.start().getSnapshot();
    listener.unsubscribe();
    if (status === "error") throw error;
    return actor;
  }

  #checkForLoop(inspected: InspectionEvent): void {
    if (inspected.type !== "@xstate.microstep" || ++this.#stepsAtOnce <= MOST_STEPS_AT_ONCE) return;
    const where = statusOf(inspected.snapshot as Snapshot);
    throw new Error(
      `The chart loops: it never rests after "${inspected.event.type}", in ${where}.`,
    );
  }

  /** Sends an event at a time of the recording, and says whether the chart survived it. */
  #send(event: GameEvent, time: number): boolean {
    this.actor.send(event);
    const snapshot = this.actor.getSnapshot();
    if (snapshot.error !== undefined) {
      this.#fail(snapshot.error);
      return false;
    }
    this.#moveTo(time);
    this.snapshot = snapshot;
    return true;
  }

  #fail(error: unknown): void {
    this.error = error instanceof Error ? error : new Error(String(error));
    this.timer = null;
  }

  #findTimer(): void {
    const { snapshot } = this;
    const isTaken = this.#needsChecks ? takesTimer.bind(null, snapshot) : undefined;
    this.timer = isPlaying(snapshot) && !this.error ? nextTimer(snapshot.context, isTaken) : null;
  }

  #timerTime(): number {
    return this.timer ? this.timer.at + this.idle : Infinity;
  }

  /** The game time that goes with a time of the recording. */
  #gameTime(time: number): number {
    return (isPlaying(this.snapshot) ? time : this.time) - this.idle;
  }

  #moveTo(time: number): void {
    this.idle = time - this.#gameTime(time);
    this.time = time;
  }
}
