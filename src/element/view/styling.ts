import { listen, type CleanUp } from "../../shared/dom.ts";
import { PALETTE_CSS } from "../../shared/palette.ts";
import { adoptStyles } from "../../shared/styles.ts";
import css from "./styles/index.css";

const STYLES = PALETTE_CSS + css;

/**
 * Styles a shadow root, and keeps cells crisp at any zoom: `--dot` is one device pixel, and
 * `--seam` is the whole number of them that is nearest to 1 px.
 */
export function bindStyles(root: ShadowRoot, frame: HTMLElement): CleanUp {
  const view = root.ownerDocument.defaultView ?? window;
  adoptStyles(root, STYLES);

  let stopListening: CleanUp | undefined;
  function measure(): void {
    stopListening?.();
    const ratio = view.devicePixelRatio;
    frame.style.setProperty("--dot", `${1 / ratio}px`);
    frame.style.setProperty("--seam", `${Math.round(ratio) / ratio}px`);
    stopListening = listen(view.matchMedia(`(resolution: ${ratio}dppx)`), {
      change: measure,
    });
  }
  measure();
  return () => stopListening!();
}
