// How a feature plugs into the element. The features are in src/features, one folder each.
// The core imports none of them: the `falling-blocks` entry hands them over, in index.ts.
import type { Clock } from "../machine/clock.ts";
import type { CoreDriverOptions } from "../machine/core-driver.ts";
import type { Action } from "../machine/events.ts";
import type { Snapshot } from "../machine/state.ts";
import type { CleanUp } from "../shared/dom.ts";
import type { Config, FeatureConfig } from "./config/config.ts";
import type { Emit } from "./events.ts";
import type { GameSource, LiveGame } from "./live-game.ts";
import type { FeatureMembers } from "./members.ts";
import type { Presence } from "./presence.ts";
import type { Additions, ScreenInfo } from "./scene.ts";
import type { Announcement } from "./speech/news.ts";
import type { Card } from "./view/cards.ts";
import type { Controls } from "./view/controls.ts";
import type { ViewContext } from "./view/layout.ts";

export interface Feature extends FeatureConfig {
  readonly css?: string;
  /** Called once for each element, before it has a config or a game. */
  attach(core: Core): Hooks;
}

/** What the core calls in a feature. Only the hooks from `connect` on may use the DOM. */
export interface Hooks {
  /** The element's public properties and methods that this feature implements. */
  readonly members?: Partial<FeatureMembers>;
  /** What its buttons do. A button with the command `"name text"` calls `name("text")`. */
  readonly commands?: Readonly<Record<string, (argument: string) => void>>;

  /** Options to add to the driver of each game that is opened. */
  driverOptions?(): CoreDriverOptions;
  /**
   * Returns a game to put on the board, if the feature has one. It is called when the config
   * changes, and when the player comes back. `isRequired` means that the current game will be
   * replaced in any case: by a new game, if no feature returns one.
   */
  gameToOpen?(isRequired: boolean): LiveGame | undefined;
  /** The game on the board is about to be replaced. `isByChoice`: someone asked for another one. */
  closing?(isByChoice: boolean): void;
  /** Called when another game has been put on the board. */
  opened?(): void;
  /** Called after each change, before anything is drawn. */
  changed?(): void;
  /** What the feature adds to the scene. It is called at every move, so it must be quick. */
  additions?(shown: Snapshot): Additions;

  /** Called when the element joins a page. */
  connect?(element: HTMLElement): CleanUp;
  /** Returns the card over the board, with the feature's lines and buttons added. */
  card?(card: Card, context: ViewContext): Card;
  /** The controls to draw in place of the game's buttons, if any. */
  controls?(context: ViewContext): Controls | undefined;
  /** Returns what a screen reader is told, with the feature's sentences added. */
  announce?(text: string, announcement: Announcement): string;
}

/** Something that the board shows in place of the player's game, which is paused meanwhile. */
export interface Screen {
  readonly snapshot: Snapshot;
  readonly info: ScreenInfo;
  /** Commands and their keys, in addition to the game's. */
  readonly keys?: Readonly<Record<string, readonly string[]>>;
  /** Handles a key or a button. Returns false to pass it on to the player's game. */
  press(command: string): boolean;
  /** Gives it the clock to run by, or null while the board is hidden. */
  setClock?(clock: Clock | null): void;
  /** Called when the board stops showing it. */
  close(): void;
}

/** What a feature may use of the core. */
export interface Core {
  readonly config: Config;
  /** The player's game. */
  readonly game: LiveGame;
  readonly screen: Screen | null;
  readonly presence: Presence;
  readonly clock: Clock;
  /** The element's `deal` property. */
  readonly deal: string | null;
  /** The public members of all features. This is how one feature uses another. */
  readonly members: Partial<FeatureMembers>;
  readonly emit: Emit;
  /** Fires `game-error`. */
  reportError(message: string): void;
  input(action: Action, by?: "script" | "player"): boolean;
  /** Opens a recording at its end, paused, but doesn't put it on the board. Throws for a bad one. */
  open(source: GameSource): LiveGame;
  /** Puts a game on the board. */
  replaceGame(game: LiveGame, isByChoice: boolean): void;
  /** Decides again which game belongs on the board, and so calls `gameToOpen`. */
  update(): void;
  openScreen(screen: Screen): void;
  closeScreen(): void;
  /** Makes a new scene, after a change that only the feature knows of. */
  redraw(): void;
}
