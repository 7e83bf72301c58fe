const MAX_HEIGHT = "--falling-blocks-max-height";

/** Keeps the page's content within its window, whatever the game has under its board. */
export function fitWindow(content: HTMLElement): void {
  function fit(): void {
    content.style.zoom = "";
    content.style.setProperty(MAX_HEIGHT, `${innerHeight}px`);
    // The first step may only use up room that the game had to spare.
    for (let height = innerHeight; content.offsetHeight > innerHeight && height > 0;) {
      height -= Math.max(content.offsetHeight - innerHeight, 10);
      content.style.setProperty(MAX_HEIGHT, `${height}px`);
    }
    // A frame too small for the smallest cells scales the game. A window scrolls instead, so that
    // the browser's zoom works.
    const scale = Math.min(
      innerHeight / content.offsetHeight,
      content.clientWidth / content.scrollWidth,
    );
    if (scale < 1 && window !== top) content.style.zoom = `${Math.floor(scale * 100) - 1}%`;
  }
  fit();
  addEventListener("resize", fit);
  // Fitting changes the size that is observed, so it waits for the next frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(content);
}
