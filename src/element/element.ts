import * as v from "valibot";
import type { Game } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import type { Letter } from "../engine/pieces.ts";
import type { RuleName } from "../engine/rules.ts";
import { type CleanSetup, cleanSetup } from "../engine/setup.ts";
import { type Clock, realClock } from "../machine/clock.ts";
import type { Action } from "../machine/events.ts";
import type { GameMachine } from "../machine/game-time.ts";
import type { CleanRecording, Recording } from "../machine/recording.ts";
import {
  type GameActor,
  type Outcome,
  type Snapshot,
  type State,
  stateOf,
} from "../machine/state.ts";
import { ElementBase, takeEarlyProperties } from "../shared/dom.ts";
import { copyOf } from "../shared/text.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import { attributeFor, PROPERTIES, type Property, reflect } from "./config/attributes.ts";
import { needsFullEntry, type Overrides, readConfig } from "./config/config.ts";
import type { Keys, KeysInput } from "./config/keys.ts";
import { valuesOf } from "./config/options.ts";
import type { Settings } from "./config/settings.ts";
import type { Strings } from "./config/strings.ts";
import { Connection } from "./connection.ts";
import type { Core, Feature } from "./feature.ts";
import type { FeatureMembers, KeptGame, WatchOptions } from "./members.ts";

/** The features that each new element gets. The `falling-blocks` entry fills this list. */
export const FEATURES: Feature[] = [];

/** The properties that can be set, but have no attribute. */
const OTHER_PROPERTIES = [
  "keys",
  "strings",
  "settings",
  "machine",
  "deal",
  "clock",
  "outline",
] as const;

const CELLS = "a list of [row, column]";
const cellsSchema = v.nullish(
  v.array(v.strictTuple([wholeNumber(-4, 19), wholeNumber(0, 9)], CELLS), CELLS),
  null,
);

/** The function behind a member that a feature implements. Throws if the feature is missing. */
function memberOf<Name extends keyof FeatureMembers>(
  { members }: Core,
  name: Name,
): FeatureMembers[Name] {
  if (!members[name]) throw new Error(needsFullEntry(name));
  return members[name] as FeatureMembers[Name];
}

