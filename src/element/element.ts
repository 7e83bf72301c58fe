import type { Letter } from "../engine/pieces.ts";
import type { RuleName } from "../engine/rules.ts";
import type { Action } from "../machine/events.ts";
import type { CleanRecording, Recording } from "../machine/recording.ts";
import type { GameActor } from "../machine/replay.ts";
import { type Outcome, type Snapshot, type State, stateOf } from "../machine/state.ts";
import { Arcade } from "./arcade.ts";
import { attributeFor, PROPERTIES, reflect, valuesOf } from "./config.ts";
import { Controls } from "./controls.ts";
import { type CleanUp, listen } from "./dom.ts";
import type { FallingBlocksEventMap } from "./events.ts";
import { takeAutofocus, watchDialog } from "./focus.ts";
import { bindGestures } from "./gestures.ts";
import { bindKeyboard } from "./keyboard.ts";
import type { Keys, KeysInput } from "./keys.ts";
import { bindPointer } from "./pointer.ts";
import type { Strings } from "./strings.ts";
import { bindStyles } from "./styling.ts";
import { View } from "./view.ts";
import { watchVisibility } from "./visibility.ts";

type ListenerMethod = (<Type extends keyof FallingBlocksEventMap>(
  type: Type,
  listener: (this: FallingBlocks, event: FallingBlocksEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement["addEventListener"];

/** A server has no `HTMLElement`, and must still be able to import the class. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * A falling-block game.
 * @tag falling-blocks
 *
 * @fires {FallingBlocksEventMap["game-start"]} game-start - There is a new game, or a loaded, restored or undone one.
 * @fires {FallingBlocksEventMap["state-change"]} state-change - The state has changed.
 * @fires {FallingBlocksEventMap["piece-lock"]} piece-lock - A piece has become part of the stack.
 * @fires {FallingBlocksEventMap["line-clear"]} line-clear - A lock has cleared rows.
 * @fires {FallingBlocksEventMap["level-up"]} level-up - The level has gone up.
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
 * @csspart message - The text over a paused or finished game.
 * @csspart hint - The invitation to play, on a game without focus.
 * @csspart panel - The goal, the boxes and the figures.
 * @csspart goal - The goal in words.
 * @csspart box - The `hold` box and the `next` box, each with that name as a part too.
 * @csspart figure - A label with its number. Each has its name as a part too, such as `score`.
 * @csspart label - The name of a box or a figure.
 * @csspart value - A figure's number.
 * @csspart bar - The buttons that pause, resume, undo and reset.
 * @csspart pad - Either group of buttons for a thumb.
 * @csspart button - Any button. Each has a part of its own too, such as `hardDrop-button`.
 * @csspart rules - The teaching rules in words.
 * @csspart error - The messages about refused values.
 *
 * @cssprop --falling-blocks-background - The paper.
 * @cssprop --falling-blocks-color - The ink.
 * @cssprop --falling-blocks-accent - The focus ring, and whatever calls for attention.
 * @cssprop --falling-blocks-well - The background of the board and the boxes.
 * @cssprop --falling-blocks-font - The font family.
 * @cssprop --falling-blocks-radius - The radius of the frame's corners.
 * @cssprop --falling-blocks-cell-size - The largest that a cell may be.
 * @cssprop --falling-blocks-max-height - The height that the game shrinks its cells to fit.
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
 */
export class FallingBlocks extends Base {
  static readonly observedAttributes: readonly string[] = PROPERTIES.map(attributeFor);

  static {
    for (const property of PROPERTIES) {
      Object.defineProperty(this.prototype, property, {
        configurable: true,
        get(this: FallingBlocks) {
          return structuredClone(valuesOf(this.#arcade.preferences().config)[property]);
        },
        set(this: FallingBlocks, value: unknown) {
          reflect(this, property, value);
        },
      });
    }
  }

  /** The rule set. @attr rules */
  declare rules: RuleName;
  /** Decides the pieces. Without one, each game draws its own. @attr seed */
  declare seed: string | number | null;
  /** Letters that come before the bags. @attr queue */
  declare queue: string | null;
  /** The piece in the hold box at the start. @attr held */
  declare held: Letter | null;
  /** Rows of ten that rest on the floor at the start. @attr board */
  declare board: string | readonly string[] | null;
  /** The level to start at, 1 to 99. @attr level */
  declare level: number;
  /** Ms a row, in place of the rules' own speed. @attr gravity */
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
  /** `lines:N`, `time:SECONDS` or `clear`. @attr goal */
  declare goal: string | null;
  /** How many pieces may be locked. @attr pieces */
  declare pieces: number | null;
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
   * Keeps the game and the best score in `localStorage` under this name.
   * @attr storage-key
   */
  declare storageKey: string | null;
  /**
   * Offers undo. Such a game sets no best score.
   * @attr allow-undo
   */
  declare allowUndo: boolean;

  declare addEventListener: ListenerMethod;
  declare removeEventListener: ListenerMethod;

  readonly #view = new View(
    this.attachShadow({ mode: "open", delegatesFocus: true }),
    this.attachInternals().states,
  );
  readonly #arcade = new Arcade(this, this.#view);
  readonly #controls = new Controls(this.#arcade);
  #cleanUps?: CleanUp[];

  constructor() {
    super();
    // A property that was set before the element was defined hides its accessor.
    for (const property of [...PROPERTIES, "keys", "strings"] as const) {
      if (!Object.hasOwn(this, property)) continue;
      const value = this[property];
      delete this[property];
      Object.assign(this, { [property]: value });
    }
  }

  /** The game as of the last event. Reading it moves no clock. */
  get state(): State {
    return stateOf(this.#arcade.session().snapshot);
  }

  /** The game so far. `run` takes it to exactly `state`. */
  get recording(): CleanRecording {
    return this.#arcade.session().driver.tape.recording;
  }

  /** The XState actor, for observing. Each `game-start` brings a new one. */
  get actor(): GameActor {
    return this.#arcade.session().driver.tape.replay.actor;
  }

  /** The keys of each command. Set it to rebind some of them. */
  get keys(): Keys {
    return structuredClone(this.#arcade.preferences().keys);
  }

  set keys(keys: KeysInput | null | undefined) {
    this.#arcade.overrides.keys = keys;
    this.#arcade.invalidate();
  }

  /** Every text that is shown or spoken. Set it to replace some of them. */
  get strings(): Strings {
    return { ...this.#arcade.preferences().strings };
  }

  set strings(strings: Partial<Strings> | null | undefined) {
    this.#arcade.overrides.strings = strings;
    this.#arcade.invalidate();
  }

  /** Does an action, as a key would. Throws for an unknown one. */
  input(action: Action): void {
    if (action === "close") this.#arcade.requestClose();
    else this.#arcade.session().input(action);
  }

  pause(): void {
    this.input("pause");
  }

  resume(): void {
    this.input("resume");
  }

  /** Starts a new game from the attributes. */
  reset(): void {
    this.#arcade.reset();
  }

  /** Goes back to when the last locked piece spawned, if `allow-undo` is set. */
  undo(): void {
    this.#arcade.undo();
  }

  /** Goes to the end of a recording, or of its JSON text, and waits there, paused. Throws for a bad one, and the game stays. */
  load(recording: Recording | string): void {
    this.#arcade.load(recording);
  }

  /** Pauses, and returns the outcome. */
  close(): Outcome {
    this.pause();
    return this.#arcade.session().outcome("host-close");
  }

  /** Shows another moment in place of a stopped game, which is left as it is. Null, or playing on, ends that. */
  preview(snapshot: Snapshot | null): void {
    this.#arcade.preview(snapshot);
  }

  attributeChangedCallback(): void {
    this.#arcade.invalidate();
  }

  connectedCallback(): void {
    // Callbacks are queued, so the element may have left again by now, or have been connected twice.
    if (!this.isConnected || this.#cleanUps?.length) return;
    const [view, arcade, isFirst] = [this.#view, this.#arcade, !this.#cleanUps];
    this.#cleanUps = [
      bindStyles(this.shadowRoot!, view.frame),
      bindKeyboard(view.frame, this.#controls, () => arcade.preferences().keys),
      bindPointer(view, this.#controls),
      bindGestures(view, () => arcade.session()),
      listen(this, { focusin: () => arcade.gainFocus() }),
      // The host itself may have no box, as with `display: contents`.
      watchVisibility(view.frame, (isHidden) => arcade.setHidden(isHidden)),
      watchDialog(this),
    ];
    arcade.setHidden(this.ownerDocument.hidden);
    arcade.session();
    arcade.outbox.send();
    if (isFirst) takeAutofocus(this);
  }

  disconnectedCallback(): void {
    for (const cleanUp of this.#cleanUps?.splice(0) ?? []) cleanUp();
    this.#arcade.setHidden(true);
    this.#controls.releaseAll();
  }
}
