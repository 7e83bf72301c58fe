// Where things are on the page, for the tests of layout.
import { isChromium, isShown } from "./support.ts";

export const boxOf = (element) => element.getBoundingClientRect();

export const buttonsOf = (game) => [...game.shadowRoot.querySelectorAll("button")].filter(isShown);

export const namesOf = (game) => buttonsOf(game).map((each) => each.getAttribute("aria-label"));

/** The distance between two boxes, which is below zero if they overlap. */
export const gap = (one, other) =>
  Math.max(
    one.left - other.right,
    other.left - one.right,
    one.top - other.bottom,
    other.top - one.bottom,
  );

/** Whether a box lies within another, give or take a pixel. */
export const isWithin = (inner, outer) =>
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1 &&
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1;

/** The cells of the board, as [row, column], on which the shown elements of a part lie. */
export function cellsUnder(game, name) {
  const well = boxOf(game.shadowRoot.querySelector('[part~="well"]'));
  const side = well.width / 10;
  return [...game.shadowRoot.querySelectorAll(`[part~="well"] [part~="${name}"]`)]
    .filter(isShown)
    .map(boxOf)
    .map(({ x, y, width }) => [
      19 - Math.floor((well.bottom - y - width / 2) / side),
      Math.floor((x + width / 2 - well.x) / side),
    ]);
}

/** Each word of Latin letters that is split between two lines, other than at a soft hyphen. */
export function brokenWords(game) {
  const texts = [...game.shadowRoot.querySelectorAll('[part~="frame"] *')]
    .filter((element) => element.firstChild instanceof Text && boxOf(element).width > 1)
    // A browser with a dictionary may hyphenate running text by itself.
    .filter((element) => !element.matches('[part~="rules"]') || isChromium)
    .map((element) => element.firstChild);
  const isBroken = (text, { 0: word, index }) => {
    const range = new Range();
    // A hyphen at the end of a line counts as part of the letter after it.
    range.setStart(text, text.data[index - 1] === "\u00ad" ? index + 1 : index);
    range.setEnd(text, index + word.length);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  };
  return texts.flatMap((text) =>
    [...text.data.matchAll(/[\p{Script=Latin}’]+[,.]?/gu)]
      .filter((match) => isBroken(text, match))
      .map(([word]) => word),
  );
}

/** Each shown text that sticks out of its own box, of the board that it lies on, or of the frame. */
export function spilledTexts(game) {
  const frame = game.shadowRoot.querySelector('[part~="frame"]');
  const holders = 'button, [part~="status"], [part~="figure"], [part~="box"], p, [part~="board"]';
  return [...frame.querySelectorAll("*")]
    .filter((element) => element.firstChild instanceof Text && isShown(element))
    .filter((element) => !element.closest('[part~="rulers"]') && boxOf(element).width > 1)
    .filter((element) => {
      const range = new Range();
      range.selectNodeContents(element);
      const { left, right, top, bottom } = boxOf(range);
      // A font's own box is taller than its letters.
      const ink = { left, right, top: top + 4, bottom: bottom - 4 };
      const limits = [element.closest(holders), element.closest('[part~="board"]'), frame];
      return limits.some((limit) => limit && !isWithin(ink, boxOf(limit)));
    })
    .map(({ textContent }) => textContent);
}
