import type { Cause } from "../machine/driver.ts";
import { type CleanUp, focusInPlace, listen } from "../shared/dom.ts";
import type { GameHost } from "./host.ts";
import { Controls } from "./input/controls.ts";
import { bindFields } from "./input/fields.ts";
import { hasFocus, watchDialog, watchFocus } from "./input/focus.ts";
import { bindKeyboard } from "./input/keyboard.ts";
import { bindPointer } from "./input/pointer.ts";
import { watchSight } from "./input/visibility.ts";
import type { Report } from "./presence.ts";
import type { Scene } from "./scene.ts";
import { Announcer } from "./speech/announcer.ts";
import { bindStyles } from "./view/styling.ts";
import { View } from "./view/view.ts";

/** All that needs a real browser: the view, speech and input. */
export class Face {
  readonly view: View;
  readonly #element: HTMLElement;
  readonly #host: GameHost;
  readonly #announcer: Announcer;
  readonly #controls: Controls;
  #isDrawing = false;

  /** `ready` brings the host up to date, for a player who is about to act on it. */
  constructor(element: HTMLElement, host: GameHost, ready: () => GameHost) {
    const announcer = new Announcer(() => this.view.lang);
    this.#element = element;
    this.#host = host;
    this.#announcer = announcer;
    this.view = new View(
      element.shadowRoot!,
      element.attachInternals(),
      announcer.root,
      announcer.instructions,
    );
    this.#controls = new Controls(ready, announcer);
  }

  /** Starts to listen, and returns what stops it. */
  connect(): CleanUp[] {
    const { view } = this;
    const element = this.#element;
    const sight = watchSight(view.board, (isHidden) => this.#setHidden(isHidden));
    return [
      sight.stop,
      bindStyles(element.shadowRoot!, view.frame),
      bindKeyboard(view.frame, this.#controls),
      bindFields(view.frame, this.#controls),
      bindPointer(view, this.#controls, sight.reveal),
      watchFocus(view, (report) => this.#isDrawing || this.#noteFocus(report)),
      watchDialog(element),
      listen(element.ownerDocument.defaultView ?? element, {
        // The last save of the tab that the player has just left can come after this one's focus.
        storage: () => hasFocus(element) && this.#host.update(),
        // The browser has taken a finger for a scroll, which may carry Pause out of reach.
        pointercancel: () => this.#controls.takesTouches && this.#noteFocus({ type: "stray" }),
      }),
      // Not every browser tells a removed element that it has lost focus.
      () => this.#loseFocus(),
      () => this.#announcer.stop(),
    ];
  }

  show(scene: Scene, cause?: Cause): void {
    this.#draw(scene);
    this.#host.tickEvery(this.view.clockStep);
    this.#announcer.follow(scene, cause);
    this.#controls.follow(scene, cause);
  }

  /** A button that goes would take the keys with it. The player hasn't left, so focus is handed on. */
  #draw(scene: Scene): void {
    const focused = this.#element.shadowRoot!.activeElement;
    this.#isDrawing = true;
    this.view.draw(scene);
    if (focused && !focused.isConnected) focusInPlace(this.view.successorOf(focused));
    this.#isDrawing = false;
  }

  #setHidden(isHidden: boolean): void {
    const host = this.#host;
    if (isHidden === (host.presence.sight === "hidden")) return;
    // A game that is no longer displayed may lose focus without being told.
    if (!hasFocus(this.#element)) this.#loseFocus();
    if (!isHidden) host.update();
    host.report({ type: isHidden ? "hide" : "show" });
  }

  #loseFocus(): void {
    if (this.#host.presence.attention !== "away") this.#noteFocus({ type: "blur" });
  }

  #noteFocus(report: Report): void {
    const host = this.#host;
    const { isBegun, isRunning, attention } = host.scene;
    const isComing = attention === "away" && report.type !== "blur";
    if (report.type === "blur") this.#controls.releaseAll();
    // Focus takes up the game that another tab has played.
    if (isComing) host.update();
    // The pause of leaving is spoken, though focus has gone.
    else if (isBegun && isRunning) this.#announcer.attend();
    host.report(report);
    if (isComing) this.#announcer.greet();
  }
}
