// A game that is off the board, and which games are worth keeping.
import { type Game, lockedCount } from "../../engine/game.ts";
import { isPlay } from "../../machine/events.ts";
import { type CleanRecording, cleanRecording, type Input } from "../../machine/recording.ts";
import type { Store } from "../../shared/store.ts";
import { unrankedName } from "./names.ts";

export interface KeptGame {
  readonly recording: CleanRecording;
  /** Whether it may set a best. */
  readonly isRanked: boolean;
  /** Whether the player has moved in it. Not so in a recording that was only loaded. */
  readonly isPlayed: boolean;
}

/** Before this many locks, a game is quicker played again than fetched back. */
export const LOCKS_WORTH_KEEPING = 3;

/** Whether replacing this game should set it aside. A puzzle is there to be started again. */
export function isWorthKeeping(game: Game): boolean {
  const isUnfinished = game.table.result === null;
  const isPuzzle = game.settings.setup.pieces !== undefined;
  return isUnfinished && !isPuzzle && lockedCount(game) >= LOCKS_WORTH_KEEPING;
}

function playsOf({ inputs }: CleanRecording): readonly Input[] {
  return inputs.filter(([, action]) => isPlay(action));
}

/** Whether `later` is the same game as `earlier`, played as far or further. */
export function continues(later: CleanRecording, earlier: CleanRecording): boolean {
  const plays = playsOf(earlier);
  const start = playsOf(later).slice(0, plays.length);
  return JSON.stringify([later.setup, start]) === JSON.stringify([earlier.setup, plays]);
}

/** The game that is stored under a name, or null. */
export function readGame(store: Store, name: string): KeptGame | null {
  const recording = store.read(name, cleanRecording);
  if (!recording) return null;
  const isRanked = store.text(unrankedName(name)) === null;
  return { recording, isRanked, isPlayed: playsOf(recording).length > 0 };
}

/** Stores a game under a name, or with null removes it. Returns whether that worked. */
export function writeGame(store: Store, name: string, game: KeptGame | null): boolean {
  const isUnranked = game?.isRanked === false;
  // In this order, a write that fails never leaves an unranked game without its mark.
  if (isUnranked && !store.write(unrankedName(name), "1")) return false;
  if (!store.write(name, game && JSON.stringify(game.recording))) return false;
  return isUnranked || store.write(unrankedName(name), null);
}
