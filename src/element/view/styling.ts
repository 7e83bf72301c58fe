import { listen, type CleanUp } from "../../shared/dom.ts";
import { adoptStyles } from "../../shared/styles.ts";
import css from "./styles/index.css";

/** Styles a shadow root, and keeps `--dot` at the size of one device pixel so that cells stay crisp. */
export function bindStyles(root: ShadowRoot, frame: HTMLElement): CleanUp {
  const view = root.ownerDocument.defaultView ?? window;
  adoptStyles(root, css);

  let stopListening: CleanUp | undefined;
  function measure(): void {
    stopListening?.();
    frame.style.setProperty("--dot", `${1 / view.devicePixelRatio}px`);
    stopListening = listen(view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`), {
      change: measure,
    });
  }
  measure();
  return () => stopListening!();
}
