import { MOVES, REPEATING_KEYS } from "../machine/events.ts";
import type { Command } from "./keys.ts";
import type { Session } from "./session.ts";

/** What keys and buttons can ask of the element, beyond the moves. */
export interface Requests {
  session(): Session;
  reset(): void;
  undo(): void;
  requestClose(): void;
  read(command: Command): void;
}

/** Turns presses of keys and buttons into actions. Two keys, or a key and a finger, may hold the same move. */
export class Controls {
  readonly requests: Requests;
  /** By what holds it: a key's code or a pointer's id. */
  readonly #held = new Map<string | number, Command>();

  constructor(requests: Requests) {
    this.requests = requests;
  }

  press(source: string | number, command: Command): void {
    this.release(source);
    if (!REPEATING_KEYS.includes(command as "left")) return this.#tap(command);
    this.#held.set(source, command);
    this.requests.session().input(`+${command as "left"}`);
  }

  release(source: string | number): void {
    const command = this.#held.get(source);
    this.#held.delete(source);
    if (command && ![...this.#held.values()].includes(command))
      this.requests.session().input(`-${command as "left"}`);
  }

  /** For when the releases may never arrive. */
  releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source);
  }

  #tap(command: Command): void {
    const { requests } = this;
    const session = requests.session();
    const { value } = session.snapshot;
    const isPaused = value === "paused" || session.snapshot.matches({ hidden: "willPause" });
    const { goal, pieces } = session.driver.tape.setup;
    if (MOVES.includes(command as "hold")) session.input(command as "hold");
    else if (command === "pause") session.input(isPaused ? "resume" : "pause");
    else if (command === "close") requests.requestClose();
    else if (command === "undo") requests.undo();
    else if (command !== "reset") requests.read(command);
    // A slip of the finger must not end a long game, but a challenge is there to be retried.
    else if (isPaused || value === "gameOver" || goal || pieces) requests.reset();
  }
}
