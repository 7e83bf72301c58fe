import { createGame, type Game } from "../engine/game.ts";
import type { Piece } from "../engine/pieces.ts";
import type { Setup } from "../engine/setup.ts";
import type { Move, RepeatingKey } from "./events.ts";
import type { Queue } from "./queue.ts";

export interface HeldKey {
  readonly key: RepeatingKey;
  /** When it repeats next. */
  readonly due: number;
  /** Present while it sleeps: the piece, exactly as it stood, that the last repeat couldn't move. */
  readonly blockedOn?: Piece | null;
}

/** Deadlines are in game time, which stands still while the game is paused or hidden. Null means not running. */
export interface Context {
  readonly gameId: number;
  readonly game: Game;
  /** Ms of play up to the last event. */
  readonly now: number;
  readonly gravityAt: number | null;
  readonly lockAt: number | null;
  readonly clearAt: number | null;
  /** How many restarts of the lock delay the piece has spent since it reached `lowestRow`. */
  readonly restarts: number;
  readonly lowestRow: number;
  /** In the order they were pressed. */
  readonly heldKeys: readonly HeldKey[];
  /** Moves that were pressed in the clearing pause, for the next piece. */
  readonly buffered: Queue<Move>;
}

/** What one event changes. */
export type Change = Partial<Context>;

export interface MachineInput {
  readonly setup?: Setup;
  readonly gameId?: number;
}

export function initialContext({ setup, gameId = 0 }: MachineInput = {}): Context {
  return {
    gameId,
    game: createGame(setup),
    now: 0,
    gravityAt: null,
    lockAt: null,
    clearAt: null,
    restarts: 0,
    lowestRow: 0,
    heldKeys: [],
    buffered: [],
  };
}
