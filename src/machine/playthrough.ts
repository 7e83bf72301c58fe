import { createActor, type EventObject } from "xstate";
import type { Setup } from "../engine/setup.ts";
import { eventFor, type GameEvent, type TimerEvent } from "./events.ts";
import { type GameLogic, standardLogic } from "./game-time.ts";
import type { Input } from "./recording.ts";
import { type GameActor, isOver, isPlaying, type Snapshot } from "./state.ts";

/** A point in a recording, from which a playthrough can go on. */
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

/** A number that no other game on this page has. */
export const newGameId = (): number => ++games;

/**
 * One pass through a game: it sends a recording's inputs, and the timers between them, to an actor.
 * Live games, replays and `run` are all played this way.
 */
export class Playthrough implements Position {
  readonly actor: GameActor;
  snapshot: Snapshot;
  /** The timer that comes next, if game time is running. */
  timer: TimerEvent | null = null;
  /** Why a chart of one's own failed. The playthrough then ends, at its last good snapshot. */
  error: Error | null;
  /** What the chart has emitted, until the driver takes it. */
  readonly emitted: EventObject[] = [];
  read = 0;
  events = 0;
  time = 0;
  idle = 0;
  readonly #logic: GameLogic;

  /** Starts a new game, or goes on from a position. */
  constructor(setup: Setup, from?: Position, logic: GameLogic = standardLogic) {
    Object.assign(this, from);
    this.#logic = logic;
    const input = { setup, gameId: newGameId() };
    this.actor = createActor(logic, { input, snapshot: from?.snapshot });
    this.actor.on("*", (event) => this.emitted.push(event));
    this.snapshot = this.actor.start().getSnapshot();
    this.error = (this.snapshot.error as Error | undefined) ?? null;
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
    this.#send(event, time);
    this.#findTimer();
    if (this.error) return false;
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

  /** Sends an event at a time of the recording. */
  #send(event: GameEvent, time: number): void {
    this.actor.send(event);
    const snapshot = this.actor.getSnapshot();
    if (snapshot.error) {
      this.error = snapshot.error as Error;
      return;
    }
    this.#moveTo(time);
    this.snapshot = snapshot;
  }

  #findTimer(): void {
    const isRunning = !this.error && isPlaying(this.snapshot);
    this.timer = isRunning ? this.#logic.nextTimer(this.snapshot) : null;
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
