// The beat of a diagram that turns its own pages.
import { type CleanUp, listen } from "../shared/dom.ts";

/** Calls `turn` after each `wait()` ms, but only while the target is in view. */
export function turnPages(target: Element, wait: () => number, turn: () => void): CleanUp {
  const page = target.ownerDocument;
  let isInView = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    clearTimeout(timer);
    if (!isInView || page.hidden) return;
    timer = setTimeout(() => {
      turn();
      schedule();
    }, wait());
  }

  const observer = new IntersectionObserver((entries) => {
    isInView = entries.at(-1)!.isIntersecting;
    schedule();
  });
  observer.observe(target);
  const stopListening = listen(page, { visibilitychange: schedule });
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    stopListening();
  };
}
