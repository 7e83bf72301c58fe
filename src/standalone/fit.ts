const MAX_HEIGHT = "--falling-blocks-max-height";
const SMALLEST_ZOOM = 10;
const LONGEST_STEP = 5;

/** Lowers the height that the game is offered, until all of the content fits the window. */
function shrinkCells(content: HTMLElement): void {
  let height = innerHeight;
  content.style.setProperty(MAX_HEIGHT, `${height}px`);
  // One step may not be enough: the first may only use up room that the game had to spare.
  while (content.offsetHeight > innerHeight && height > 0) {
    height -= Math.max(content.offsetHeight - innerHeight, 10);
    content.style.setProperty(MAX_HEIGHT, `${height}px`);
  }
}

/** Scales the content down until it fits. Each step widens its layout, so it is measured again. */
function zoomOut(content: HTMLElement): void {
  const page = document.documentElement;
  let percent = 100;
  while (percent > SMALLEST_ZOOM) {
    const scale = Math.min(innerHeight / page.scrollHeight, innerWidth / page.scrollWidth);
    if (scale >= 1) return;
    // A long step could overshoot, as the wide layout is much lower than the narrow one.
    percent = Math.max(Math.floor(percent * scale) - 1, percent - LONGEST_STEP);
    content.style.zoom = `${percent}%`;
  }
}

/** Keeps the page's content within its window, whatever the game has under its board. */
export function fitWindow(content: HTMLElement): void {
  function fit(): void {
    content.style.zoom = "";
    shrinkCells(content);
    // A window that is still too small scrolls instead, so that the browser's own zoom works.
    if (window !== top) zoomOut(content);
  }
  fit();
  addEventListener("resize", fit);
  // Fitting changes the size that is observed, so it waits for the next frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(content);
}
