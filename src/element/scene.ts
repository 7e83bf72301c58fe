import type { Cell } from "../engine/kicks.ts";
import type { Snapshot } from "../machine/state.ts";
import type { Config } from "./config/config.ts";
import type { Best } from "./storage/ranking.ts";

/** All that there is to draw, to say and to act on at one moment. */
export interface Scene {
  readonly config: Config;
  /** What the board shows: the player's game, unless `watching` says otherwise. */
  readonly shown: Snapshot;
  readonly watching: "replay" | "past" | null;
  /** The player's game, which the rest of this is about. */
  readonly own: Snapshot;
  /** Whether it is a challenge whose time waits for the first move. */
  readonly isReady: boolean;
  /** Whether its time is passing. */
  readonly isRunning: boolean;
  /** Whether someone has moved in it, or loaded it. */
  readonly isBegun: boolean;
  readonly canUndo: boolean;
  /** Whether to offer the game that was set aside. */
  readonly offersLastGame: boolean;
  /** Null where nothing is stored. */
  readonly best: Best | null;
  readonly outline: readonly Cell[] | null;
  /** Something that the player must be told, by its name in the strings. */
  readonly warning: "notSaved" | "recordingFull" | null;
}
