import type { Clock } from "../machine/clock.ts";
import type { Cause } from "../machine/core-driver.ts";
import { canDraw, type CleanUp, focusInPlace, listen } from "../shared/dom.ts";
import { type Config, type Overrides, readConfig } from "./config/config.ts";
import { Controller, type Page } from "./controller.ts";
import { EventQueue } from "./event-queue.ts";
import type { Emit } from "./events.ts";
import type { Feature } from "./feature.ts";
import { Fingers } from "./input/fingers.ts";
import { focusEventFor, hasFocus, takeAutofocus, watchDialog, watchFocus } from "./input/focus.ts";
import { bindKeyboard } from "./input/keyboard.ts";
import { PlayerInput } from "./input/player-input.ts";
import { bindPointer } from "./input/pointer.ts";
import { watchVisibility } from "./input/visibility.ts";
import type { PresenceEvent } from "./presence.ts";
import type { Scene } from "./scene.ts";
import { Announcer } from "./speech/announcer.ts";
import { View } from "./view/view.ts";
// This comes last, because gzip packs the bundle 400 bytes smaller with the CSS near its end.
import { bindStyles } from "./view/styling.ts";

/** Connects a controller to one element: attributes and input go in, drawing and events come out. */
export class Connection implements Page {
  readonly controller: Controller;
  /** Undefined in a DOM that can't draw, such as jsdom. Properties, methods and events still work. */
  readonly view?: View;
  readonly emit: Emit;
  overrides: Overrides = {};
  readonly #element: HTMLElement;
  readonly #features: readonly Feature[];
  readonly #events: EventQueue;
  readonly #announcer: Announcer;
  readonly #input: PlayerInput;
  #config?: Config;
  #isConfigStale = true;
  #isDrawing = false;
  /** A test has set a manual clock in a hidden page. Parallel test runners hide their pages. */
  #isBackgroundTest = false;
  /** Undefined until the element first joins a page, and empty while it is out of one. */
  #cleanUps?: CleanUp[];

