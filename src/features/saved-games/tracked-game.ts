import type { LiveGame } from "../../element/live-game.ts";
import type { Context } from "../../machine/context.ts";
import type { Entry } from "./entry.ts";

/** The game on the board, with what this feature knows about it: its save, and any help. */
export class TrackedGame {
  readonly live: LiveGame;
  /** Its place in the list, from its first save on. */
  entry: Entry | undefined;
  /** Whether its player has had a hint, or could undo. */
  hasHadHelp = false;
  /** Whether it had been played when it was opened. */
  readonly #wasPlayed: boolean;
  /** These two are as of the last save. */
  #savedContext: Context;
  #savedMoves: number | null = 0;

  constructor(live: LiveGame, entry?: Entry) {
    this.live = live;
    this.entry = entry;
    this.#wasPlayed = entry?.facts.isPlayed ?? false;
    this.#savedContext = live.snapshot.context;
  }

  /** Whether the player has moved in this game, on this visit or an earlier one. */
  get isPlayed(): boolean {
    return this.#wasPlayed || this.live.moves > 0;
  }

  get hasUnsavedMove(): boolean {
    return this.isPlayed && this.live.moves !== this.#savedMoves;
  }

  get hasUnsavedTime(): boolean {
    const { game, now } = this.live.snapshot.context;
    return game !== this.#savedContext.game || now !== this.#savedContext.now;
  }

  noteSaved(entry: Entry): void {
    this.entry = entry;
    this.#savedContext = this.live.snapshot.context;
    this.#savedMoves = this.live.moves;
  }

  /** For a game that moves to another list. If it could set no best, it still can't. */
  forgetSaves(): void {
    this.hasHadHelp ||= this.entry?.facts.isUnranked === true;
    this.entry = undefined;
    this.#savedMoves = null;
  }
}
