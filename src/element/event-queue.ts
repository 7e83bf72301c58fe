import { type CleanUp, listen } from "../shared/dom.ts";
import type { Emit } from "./events.ts";

/**
 * An event whose `detail` is computed when it is first read, because most events have no listener.
 * The getter is on the class: V8 caches a getter on an instance, which would leak a removed game.
 */
class LazyEvent<Detail> extends CustomEvent<Detail> {
  readonly #compute: () => Detail;
  #detail?: Detail;

  constructor(type: string, compute: () => Detail) {
    super(type, { bubbles: true, composed: true });
    this.#compute = compute;
  }

  override get detail(): Detail {
    return (this.#detail ??= this.#compute());
  }
}

/** Whether some of the page's own scripts may be still to run, deferred ones included. */
function isLoading(page: Document): boolean {
  if (page.readyState === "complete") return false;
  const [timing] = page.defaultView?.performance.getEntriesByType("navigation") ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

/**
 * Holds events until the game has finished its step, so that a listener may safely call any method.
 * It also holds them while the element isn't in a page.
 */
export class EventQueue {
  readonly #element: Element;
  #queue: Event[] = [];
  #isFlushing = false;
  #isHeld = false;

  constructor(element: Element) {
    this.#element = element;
  }

  readonly add: Emit = (type, detail) => {
    // Outside a document, keep every error, but only the latest event of each other type.
    const replacesEarlier = !this.#element.isConnected && type !== "game-error";
    if (replacesEarlier) this.#queue = this.#queue.filter((event) => event.type !== type);
    this.#queue.push(new LazyEvent(type, detail));
  };

  flush(): void {
    if (this.#isFlushing || this.#isHeld) return;
    this.#isFlushing = true;
    while (this.#element.isConnected && this.#queue.length > 0)
      this.#element.dispatchEvent(this.#queue.shift()!);
    this.#isFlushing = false;
  }

  /** Holds events while the page loads, so that a script after the tag hears the first ones. */
  holdWhileLoading(): CleanUp {
    const page = this.#element.ownerDocument;
    this.#isHeld = isLoading(page);
    return listen(page, { DOMContentLoaded: () => this.release() });
  }

  /** Stops waiting for the page to load. This happens when someone plays or calls a method. */
  release(): void {
    this.#isHeld = false;
    this.flush();
  }
}
