import type { Cause } from "../machine/driver.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { type Config, type Overrides, readConfig } from "./config/config.ts";
import { GameHost } from "./host.ts";
import { Controls } from "./input/controls.ts";
import { hasFocus, takeAutofocus, watchDialog } from "./input/focus.ts";
import { bindGestures } from "./input/gestures.ts";
import { bindKeyboard } from "./input/keyboard.ts";
import { bindPointer } from "./input/pointer.ts";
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
    this.#announcer = new Announcer(() => hasFocus(element));
    this.#view = new View(
      root,
      element.attachInternals(),
      this.#announcer.root,
      this.#announcer.instructions,
    );
    this.#controls = new Controls(() => this.ready(), this.#announcer);
    this.host = new GameHost({
      storage: () => localStorage,
      hasFocus: () => hasFocus(element),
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
    const isFirst = !this.#cleanUps;
    this.#cleanUps = [
      this.#outbox.holdWhileLoading(),
      bindStyles(element.shadowRoot!, this.#view.frame),
      bindKeyboard(this.#view.frame, this.#controls),
      bindPointer(this.#view, this.#controls),
      bindGestures(this.#view, this.#controls),
      listen(element, { focusin: () => this.#gainFocus(), focusout: () => this.host.save() }),
      // The element itself may have no box, as with `display: contents`.
      watchVisibility(this.#view.frame, (isHidden) => this.update().setHidden(isHidden)),
      watchDialog(element),
    ];
    this.host.setHidden(element.ownerDocument.hidden);
    this.update();
    this.#outbox.send();
    if (isFirst) takeAutofocus(element);
  }

  disconnect(): void {
    for (const cleanUp of this.#cleanUps?.splice(0) ?? []) cleanUp();
    this.host.setHidden(true);
    this.#controls.releaseAll();
  }

  #gainFocus(): void {
    this.update().gainFocus();
    this.#announcer.greet(this.host.scene);
  }

  #show(scene: Scene, cause?: Cause): void {
    this.#view.draw(scene);
    if (cause === "undo") this.#ticker.stop();
    this.#ticker.follow(this.host.session.driver, this.host.clock, this.#view.clockStep);
    this.#announcer.follow(scene, cause);
    this.#outbox.send();
  }
}
