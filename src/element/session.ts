import { Driver } from "../machine/driver.ts";
import type { Action } from "../machine/events.ts";
import type { Recording } from "../machine/recording.ts";
import type { GameActor } from "../machine/replay.ts";
import {
  type CloseReason,
  type Outcome,
  outcomeOf,
  type Snapshot,
  stateOf,
} from "../machine/state.ts";
import type { Outbox, StartReason } from "./events.ts";

/** What a session needs of its element. */
export interface Surroundings {
  readonly outbox: Outbox;
  readonly isHidden: boolean;
  hasFocus(): boolean;
  /** The game is at rest after a change, which `action` made if there was one. */
  onChange(action?: Action): void;
}

/** Releases, pauses and hiding all happen to a game that nobody has played. */
const isMove = (action: Action): boolean => !/^(-|pause|resume|hide|show)/.test(action);

/** One live game in an element: its driver, the events that it gives rise to, and the pause for want of focus. */
export class Session {
  readonly driver: Driver;
  /** How often the player has changed the game: by a move, an undo or a load. */
  moves: number;
  /** Whether the game may set a best score. */
  isRanked = false;
  readonly #surroundings: Surroundings;
  #actor?: GameActor;
  #subscription?: { unsubscribe(): void };
  #reported?: Snapshot;
  /** How many inputs the recording had at the last change. */
  #inputs: number;

  /** Goes on from the end of a recording. Throws a `Refusal` for a bad one. */
  constructor(
    recording: Recording | string,
    reason: StartReason,
    paused: boolean,
    surroundings: Surroundings,
  ) {
    this.#surroundings = surroundings;
    this.driver = new Driver(recording, {
      opening: [...(paused ? (["pause"] as const) : []), surroundings.isHidden ? "hide" : "show"],
      onChange: () => this.#report(),
      pauseBeforeLock: () => !surroundings.hasFocus(),
    });
    this.moves = Number(
      reason === "load" || this.driver.tape.inputs.some(([, action]) => isMove(action)),
    );
    this.#inputs = this.driver.tape.inputs.length;
    this.#observe(reason);
    this.#addStateChange();
  }

  get snapshot(): Snapshot {
    return this.driver.snapshot;
  }

  outcome(closeReason: CloseReason): Outcome {
    return outcomeOf(this.snapshot, this.driver.tape.replay.read, closeReason);
  }

  input(action: Action): void {
    // A script can't start the clock of a game that nobody can see.
    if (action !== "show" || !this.#surroundings.isHidden) this.driver.input(action);
  }

  /** Focus ends the pause that the lack of it began, and no other. */
  gainFocus(): void {
    if (this.driver.isPausedBeforeLock) this.input("resume");
  }

  stop(): void {
    this.driver.stop();
    this.#subscription?.unsubscribe();
  }

  /** One wake-up can lock several pieces, so locks are noted event by event. */
  #observe(reason: StartReason): void {
    const { outbox } = this.#surroundings;
    const start = this.snapshot;
    let before = start;
    const addGameOver = (): void => {
      const outcome = outcomeOf(before, this.driver.tape.replay.read, "game-over");
      outbox.add("game-over", () => outcome);
    };
    this.#subscription?.unsubscribe();
    this.#actor = this.driver.tape.replay.actor;
    this.#subscription = this.#actor.subscribe((after) => {
      const hasEnded = after.value === "gameOver" && before.value !== "gameOver";
      outbox.addLock(before, after);
      before = after;
      if (hasEnded) addGameOver();
    });
    outbox.add("game-start", () => ({ ...stateOf(start), reason }));
    if (reason === "new" && start.value === "gameOver") addGameOver();
  }

  #addStateChange(): void {
    const { snapshot } = this;
    if (snapshot !== this.#reported)
      this.#surroundings.outbox.add("state-change", () => stateOf(snapshot));
    this.#reported = snapshot;
  }

  #report(): void {
    const { inputs, replay } = this.driver.tape;
    const action = inputs[this.#inputs]?.[1];
    this.#inputs = inputs.length;
    if (action && isMove(action)) this.moves++;
    if (replay.actor !== this.#actor) {
      this.moves++;
      this.isRanked = false;
      this.#observe("undo");
    }
    this.#addStateChange();
    this.#surroundings.onChange(action);
  }
}
