import { listen, type CleanUp } from "../../shared/dom.ts";
import { PALETTE_CSS } from "../../shared/palette.ts";
import { adoptStyles } from "../../shared/styles.ts";
import css from "./styles/index.css";

/** The colours that players' guides use. A player who chooses them overrules the page's theme. */
const GUIDE_COLOURS = {
  I: "#3de",
  O: "#fd3",
  T: "#c7f",
  S: "#5d5",
  Z: "#f66",
  J: "#69f",
  L: "#f93",
};

const GUIDES_CSS = Object.entries(GUIDE_COLOURS)
  .map(([block, colour]) => `.guides .${block}{--colour:${colour}}`)
  .join("");

const STYLES = PALETTE_CSS + GUIDES_CSS + css;

/**
 * A page with more games than this lets the browser skip those that are far out of view. That has
 * a price: until its first frame, such a game has no `innerText` and takes no click.
 */
const FEW_GAMES = 3;

/**
 * Styles a shadow root, and keeps cells crisp at any zoom: `--dot` is one device pixel, and
 * `--seam` is the whole number of them that is nearest to 1 px.
 */
export function bindStyles(root: ShadowRoot, frame: HTMLElement, featureCss: string): CleanUp {
  const view = root.ownerDocument.defaultView ?? window;
  adoptStyles(root, STYLES + featureCss);
  const games = view.document.getElementsByTagName(root.host.localName);
  frame.parentElement!.classList.toggle("one-of-many", games.length > FEW_GAMES);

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
