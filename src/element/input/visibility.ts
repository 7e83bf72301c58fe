import { type CleanUp, listen } from "../../shared/dom.ts";

/**
 * The observer reports at every 2% of the board. One threshold at 50% isn't enough, because a board
 * that is taller than the viewport counts as in view with less than that.
 */
const THRESHOLDS = Array.from({ length: 51 }, (_, step) => step / 50);

/** Where the viewport's height is unknown, it is taken to be at least this many px. */
const LOWEST_VIEWPORT = 200;

export interface Visibility {
  /** Scrolls the board into view if it is out of view, and reports it as visible at once. */
  readonly reveal: () => void;
  readonly stop: CleanUp;
}

/** Reports whether the board is visible, whenever scrolling or a change of tab may affect that. */
export function watchVisibility(board: Element, report: (isVisible: boolean) => void): Visibility {
  const page = board.ownerDocument;
  // The observer's first report comes a frame later. Until then, assume that the game is in view.
  let isInView = true;
  let mostSeen = LOWEST_VIEWPORT;
  const update = (): void => report(!page.hidden && isInView);

  /** Half of the board must be in view, or half of as much as the viewport has room for. */
  function onIntersection(entries: IntersectionObserverEntry[]): void {
    const entry = entries.at(-1)!;
    const { width, height } = entry.boundingClientRect;
    // A cross-origin iframe isn't told the viewport's size, so estimate it from what has shown.
    mostSeen = Math.max(mostSeen, entry.intersectionRect.height);
    const viewport = entry.rootBounds ?? {
      width: innerWidth,
      height: Math.min(innerHeight, mostSeen),
    };
    const share = Math.min(1, viewport.width / width) * Math.min(1, viewport.height / height);
    isInView = entry.isIntersecting && entry.intersectionRatio >= share / 2;
    update();
  }

  const observer = new IntersectionObserver(onIntersection, { threshold: THRESHOLDS });
  const stopListening = listen(page, { visibilitychange: update });
  observer.observe(board);
  return {
    reveal() {
      if (isInView) return;
      board.scrollIntoView({ block: "nearest", behavior: "instant" });
      isInView = true;
      mostSeen = LOWEST_VIEWPORT;
      update();
      // Observe again, to get a fresh report even if the scroll changed nothing.
      observer.disconnect();
      observer.observe(board);
    },
    stop() {
      observer.disconnect();
      stopListening();
    },
  };
}
