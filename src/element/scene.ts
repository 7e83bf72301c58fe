// A scene is everything that there is to draw and to say at one moment, as a plain value.
// The controller makes one after each change. The view and the announcer only read it.
import type { Cell } from "../engine/kicks.ts";
import type { Snapshot } from "../machine/state.ts";
import type { Config } from "./config/config.ts";
import type { StartReason } from "./events.ts";
import type { Presence } from "./presence.ts";

/** A label with a value, which a feature adds to the panel. */
export interface ExtraFigure {
  /** Its CSS part. A name that `show` knows, such as `best`, is drawn only if `show` allows it. */
  readonly name: string;
  readonly label: string;
  /** Writes the value for a language. */
  text(lang: string): string;
}

/** What one feature adds to a scene. */
export interface Additions {
  readonly figures?: readonly ExtraFigure[];
  /** Custom states of the element, for `:state()` in a page's styles. */
  readonly states?: readonly string[];
  /** The feature's cards, controls and states are redrawn when one of these values changes. */
  readonly redrawOn?: readonly unknown[];
  /** When this text changes, the announcer speaks, and so calls the feature's `announce`. */
  readonly announceOn?: string;
}

/** What the view and the announcer know of a feature's screen. */
export interface ScreenInfo {
  /** The status text, such as "Replay". */
  readonly label: string;
  /** It has controls of its own, so the game's buttons need no room. */
  readonly hasControls: boolean;
  /** It is announced even without focus, because it is opened from outside the game. */
  readonly isAlwaysSpoken: boolean;
}

export interface Scene extends Required<Additions> {
  readonly config: Config;
  readonly presence: Presence;
  /** What the board shows: the player's game, or else a feature's screen. */
  readonly shown: Snapshot;
  /** Null while the board shows the player's game. */
  readonly screen: ScreenInfo | null;
  /** The player's own game, even while a screen covers it. The fields below describe this game. */
  readonly own: Snapshot;
  readonly reason: StartReason;
  /** It is a challenge, and its time starts with the first move. */
  readonly isReady: boolean;
  /** Its time is passing. */
  readonly isRunning: boolean;
  /** Someone has moved in it, or it was opened from a recording. */
  readonly isBegun: boolean;
  readonly canUndo: boolean;
  readonly outline: readonly Cell[] | null;
  /** Its recording can take no more inputs, so it stands still. */
  readonly isFull: boolean;
  /** The message of a chart that threw or looped. The game then stands still. */
  readonly fault: string | null;
}

/** Joins what all the features add. */
export function joinAdditions(all: readonly Additions[]): Required<Additions> {
  return {
    figures: all.flatMap(({ figures = [] }) => figures),
    states: all.flatMap(({ states = [] }) => states),
    redrawOn: all.flatMap(({ redrawOn = [] }) => redrawOn),
    announceOn: all.map(({ announceOn }) => announceOn).join(),
  };
}