  constructor(element: HTMLElement, features: readonly Feature[]) {
    const root = element.attachShadow({ mode: "open", delegatesFocus: true });
    this.#element = element;
    this.#features = features;
    this.#events = new EventQueue(element);
    this.emit = this.#events.add;
    this.controller = new Controller(this, features);
    const hooks = this.controller.features;
    const announcer = (this.#announcer = new Announcer(hooks, () => this.view!.lang));
    this.#input = new PlayerInput(() => this.beforeAction(), announcer);
    if (canDraw()) this.view = new View(root, hooks, announcer.liveRegion, announcer.instructions);
  }

  /** What the attributes and properties ask for. Reading it changes no game. */
  get config(): Config {
    if (this.#isConfigStale)
      this.#config = readConfig(this.#element, this.overrides, this.#features, this.#config);
    this.#isConfigStale = false;
    return this.#config!;
  }

  /** Notes a change of attributes or properties. Changes are batched, and applied in a microtask. */
  invalidate(overrides?: Overrides): void {
    this.overrides = { ...this.overrides, ...overrides };
    this.#isConfigStale = true;
    if (this.controller.config) queueMicrotask(() => this.upToDate());
  }

  /** Applies any change of config that is waiting, and returns the controller. */
  upToDate(): Controller {
    if (this.config !== this.controller.config) this.controller.update(this.config);
    return this.controller;
  }

  /** Like `upToDate`, before a move or a method. It also fires events that wait for the page to load. */
  beforeAction(): Controller {
    this.upToDate();
    this.#events.release();
    return this.controller;
  }

  useClock(clock: Clock): void {
    const { controller } = this;
    const element = this.#element;
    this.#isBackgroundTest = "tick" in clock && element.ownerDocument.hidden;
    controller.useClock(clock);
    if (this.view && this.#cleanUps?.length && element.ownerDocument.hidden)
      this.#onVisibility(this.#isBackgroundTest);
  }

  connect(): void {
    const element = this.#element;
    const { view, controller } = this;
    // Browsers queue these callbacks, so the element may have left again, or be connected already.
    if (!element.isConnected || this.#cleanUps?.length) return;
    const isFirstTime = !this.#cleanUps;
    const cleanUps = (this.#cleanUps = view ? this.#listen(view) : []);
    cleanUps.push(() => controller.send({ type: "hide" }));
    // While the element was out of the page, another tab may have played on.
    if (controller.config) controller.update(this.config);
    if (!view || !element.ownerDocument.hidden || this.#isBackgroundTest)
      controller.send({ type: "show" });
    this.upToDate();
    this.#events.flush();
    // `moveBefore()` disconnects and connects an element but keeps its focus, with no focus event.
    if (view && hasFocus(element))
      this.#onFocus(focusEventFor(view.board, element.shadowRoot!.activeElement));
    if (isFirstTime) takeAutofocus(element);
  }

  disconnect(): void {
    for (const cleanUp of this.#cleanUps?.splice(0) ?? []) cleanUp();
  }

  isAttended(): boolean {
    // A hidden page gets no focus events, so the presence chart doesn't hear of a test's `focus()`.
    if (this.#isBackgroundTest) return this.#element.shadowRoot!.activeElement !== null;
    // Browsers don't always fire an event when focus is lost, so check the DOM as well.
    return this.controller.presence.isPresent && hasFocus(this.#element);
  }

  render(scene: Scene, cause?: Cause): void {
    const { view } = this;
    if (view) {
      // Drawing may remove the button that has focus. The player hasn't left, so pass focus on.
      const focused = this.#element.shadowRoot!.activeElement;
      this.#isDrawing = true;
      view.draw(scene);
      if (focused && !focused.isConnected) focusInPlace(view.successorOf(focused));
      this.#isDrawing = false;

      this.controller.game.driver.tickEvery(view.clockStep);
      this.#announcer.update(scene, cause);
      this.#input.update(scene, cause);
    }
    this.#events.flush();
  }

  /** Adds every listener and observer, and returns the functions that remove them. */
  #listen(view: View): CleanUp[] {
    const element = this.#element;
    const input = this.#input;
    const fingers = new Fingers(view.board, input);
    const visibility = watchVisibility(view.board, (isVisible) =>
      this.#onVisibility(isVisible || (this.#isBackgroundTest && element.ownerDocument.hidden)),
    );
    return [
      this.#events.holdWhileLoading(),
      visibility.stop,
      watchFocus(view, (event) => this.#isDrawing || this.#onFocus(event)),
      bindStyles(element.shadowRoot!, view.frame, this.#features.map(({ css }) => css).join("")),
      bindKeyboard(view.frame, input),
      bindPointer(view, fingers, input, visibility.reveal),
      listen(element, { "game-over": (event) => fingers.noteGameOver(event) }),
      watchDialog(element),
      listen(element.ownerDocument.defaultView ?? element, {
        // The browser has taken a touch for scrolling, which may move Pause out of reach.
        pointercancel: () => input.takesTouches && this.#onFocus({ type: "leaveBoard" }),
      }),
      ...this.controller.features.flatMap((feature) => feature.connect?.(element) ?? []),
      // Not every browser tells a removed element that it has lost focus.
      () => this.#loseFocus(),
      () => this.#announcer.cancel(),
    ];
  }

  #onVisibility(isVisible: boolean): void {
    const { controller } = this;
    if (isVisible === controller.presence.isVisible) return;
    // An element that is no longer displayed may lose focus without an event.
    if (!hasFocus(this.#element)) this.#loseFocus();
    if (isVisible) controller.update();
    controller.send({ type: isVisible ? "show" : "hide" });
  }

  #loseFocus(): void {
    if (this.controller.presence.hasFocus) this.#onFocus({ type: "blur" });
  }

  #onFocus(event: PresenceEvent): void {
    const { controller } = this;
    const { game, presence } = controller;
    const isArriving = !presence.hasFocus && event.type !== "blur";
    if (event.type === "blur") this.#input.releaseAll();
    // Another tab may have played on.
    if (isArriving) controller.update();
    // Leaving will pause the game. Announce that, although the game will have no focus by then.
    else if (game.hasPlayer && game.driver.isRunning) this.#announcer.expectReply();
    controller.send(event);
    if (isArriving) this.#announcer.greet();
  }
}