/**
 * A falling-block game.
 * @tag falling-blocks
 *
 * @fires {FallingBlocksEventMap["game-start"]} game-start - There is a new game, or a loaded, restored or undone one.
 * @fires {FallingBlocksEventMap["state-change"]} state-change - The state has changed.
 * @fires {FallingBlocksEventMap["piece-lock"]} piece-lock - A piece has become part of the stack.
 * @fires {FallingBlocksEventMap["line-clear"]} line-clear - A lock has cleared rows.
 * @fires {FallingBlocksEventMap["level-up"]} level-up - The level has gone up.
 * @fires {FallingBlocksEventMap["chart-event"]} chart-event - A machine of your own has emitted an event, which is the detail.
 * @fires {FallingBlocksEventMap["config-change"]} config-change - The attributes, keys, texts or settings have changed.
 * @fires {FallingBlocksEventMap["game-over"]} game-over - The game is won or lost. The detail is its outcome.
 * @fires {FallingBlocksEventMap["close-request"]} close-request - The player pressed Esc. The page decides what happens.
 * @fires {FallingBlocksEventMap["game-error"]} game-error - A value was refused, or storage failed. Play goes on.
 *
 * @csspart frame - The whole game.
 * @csspart status - The state in words.
 * @csspart board - The play area, which takes focus.
 * @csspart well - The dark field that pieces fall in.
 * @csspart stack - The fixed cells.
 * @csspart piece - The active piece.
 * @csspart ghost - Where the active piece would land.
 * @csspart cell - Any block. It also has its letter as a part: `::part(cell T)`.
 * @csspart target - A cell of the goal's shape that is still to fill.
 * @csspart outline - A cell of the `outline` property.
 * @csspart message - The card over a waiting, paused or finished game.
 * @csspart headline - The card's first line.
 * @csspart hint - The invitation to play, on a game that nobody is playing.
 * @csspart tag - The word in the board's corner, such as "Replay".
 * @csspart feat - The name of a T-spin or a four-row clear, shown for a moment.
 * @csspart points - The points for a clear, shown for a moment.
 * @csspart level-up - The name of a new level, shown for a moment.
 * @csspart glow - The line of light that rises at a new level.
 * @csspart trail - The streaks that a hard drop leaves above the piece.
 * @csspart counts - On the end card, the pieces placed and the clears of each kind.
 * @csspart games - The button that opens the list of the player's games.
 * @csspart games-list - That list, which is a dialog.
 * @csspart position - A replay's slider.
 * @csspart progress - How many of a replay's pieces have been played, and its time.
 * @csspart speed - A replay's choice of speed.
 * @csspart warning - Why the game isn't being saved or recorded.
 * @csspart panel - The goal, the boxes and the figures.
 * @csspart goal - The goal in words.
 * @csspart box - The `hold` box and the `next` box, each with that name as a part too.
 * @csspart slots - The dark field of a box.
 * @csspart figure - A label with its number. Each has its name as a part too, such as `score`.
 * @csspart label - The name of a box or a figure.
 * @csspart value - A figure's number.
 * @csspart bar - The buttons that pause, resume, undo and reset.
 * @csspart pad - A group of buttons that move the piece. There is one for each thumb.
 * @csspart button - Any button. Each has a part of its own too, such as `hardDrop-button`.
 * @csspart rules - The teaching rules in words.
 * @csspart error - The messages about refused values.
 *
 * @cssprop --falling-blocks-background - The frame's background.
 * @cssprop --falling-blocks-color - The frame's text colour.
 * @cssprop --falling-blocks-accent - The focus ring, the goal, a card's main button and errors.
 * @cssprop --falling-blocks-well - The background of the board and the boxes.
 * @cssprop --falling-blocks-font - The font family.
 * @cssprop --falling-blocks-radius - The radius of the frame's corners.
 * @cssprop --falling-blocks-cell-size - The largest that a cell may be.
 * @cssprop --falling-blocks-max-height - The most that the element's natural height may be.
 * @cssprop --falling-blocks-i - The colour of I.
 * @cssprop --falling-blocks-o - The colour of O.
 * @cssprop --falling-blocks-t - The colour of T.
 * @cssprop --falling-blocks-s - The colour of S.
 * @cssprop --falling-blocks-z - The colour of Z.
 * @cssprop --falling-blocks-j - The colour of J.
 * @cssprop --falling-blocks-l - The colour of L.
 * @cssprop --falling-blocks-x - The colour of a plain block.
 *
 * @cssstate falling - The piece is in the air.
 * @cssstate locking - The piece has landed.
 * @cssstate clearing - The pause after rows are cleared.
 * @cssstate paused - The game is paused.
 * @cssstate hidden - The game is out of view.
 * @cssstate gameOver - The game is won or lost.
 * @cssstate solved - The player has won this challenge, now or on an earlier visit.
 * @cssstate watching - The board shows a replay or the past, and not the player's game.
 */
export class FallingBlocks extends ElementBase implements Record<Property, unknown> {
  static readonly observedAttributes: readonly string[] = [
    ...PROPERTIES.map(attributeFor),
    "fumen",
  ];

