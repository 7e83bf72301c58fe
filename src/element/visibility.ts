import { type CleanUp, listen } from "./dom.ts";

/** Reports whether the element is hidden, whenever the page or a scroll may have changed that. */
export function watchVisibility(host: Element, report: (hidden: boolean) => void): CleanUp {
  const page = host.ownerDocument;
  // The observer's first word comes a frame later. Until then a new game is taken to be in view.
  let inView = true;
  const update = (): void => report(page.hidden || !inView);
  const observer = new IntersectionObserver((entries) => {
    inView = entries.at(-1)!.isIntersecting;
    update();
  });
  const stopListening = listen(page, { visibilitychange: update });
  observer.observe(host);
  return () => {
    observer.disconnect();
    stopListening();
  };
}
