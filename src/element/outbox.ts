import { type CleanUp, listen } from "../shared/dom.ts";
import type { Emit } from "./events.ts";

/**
 * An event whose `detail` is worked out when it is first read: most events have no listener.
 * The getter is the class's. V8 keeps one that is defined on an instance, and a removed game too.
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

/** Holds events until the game is at rest and in a page, so that a listener may call any method. */
export class Outbox {
  readonly #element: Element;
  #queue: Event[] = [];
  #isSending = false;
  #isHeld = false;

  constructor(element: Element) {
    this.#element = element;
  }

  readonly add: Emit = (type, detail) => {
    // Of all that happened outside a document, only the errors and the latest of the rest are news.
    const isOutdating = !this.#element.isConnected && type !== "game-error";
    if (isOutdating) this.#queue = this.#queue.filter((event) => event.type !== type);
    this.#queue.push(new LazyEvent(type, detail));
  };

  send(): void {
    if (this.#isSending || this.#isHeld) return;
    this.#isSending = true;
    while (this.#element.isConnected && this.#queue.length > 0)
      this.#element.dispatchEvent(this.#queue.shift()!);
    this.#isSending = false;
  }

  /** Holds events while the page loads, so that a script after the tag hears the first ones. */
  holdWhileLoading(): CleanUp {
    const page = this.#element.ownerDocument;
    this.#isHeld = isLoading(page);
    return listen(page, { DOMContentLoaded: () => this.release() });
  }

  /** Ends that wait, as soon as someone plays or a script calls a method. */
  release(): void {
    this.#isHeld = false;
    this.send();
  }
}
