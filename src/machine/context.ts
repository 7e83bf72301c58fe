import { createGame, type Game } from "../engine/game.ts";
import type { Piece } from "../engine/pieces.ts";
import type { Setup } from "../engine/setup.ts";
import type { RepeatingKey, TimerEvent } from "./events.ts";

export interface HeldKey {
  readonly key: RepeatingKey;
  /** When it repeats next. */
  readonly due: number;
  /** Present while it sleeps: the piece, exactly as it stood, that the last repeat couldn't move. */
  readonly blockedOn?: Piece | null;
}

/** An event that a machine of one's own has put off, as `after` does. */
export interface Delayed {
  /** The name by which the chart can cancel it. */
  readonly id?: string;
  readonly timer: TimerEvent;
}

/** Deadlines are in game time, which stops in a paused or hidden game. Null means not running. */
export interface Context {
  readonly gameId: number;
  readonly game: Game;
  /** Game time: ms of play up to the latest event. */
  readonly now: number;
  readonly gravityAt: number | null;
  readonly lockAt: number | null;
  readonly clearAt: number | null;
  /** How many restarts of the lock delay the piece has spent since it reached `lowestRow`. */
  readonly restarts: number;
  readonly lowestRow: number;
  /** In the order they were pressed. */
  readonly heldKeys: readonly HeldKey[];
  /**
   * Moves that were pressed in the clearing pause, for the next piece: "left;hold;".
   * Unlike a list, a text can grow and shrink without being copied, however long it is.
   */
  readonly buffered: string;
  readonly delayed: readonly Delayed[];
  /** A chart of one's own may set these. Each label is shown with its number or text. */
  readonly figures?: Readonly<Record<string, number | string>>;
  /** And this text, which is shown over the board and spoken. */
  readonly banner?: string | null;
}

/** What one event changes. */
export type Change = Partial<Context>;

export interface MachineInput {
  readonly setup?: Setup;
  readonly gameId?: number;
}

export function initialContext(input: MachineInput | void): Context {
  const { setup, gameId = 0 } = input ?? {};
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
    delayed: [],
  };
}
