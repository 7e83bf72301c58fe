import { listen, type CleanUp } from "../../shared/dom.ts";

/** Reports whether an element is hidden, whenever the page or a scroll may have changed that. */
export function watchVisibility(target: Element, report: (hidden: boolean) => void): CleanUp {
  const page = target.ownerDocument;
  // The observer's first word comes a frame later. Until then a new game is taken to be in view.
  let inView = true;
  const update = (): void => report(page.hidden || !inView);
  const observer = new IntersectionObserver((entries) => {
    inView = entries.at(-1)!.isIntersecting;
    update();
  });
  const stopListening = listen(page, { visibilitychange: update });
  observer.observe(target);
  return () => {
    observer.disconnect();
    stopListening();
  };
}
