import { type CleanUp, listen } from "./dom.ts";
import css from "./styles/index.css";

/** A constructed sheet passes a strict CSP, but serves only the document that it was made for. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Styles a shadow root, and keeps `--dot` at the size of one device pixel so that cells stay crisp. */
export function bindStyles(root: ShadowRoot, frame: HTMLElement): CleanUp {
  const page = root.ownerDocument;
  const view = page.defaultView ?? window;
  if (!sheets.has(page)) {
    sheets.set(page, new view.CSSStyleSheet());
    sheets.get(page)!.replaceSync(css);
  }
  if (page.defaultView) root.adoptedStyleSheets = [sheets.get(page)!];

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
