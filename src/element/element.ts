import type { Letter, RuleName } from "../engine/index.ts";
import {
  type Action, type CleanRecording, type GameActor, type Outcome, type Recording, type Snapshot, type State, stateOf,
} from "../machine/index.ts";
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
) => void) & HTMLElement["addEventListener"];

/** A server has no `HTMLElement`, and must still be able to import the class. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * A falling-block game.
 * @tag falling-blocks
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
  /** Ms of pause after rows are cleared. @attr clear-delay */
  declare clearDelay: number;
  /** `lines:N`, `time:SECONDS` or `clear`. @attr goal */
  declare goal: string | null;
  /** How many pieces may be locked. @attr pieces */
  declare pieces: number | null;
  /** How many next pieces show, 0 to 5. @attr previews */
  declare previews: number;
  /** Gives each piece its own marking. @attr patterns */
  declare patterns: boolean;
  /** New games wait, paused. @attr start-paused */
  declare startPaused: boolean;
  /** Keeps the game and the best score in `localStorage` under this name. @attr storage-key */
  declare storageKey: string | null;
  /** Offers undo. Such a game sets no best score. @attr allow-undo */
  declare allowUndo: boolean;

  declare addEventListener: ListenerMethod;
  declare removeEventListener: ListenerMethod;

  readonly #view = new View(this.attachShadow({ mode: "open", delegatesFocus: true }), this.attachInternals().states);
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
      watchVisibility(this, (isHidden) => arcade.setHidden(isHidden)),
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
