// The element's public members that features implement. Both entries have the same class and the
// same types. In `falling-blocks/core`, using one of these members is an error.
import type { Result } from "../engine/game.ts";
import type { CleanRecording, Recording } from "../machine/recording.ts";
import type { Snapshot } from "../machine/state.ts";

/** One of the element's `games`. */
export interface KeptGame {
  readonly recording: CleanRecording;
  readonly score: number;
  readonly lines: number;
  readonly result: Result | null;
  /** The time of its last move, in ms since 1970. */
  readonly playedAt: number;
}

export interface WatchOptions {
  /** 2 is twice as fast. */
  readonly speed?: number;
  readonly loop?: boolean;
  /** Lets the viewer pause, step and seek. The replay then stays open at its end. */
  readonly controls?: boolean;
  /** Opens on the result. With `controls`, the viewer can then choose to watch. */
  readonly atEnd?: boolean;
  /** What the board calls it, in place of "Replay". */
  readonly label?: string;
}

/** Each is a function here, also where the element has it as a property. */
export interface FeatureMembers {
  games(): KeptGame[];
  best(): { readonly value: number; readonly isNew: boolean } | null;
  solved(): boolean;
  restore(game?: KeptGame | null): boolean;
  forfeitBest(): void;
  watch(recording: Recording | string, options?: WatchOptions): Promise<void>;
  preview(snapshot: Snapshot): Promise<void>;
}
