import type { Cause } from "../machine/driver.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { type Config, type Overrides, readConfig } from "./config/config.ts";
import { GameHost } from "./host.ts";
import { Controls } from "./input/controls.ts";
import { hasFocus, takeAutofocus, watchDialog, watchFocus } from "./input/focus.ts";
import { bindGestures } from "./input/gestures.ts";
import { bindKeyboard } from "./input/keyboard.ts";
import { bindPointer } from "./input/pointer.ts";
import { crossesEdge } from "./input/targets.ts";
import { bindTouches } from "./input/touches.ts";
import { watchVisibility } from "./input/visibility.ts";
import { Outbox } from "./outbox.ts";
import type { Scene } from "./scene.ts";
import { Announcer } from "./speech/announcer.ts";
import { bindStyles } from "./view/styling.ts";
import { Ticker } from "./view/ticker.ts";
import { View } from "./view/view.ts";

/** Connects the game's host to one element: its attributes and input in, its view and events out. */
export class Wiring {
  readonly host: GameHost;
  overrides: Overrides = {};
  readonly #element: HTMLElement;
  readonly #outbox: Outbox;
  readonly #announcer: Announcer;
  readonly #view: View;
  readonly #controls: Controls;
  readonly #ticker = new Ticker();
  #config?: Config;
  #isConfigStale = true;
  #cleanUps?: CleanUp[];

  constructor(element: HTMLElement) {
    const root = element.attachShadow({ mode: "open", delegatesFocus: true });
    this.#element = element;
    this.#outbox = new Outbox(element);
    this.#announcer = new Announcer({
      hasFocus: () => hasFocus(element),
      lang: () => this.#view.lang,
      onSpeak: () => this.#view.flash.endIfSeen(),
    });
    this.#view = new View(
      root,
      element.attachInternals(),
      this.#announcer.root,
      this.#announcer.instructions,
    );
    this.#controls = new Controls(() => this.ready(), this.#announcer);
    this.host = new GameHost({
      storage: () => localStorage,
      hasFocus: () => hasFocus(element) && !this.#controls.isPassing,
      emit: this.#outbox.add,
      show: (scene, cause) => this.#show(scene, cause),
    });
  }

  /** What the attributes and properties ask for. Reading it changes no game. */
  get config(): Config {
    if (this.#isConfigStale) this.#config = readConfig(this.#element, this.overrides, this.#config);
    this.#isConfigStale = false;
    return this.#config!;
  }

  /** Notes a change of attributes or properties. Those that are set together make one update. */
  invalidate(overrides?: Overrides): void {
    this.overrides = { ...this.overrides, ...overrides };
    this.#isConfigStale = true;
    if (this.host.session) queueMicrotask(() => this.update());
  }

  /** Hands the host any change that is waiting, and returns it. */
  update(): GameHost {
    if (this.config !== this.host.config) this.host.update(this.config);
    return this.host;
  }

  /** The same, for something that acts on the game: its events needn't wait for the page to load. */
  ready(): GameHost {
    this.update();
    this.#outbox.release();
    return this.host;
  }

  connect(): void {
    const element = this.#element;
    // Callbacks are queued, so the element may have left again by now, or have come twice.
    if (!element.isConnected || this.#cleanUps?.length) return;
    const { frame, board } = this.#view;
    const isFirst = !this.#cleanUps;
    this.#cleanUps = [
      this.#outbox.holdWhileLoading(),
      bindStyles(element.shadowRoot!, frame),
      bindKeyboard(frame, this.#controls),
      // Before the buttons, so that it judges a touch by the game as it was before the touch.
      bindTouches(this.#view, this.#controls),
      bindPointer(this.#view, this.#controls),
      bindGestures(board, this.#controls),
      watchFocus(frame, (event, isByTab) => this.#gainFocus(event, isByTab)),
      listen(element, { focusout: () => this.host.save() }),
      // The last save of the tab that the player has just left can come after this one's focus.
      listen(element.ownerDocument.defaultView ?? element, {
        storage: () => hasFocus(element) && this.host.update(),
      }),
      watchVisibility(board, (isHidden) => this.#setHidden(isHidden)),
      watchDialog(element),
    ];
    this.#controls.isHidden = element.ownerDocument.hidden;
    this.host.setHidden(this.#controls.isHidden);
    this.update();
    this.#outbox.send();
    if (isFirst) takeAutofocus(element);
  }

  disconnect(): void {
    for (const cleanUp of this.#cleanUps?.splice(0) ?? []) cleanUp();
    this.host.setHidden(true);
    this.#controls.releaseAll();
    this.#announcer.stop();
  }

  #setHidden(isHidden: boolean): void {
    // A game that is no longer displayed may lose focus without being told, and then any key-up.
    if (!hasFocus(this.#element)) this.#controls.releaseAll();
    this.#controls.isHidden = isHidden;
    this.update().setHidden(isHidden);
  }

  /** Focus that Tab brought, or that is on a button, may be on its way to somewhere else. */
  #gainFocus(event: FocusEvent, isByTab: boolean): void {
    const { frame, board } = this.#view;
    const isOnBoard = event.target === board;
    // A touch screen has no keys to be reached by, so there it takes a touch to be playing.
    const needsTouch = matchMedia("(pointer: coarse)").matches;
    this.#controls.isPassing = isByTab || !isOnBoard || needsTouch;
    const host = this.update();
    // Either takes up another tab's game, but only the board's focus ends a wait.
    if (isOnBoard) host.gainFocus();
    else host.update();
    if (crossesEdge(frame, event)) this.#announcer.greet();
  }

  #show(scene: Scene, cause?: Cause): void {
    this.#view.draw(scene);
    if (cause === "undo") this.#ticker.stop();
    this.#ticker.follow(this.host.session.driver, this.host.clock, this.#view.clockStep);
    this.#announcer.follow(scene, cause);
    this.#controls.follow(scene, cause);
    this.#outbox.send();
  }
}
