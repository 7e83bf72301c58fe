import { createGame, type Game, type Piece, type Setup } from "../engine/index.ts";
import type { RepeatingKey } from "./events.ts";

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
  /** "once" is for a piece that locks without waiting for a timer. */
  readonly lockAt: number | "once" | null;
  readonly clearAt: number | null;
  /** How many restarts of the lock delay the piece has spent since it reached `lowestRow`. */
  readonly restarts: number;
  readonly lowestRow: number;
  /** In the order they were pressed. */
  readonly heldKeys: readonly HeldKey[];
  /** Moves pressed in the clearing pause, each followed by a space. Text grows without being copied. */
  readonly buffered: string;
  /** Where `show` leads from `hidden`. */
  readonly showsPaused: boolean;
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
    buffered: "",
    showsPaused: false,
  };
}
