import { canDraw, type CleanUp } from "../shared/dom.ts";
import { type Config, type Overrides, readConfig } from "./config/config.ts";
import { Face } from "./face.ts";
import { GameHost } from "./host.ts";
import { hasFocus, takeAutofocus } from "./input/focus.ts";
import { Outbox } from "./outbox.ts";

/** Connects the game's host to one element: its attributes in, and its events out. */
export class Wiring {
  readonly host: GameHost;
  /** Null in a DOM that can't draw. The game then has only its properties, methods and events. */
  readonly face: Face | null;
  overrides: Overrides = {};
  readonly #element: HTMLElement;
  readonly #outbox: Outbox;
  #config?: Config;
  #isConfigStale = true;
  #cleanUps?: CleanUp[];

  constructor(element: HTMLElement) {
    element.attachShadow({ mode: "open", delegatesFocus: true });
    this.#element = element;
    this.#outbox = new Outbox(element);
    this.host = new GameHost({
      storage: () => localStorage,
      hasFocus: () => hasFocus(element),
      emit: this.#outbox.add,
      show: (scene, cause) => {
        this.face?.show(scene, cause);
        this.#outbox.send();
      },
    });
    this.face = canDraw() ? new Face(element, this.host, () => this.ready()) : null;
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
    if (this.host.config) queueMicrotask(() => this.update());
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
    const { face, host } = this;
    this.#cleanUps = face ? [this.#outbox.holdWhileLoading(), ...face.connect()] : [];
    this.#cleanUps.push(() => host.report({ type: "hide" }));
    // A game that comes back takes up what other tabs have played meanwhile.
    if (host.config) host.update(this.config);
    if (!face || !element.ownerDocument.hidden) host.report({ type: "show" });
    this.update();
    this.#outbox.send();
    if (isFirst) takeAutofocus(element);
  }

  disconnect(): void {
    for (const cleanUp of this.#cleanUps?.splice(0) ?? []) cleanUp();
  }
}
