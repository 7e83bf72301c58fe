import { isChallenge, lockedCount, type Result } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import type { Snapshot } from "../machine/state.ts";
import type { Config } from "./config/config.ts";
import type { StartReason } from "./events.ts";
import type { GameSlot } from "./game-slot.ts";
import type { Presence } from "./presence.ts";
import { LOCKS_WORTH_KEEPING } from "./storage/entry.ts";
import type { Best } from "./storage/ranking.ts";
import { ReplayViewing } from "./viewing.ts";

/** A kept game, as the list shows it. */
export interface ListedGame {
  readonly id: string;
  readonly score: number;
  readonly lines: number;
  readonly result: Result | null;
  /** Ms since 1970. */
  readonly playedAt: number;
}

/** How a replay stands. */
export interface ReplayScene {
  /** What to call it in place of "Replay". */
  readonly label: string | null;
  readonly hasControls: boolean;
  readonly isPaused: boolean;
  readonly hasEnded: boolean;
  /** How many pieces have locked so far, and how many will. */
  readonly piece: number;
  readonly pieces: number;
  readonly speed: number;
}

/** All that there is to draw, to say and to act on at one moment. */
export interface Scene {
  readonly config: Config;
  /** What the board shows: the player's game, unless `watching` says otherwise. */
  readonly shown: Snapshot;
  readonly watching: "replay" | "past" | null;
  readonly replay: ReplayScene | null;
  /** Whether the game has focus, and whether someone has come to play or may be passing through. */
  readonly attention: "away" | "passing" | "present";
  /** What the player last used. A mouse goes with keys. */
  readonly hands: "unknown" | "keys" | "touch";
  /** The player's game, which the rest of this is about. */
  readonly own: Snapshot;
  /** How it came onto the board. */
  readonly reason: StartReason;
  /** Whether it is a challenge whose time waits for the first move. */
  readonly isReady: boolean;
  /** Whether its time is passing. */
  readonly isRunning: boolean;
  /** Whether someone has moved in it, or loaded it. */
  readonly isBegun: boolean;
  readonly canUndo: boolean;
  /** The other kept games, latest first. It stays the same array until they change. */
  readonly games: readonly ListedGame[];
  /** Whether to offer the latest unfinished one now. */
  readonly offersLastGame: boolean;
  /** Null where nothing is stored. */
  readonly best: Best | null;
  readonly outline: readonly Cell[] | null;
  /** Something that the player must be told, by its name in the strings. */
  readonly warning: "notSaved" | "recordingFull" | null;
  /** The message of a chart that threw or looped. The game then stands still. */
  readonly fault: string | null;
}

export function sceneOf({ config, session, keeper }: GameSlot, presence: Presence): Scene {
  const { driver, snapshot, reason, isBegun, outline } = session;
  const { game } = snapshot.context;
  const { screen, attention, hands } = presence.value;
  const { viewing } = presence.context;
  const games = keeper.listedBeside(session);
  const hasLastGame = games.some(({ result }) => result === null);
  const isEarly = !isChallenge(game.settings.setup) && lockedCount(game) < LOCKS_WORTH_KEEPING;
  return {
    config,
    shown: viewing?.snapshot ?? snapshot,
    watching: screen === "game" ? null : screen,
    replay: viewing instanceof ReplayViewing ? viewing.scene : null,
    attention,
    hands,
    own: snapshot,
    reason,
    isReady: driver.isReady,
    isRunning: driver.isRunning,
    isBegun,
    canUndo: config.allowUndo && driver.tape.canUndo,
    games,
    offersLastGame: hasLastGame && (isEarly || !driver.isRunning),
    best: keeper.bestFor(session),
    outline,
    warning: driver.isFull ? "recordingFull" : keeper.isFailing ? "notSaved" : null,
    fault: driver.error?.message ?? null,
  };
}
