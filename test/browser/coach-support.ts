// What the tests of the coach and of autoplay share.
import "falling-blocks/coach";
import { clock, stage } from "./support.ts";

/** Puts a game on the page with one of the two elements for it, and returns both. */
export function stageWith(tag, attributes = "") {
  const { children } = stage(
    `<falling-blocks id="game" style="--falling-blocks-max-height: 480px" ${attributes}></falling-blocks>
     <${tag} for="game"></${tag}>`,
  );
  return [...children];
}

export const isWatching = (game) => game.matches(":state(watching)");

/** Lets a search that needs no further slice finish. */
export const settle = () => clock.tickAsync(0);

/** Makes every slice of a search end after one step, until the returned function is called. */
export function slowSearch() {
  const { now } = performance;
  let extra = 0;
  performance.now = () => now() + (extra += 10);
  return () => (performance.now = now);
}
