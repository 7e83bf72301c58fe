// Where the last piece landed: a light on its cells, and after a hard drop a trail above them.
// Neither is animated. They come and go in frames that the game draws anyway, so they cost little.
import type { Game, Lock } from "../../engine/game.ts";
import { cellsOf, moved } from "../../engine/pieces.ts";
import { Layer } from "./layer.ts";

/** A trail is as long as the drop, up to this many rows. */
const LONGEST_TRAIL = 6;

export class DropEffect {
  readonly light = new Layer("light");
  readonly trail = new Layer("trail");
  #hasTrail = false;

  /** `before` is the game just before the lock. */
  show({ piece, rows }: Lock, { active, settings }: Game): void {
    const cells = cellsOf(moved(piece, -settings.topRow, 0));
    // A clear moves the blocks, and has a light of its own.
    if (rows.length === 0) this.light.draw(cells.map((cell) => [...cell, "spark"]));

    const length = Math.min(piece.row - (active ?? piece).row, LONGEST_TRAIL);
    if (length <= 0) return;
    const tops = cells.filter(
      ([row, column]) => !cells.some((other) => other[0] < row && other[1] === column),
    );
    this.trail.draw(tops.map((cell) => [...cell, `streak ${piece.type}`]));
    this.trail.root.style.cssText = `--length:${length}`;
    this.#hasTrail = true;
  }

  /** Hides the trail, at the game's next step. It is scaled down, because that needs no repaint. */
  hideTrail(): void {
    if (this.#hasTrail) this.trail.root.style.transform = "scale(.001)";
    this.#hasTrail = false;
  }

  /** The light stays until the stack next changes, so that a move has nothing to repaint. */
  hideLight(): void {
    this.light.draw([]);
  }
}
