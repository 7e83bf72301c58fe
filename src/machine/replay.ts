import { type Actor, createActor } from "xstate";
import type { Setup } from "../engine/setup.ts";
import { machine } from "./chart.ts";
import { eventFor, type GameEvent, type TimerEvent } from "./events.ts";
import type { Input } from "./recording.ts";
import { isOver, isPlaying, type Snapshot } from "./state.ts";
import { nextTimer } from "./timers.ts";

export type GameActor = Actor<typeof machine>;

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

let games = 0;

/** Feeds a recording's inputs, and the timers between them, to the machine. Live games and `run` both play through it. */
export class Replay implements Position {
  readonly actor: GameActor;
  snapshot!: Snapshot;
  /** The timer that comes next, if game time is running. */
  timer!: TimerEvent | null;
  read: number;
  events: number;
  time: number;
  idle: number;

  /** Starts a new game, or goes on from a position. Throws a `Refusal` for a bad setup. */
  constructor(setup: Setup, from?: Position, logic: typeof machine = machine) {
    this.actor = createActor(logic, {
      input: { setup, gameId: ++games },
      snapshot: from?.snapshot,
    });
    this.#takeSnapshot();
    this.actor.start();
    this.read = from?.read ?? 0;
    this.events = from?.events ?? 0;
    this.time = from?.time ?? 0;
    this.idle = from?.idle ?? 0;
  }

  get position(): Position {
    const { snapshot, read, events, time, idle } = this;
    return { snapshot, read, events, time, idle };
  }

  /** The recording's time of the event that `step` would send, or null if there is none. */
  nextTime(inputs: readonly Input[], until: number): number | null {
    if (isOver(this.snapshot)) return null;
    const inputTime = inputs[this.read]?.[0];
    const timerTime = this.#timerTime();
    return timerTime <= (inputTime ?? until) ? timerTime : (inputTime ?? null);
  }

  /** Sends the next event, up to `until`, and says whether there was one. Timers go before inputs. */
  step(inputs: readonly Input[], until: number): boolean {
    const time = this.nextTime(inputs, until);
    if (time === null) return false;
    if (time === this.#timerTime()) {
      this.time = time;
      this.#sendTimer(this.timer!);
    } else {
      const [, action] = inputs[this.read++]!;
      this.#send(eventFor(action, this.#moveTo(time)));
    }
    this.events++;
    return true;
  }

  /** Lets time pass up to `until`, once `step` has nothing more to send. */
  wait(until: number = this.time): void {
    if (isOver(this.snapshot)) return;
    const at = this.#moveTo(until);
    if (at > this.snapshot.context.now) this.#send({ type: "wait", at });
  }

  #timerTime(): number {
    return this.timer ? this.timer.at + this.idle : Infinity;
  }

  /** Moves the recording's time, and returns the game time that goes with it. */
  #moveTo(time: number): number {
    if (!isPlaying(this.snapshot)) this.idle += time - this.time;
    this.time = time;
    return time - this.idle;
  }

  /** A timer that the chart leaves standing would be due again at once, for ever. */
  #sendTimer(timer: TimerEvent): void {
    const { context } = this.snapshot;
    this.#send(timer);
    // Repeats and buffered moves may follow each other in one instant, but each changes something.
    const mayRecur = timer.type === "repeat" || timer.type === "buffered";
    const isStillDue =
      this.timer?.type === timer.type &&
      this.timer.at === timer.at &&
      this.timer.pieceId === timer.pieceId;
    if (mayRecur ? this.snapshot.context === context : isStillDue) {
      throw new Error(`The chart left the "${timer.type}" timer unhandled.`);
    }
  }

  #send(event: GameEvent): void {
    this.actor.send(event);
    this.#takeSnapshot();
  }

  #takeSnapshot(): void {
    this.snapshot = this.actor.getSnapshot();
    if (this.snapshot.status === "error") throw this.snapshot.error;
    this.timer = isPlaying(this.snapshot) ? nextTimer(this.snapshot.context) : null;
  }
}
