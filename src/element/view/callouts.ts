// Words that show on the board for a moment: a clear's points, a new level, or the name of a feat.
// A feat is a T-spin or a four-row clear.
import { type Game, levelOf, type Lock } from "../../engine/game.ts";
import { clearPoints } from "../../engine/lock.ts";
import { shapeOf } from "../../engine/pieces.ts";
import { fill } from "../../shared/dom.ts";
import type { Strings } from "../config/strings.ts";
import { neededFigures } from "./figures.ts";
import { featText } from "./goals.ts";
import { allowsMotion, Animations, type Keyframes } from "./motion.ts";
import { numberText } from "./numbers.ts";
import { part } from "./parts.ts";

/** How long a callout shows, in ms. */
const DURATION = 1100;

/** It pops up, stands still to be read, and fades. Only the frames in which it changes cost time. */
const RISE: Keyframes = [
  { offset: 0, opacity: 0, transform: "scale(.6)", easing: "ease-out" },
  { offset: 0.18, opacity: 1, transform: "translateY(-.8em)" },
  { offset: 0.88, opacity: 1, transform: "translateY(-.8em)" },
  { offset: 1, opacity: 0, transform: "translateY(-1.2em)" },
];

/** A new level's glow passes once through the well, from the floor to the top. */
const SWEEP: Keyframes = [
  { offset: 0, transform: "translateY(100%)", easing: "ease-out" },
  { offset: 0.6, opacity: 1 },
  { offset: 1, opacity: 0, transform: "none" },
];

export class Callouts {
  /** A screen reader is told the same by the announcer. */
  readonly root = fill(part("div", "callouts"), { "aria-hidden": "true" });
  readonly animations = new Animations();

  /** `before` and `after` are the game on either side of the lock. */
  show(lock: Lock, before: Game, after: Game, strings: Strings, lang: string): void {
    const isScored = lock.rows.length > 0 && neededFigures(after).includes("score");
    const points =
      isScored && allowsMotion() && `+${numberText(clearPoints(before, lock.rows.length), lang)}`;
    const feat = featText(lock, strings);
    if (points || feat) {
      const callout = part(
        "div",
        "callout",
        feat && part("p", "feat", feat),
        points && part("p", "points", points),
      );
      const { left, right, top } = shapeOf(lock.piece);
      const row = (lock.rows[0] ?? lock.piece.row + top) - after.settings.topRow;
      const column = lock.piece.column + (left + right + 1) / 2;
      callout.style.cssText = `--row:${row};--column:${column}`;
      // Two clears in a row are often in the same place, where neither could be read.
      this.root.querySelector(".callout")?.remove();
      this.#add(callout, RISE);
    }
    // A race ends just as a level does. That level is never played, and would lie under the result.
    if (levelOf(after) > levelOf(before) && !after.table.result && allowsMotion()) {
      this.#add(part("div", "glow"), SWEEP);
      this.#add(
        part("p", "level-up", `${strings.level} ${numberText(levelOf(after), lang)}`),
        RISE,
      );
    }
  }

  #add(element: HTMLElement, keyframes: Keyframes): void {
    this.root.append(element);
    this.animations.play(element, keyframes, DURATION, () => element.remove());
  }
}
