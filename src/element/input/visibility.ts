import { type CleanUp, listen } from "../../shared/dom.ts";

/** Every fiftieth up to a half, as a board that is larger than the viewport needs less than half. */
const THRESHOLDS = Array.from({ length: 26 }, (_, step) => step / 50);

/** Whether half of the target is in view, or half of as much as the viewport has room for. */
function isHalfInView(entry: IntersectionObserverEntry): boolean {
  const { width, height } = entry.boundingClientRect;
  // A frame from another site isn't told the viewport's size, so its own stands in.
  const viewport = entry.rootBounds ?? { width: innerWidth, height: innerHeight };
  const share = Math.min(1, viewport.width / width) * Math.min(1, viewport.height / height);
  return entry.isIntersecting && entry.intersectionRatio >= share / 2;
}

/** Reports whether an element is hidden, whenever the page or a scroll may have changed that. */
export function watchVisibility(target: Element, report: (isHidden: boolean) => void): CleanUp {
  const page = target.ownerDocument;
  // The observer's first word comes a frame later. Until then a new game is taken to be in view.
  let isInView = true;
  const update = (): void => report(page.hidden || !isInView);
  const observer = new IntersectionObserver(
    (entries) => {
      isInView = isHalfInView(entries.at(-1)!);
      update();
    },
    { threshold: THRESHOLDS },
  );
  const stopListening = listen(page, { visibilitychange: update });
  observer.observe(target);
  return () => {
    observer.disconnect();
    stopListening();
  };
}