  static {
    for (const property of PROPERTIES) {
      Object.defineProperty(this.prototype, property, {
        configurable: true,
        get(this: FallingBlocks) {
          return copyOf(valuesOf(this.#connection.config)[property]);
        },
        set(this: FallingBlocks, value: unknown) {
          reflect(this, property, value);
        },
      });
    }
  }

  /** Checks attributes and properties, and throws an error that lists the bad ones. It needs no DOM. */
  static check(attributes: Readonly<Record<string, string>>, properties: Overrides = {}): void {
    const { errors } = readConfig(
      { getAttribute: (name) => attributes[name] ?? null },
      properties,
      FEATURES,
    );
    if (errors.length > 0) throw new Error(errors.join(" "));
  }

  /** The rule set. @attr rules */
  declare rules: RuleName;
  /** Decides the order of the pieces. Without one, each game gets a random seed. @attr seed */
  declare seed: string | number | null;
  /** The letters of the pieces to deal before the random ones. @attr queue */
  declare queue: string | readonly string[] | null;
  /** The piece in the hold box at the start. @attr held */
  declare held: Letter | null;
  /** The blocks to start with, as rows of ten cells that rest on the floor. @attr board */
  declare board: string | readonly string[] | null;
  /** The level to start at, 1 to 99. @attr level */
  declare level: number;
  /** Ms for a piece to fall one row, or `off`. It replaces the level's speed. @attr gravity */
  declare gravity: number | "off" | null;
  /** Ms before a held left or right repeats. @attr das */
  declare das: number;
  /** Ms between repeats of left or right. @attr arr */
  declare arr: number;
  /** Ms between repeats of down. @attr sdr */
  declare sdr: number;
  /**
   * Ms of pause after rows are cleared.
   * @attr clear-delay
   */
  declare clearDelay: number;
  /** `lines:N`, `time:SECONDS`, `clear` or `shape`. @attr goal */
  declare goal: string | null;
  /** How many pieces may be locked. @attr pieces */
  declare pieces: number | null;
  /** How many rows high the board is, 6 to 20. @attr rows */
  declare rows: number;
  /** The board to build under the goal `shape`. @attr target */
  declare target: string | readonly string[] | null;
  /** The line clears to make, in order, such as `tsd 4`. @attr clears */
  declare clears: string | null;
  /** `off` takes Hold out of the game. @attr hold */
  declare hold: "off" | null;
  /** The parts to draw beside the board, or `board` for none. @attr show */
  declare show: string | null;
  /** How many next pieces show, 0 to 5. @attr previews */
  declare previews: number;
  /** Gives each piece its own marking. @attr patterns */
  declare patterns: boolean;
  /**
   * New games wait, paused.
   * @attr start-paused
   */
  declare startPaused: boolean;
  /**
   * Keeps the player's games and their best result in `localStorage` under this name.
   * @attr storage-key
   */
  declare storageKey: string | null;
  /**
   * Offers undo. Such a game sets no best score.
   * @attr allow-undo
   */
  declare allowUndo: boolean;
  /** The address of a page that opens replay links. The end card then has Share. @attr share */
  declare share: string | null;

  readonly #connection = new Connection(this, [...FEATURES]);

  constructor() {
    super();
    takeEarlyProperties(this, [...PROPERTIES, ...OTHER_PROPERTIES]);
  }

  /** The game as of the last event. Reading it moves no clock. */
  get state(): State {
    return stateOf(this.#connection.upToDate().game.snapshot);
  }

  /** The setup and every input so far. Replaying it with `run` gives exactly `state`. */
  get recording(): CleanRecording {
    return this.#connection.upToDate().game.driver.recording;
  }

  /** The XState actor, for observing. Each `game-start` brings a new one. */
  get actor(): GameActor {
    return this.#connection.upToDate().game.driver.actor;
  }

  /** The game as the engine has it, for the bot entry. Unlike `state`, it knows its goal. */
  get game(): Game {
    return this.#connection.upToDate().game.snapshot.context.game;
  }

  /** The player's other games with this storage key and setup, latest first. */
  get games(): KeptGame[] {
    return memberOf(this.#connection.upToDate(), "games")();
  }

  /** The best score, or in a race the best time in ms, and whether this game has set it. */
  get best(): { readonly value: number; readonly isNew: boolean } | null {
    return memberOf(this.#connection.upToDate(), "best")();
  }

  /** Whether the player has ever won this challenge. It needs `storage-key`. */
  get solved(): boolean {
    return memberOf(this.#connection.upToDate(), "solved")();
  }

  /** The setup that the attributes ask for, without the player's settings. */
  get setup(): CleanSetup {
    return copyOf(this.#connection.config.page.setup);
  }

  /** How many px wide the game is drawn, which may be less than the element. */
  get frameWidth(): number {
    return this.#connection.view?.frame.offsetWidth ?? 0;
  }

  /** A machine of your own to run the game, or null for the standard one. */
  get machine(): GameMachine | null {
    return this.#connection.config.machine;
  }

  set machine(machine: GameMachine | null | undefined) {
    this.#connection.invalidate({ machine });
  }

  /** The keys of each command. Set it to rebind some of them. */
  get keys(): Keys {
    return copyOf(this.#connection.config.keys);
  }

  set keys(keys: KeysInput | null | undefined) {
    this.#connection.invalidate({ keys });
  }

  /** Every text that is shown or spoken. Set it to replace some of them. */
  get strings(): Strings {
    return { ...this.#connection.config.strings };
  }

  set strings(strings: Partial<Strings> | null | undefined) {
    this.#connection.invalidate({ strings });
  }

  /** The player's own choices, which override the page's attributes and `keys`. */
  get settings(): Settings {
    return { ...Object(this.#connection.overrides.settings) };
  }

  set settings(settings: Settings | null | undefined) {
    this.#connection.invalidate({ settings });
  }

  /** The seed of each new game while `seed` is absent. All deals share one list and one best. */
  get deal(): string | null {
    return this.#connection.controller.deal;
  }

  set deal(seed: string | null | undefined) {
    this.#connection.controller.deal = cleanSetup({ seed }).seed ?? null;
  }

  /** The game's clock, which a test can replace. Set it to null for real time. */
  get clock(): Clock {
    return this.#connection.controller.clock;
  }

  set clock(clock: Clock | null | undefined) {
    const isClock = typeof clock?.now === "function" && typeof clock.after === "function";
    if (clock && !isClock)
      throw new Refusal("clock", clock, "an object with now and after, or null");
    this.#connection.useClock(clock ?? realClock);
  }

  /** Cells to outline until the next lock, or null. */
  get outline(): readonly Cell[] | null {
    return copyOf(this.#connection.upToDate().game.outline);
  }

  set outline(cells: readonly Cell[] | null | undefined) {
    const controller = this.#connection.upToDate();
    controller.game.outline = parseOrThrow(cellsSchema, cells, "outline");
    controller.redraw();
  }

  /** Does an action now, and returns whether it changed the game. Throws for an unknown one. */
  input(action: Action): boolean {
    const controller = this.#connection.beforeAction();
    return action === "close" ? controller.requestClose() : controller.input(action);
  }

  pause(): void {
    this.input("pause");
  }

  resume(): void {
    this.input("resume");
  }

  /** Starts a new game from the attributes. */
  reset(): void {
    this.#connection.beforeAction().reset();
  }

  /** Brings back one of `games`, or else the Last Game. Returns whether it has. */
  restore(game?: KeptGame | null): boolean {
    return memberOf(this.#connection.beforeAction(), "restore")(game);
  }

  /** Takes back the last piece, if `allow-undo` is set. */
  undo(): void {
    this.#connection.beforeAction().undo();
  }

  /** Goes to the end of a recording, or of its JSON text, and waits, paused. Throws for a bad one. */
  load(recording: Recording | string): void {
    this.#connection.beforeAction().load(recording);
  }

  /** Pauses, and returns the outcome. */
  close(): Outcome {
    this.pause();
    return this.#connection.controller.game.driver.outcome("host-close");
  }

  /** Call this when the player has had help. Games with these pieces then can't set a best. */
  forfeitBest(): void {
    this.#connection.beforeAction().members.forfeitBest?.();
  }

  /** Plays a recording over the paused game, and resolves when that stops. Null stops it. */
  watch(recording: Recording | string | null, options?: WatchOptions): Promise<void> {
    const controller = this.#connection.beforeAction();
    if (recording === null) return Promise.resolve(controller.closeScreen());
    return memberOf(controller, "watch")(recording, options);
  }

  /** Shows another moment over the paused game, and resolves when that stops. Null stops it. */
  preview(snapshot: Snapshot | null): Promise<void> {
    if (!snapshot) return this.watch(null);
    return memberOf(this.#connection.beforeAction(), "preview")(snapshot);
  }

  /** Also takes a property's name, because Vue removes `clear-delay` as `clearDelay`. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    super.removeAttribute(attributeFor(name));
  }

  attributeChangedCallback(): void {
    this.#connection.invalidate();
  }

  connectedCallback(): void {
    this.#connection.connect();
  }

  disconnectedCallback(): void {
    this.#connection.disconnect();
  }
}
