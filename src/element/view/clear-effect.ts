// A line clear, as the player sees it: the full rows light up and go, then the stack falls.
// The engine has already done both in one step, and the stack is drawn as the engine left it.
// These animations only show how it got there, so they can be cut short at any moment.
import { hiddenRows, withPiece } from "../../engine/board.ts";
import { delayOf, type Game, type Lock } from "../../engine/game.ts";
import { createRow, type Layer, squaresInRow } from "./layer.ts";
import { Animations, type Keyframes } from "./motion.ts";
import { part } from "./parts.ts";

/** A full row lights up, and then flattens and fades as its blocks move apart. */
const LEAVE: Keyframes = [
  { offset: 0.24, opacity: 1, transform: "scale(1.03)" },
  { offset: 0.64, opacity: 0, transform: "scale(1.4,.1)" },
];

/** A row waits in its old place until the full rows are going, and then falls faster and faster. */
function fallBy(rows: number): Keyframes {
  const transform = `translateY(${-100 * rows}%)`;
  return [
    { offset: 0, transform },
    { offset: 0.4, transform, easing: "ease-in" },
    { offset: 0.94, transform: "none" },
  ];
}

/** How far the row that is now at `row` has fallen: one step for each full row that was under it. */
function fallDistance(row: number, fullRows: readonly number[]): number {
  // Each full row is compared where it would be if those below it had already gone.
  return fullRows.filter((full, index) => row < full + fullRows.length - index).length;
}

export class ClearEffect {
  /** Holds copies of the full rows while they go. */
  readonly root = part("div", "cleared");
  readonly #animations = new Animations();

  /**
   * Plays for as long as the clearing pause lasts. `before` is the game just before the lock, and
   * `stack` has the rows that are drawn now, by their distance from the top of the well.
   */
  play({ piece, rows }: Lock, before: Game, stack: readonly Layer[]): void {
    const duration = delayOf(before, "clearDelay");
    if (!duration) return;
    const { topRow } = before.settings;
    const board = withPiece(before.table.board, piece);

    for (const row of rows) {
      const copy = createRow(row - topRow);
      copy.draw(squaresInRow(board[hiddenRows(board) + row]!));
      this.root.append(copy.root);
      this.#animations.play(copy.root, LEAVE, duration, () => copy.root.remove());
    }
    stack.forEach(({ root }, top) => {
      const distance = fallDistance(topRow + top, rows);
      if (distance > 0 && root.firstChild) this.#animations.play(root, fallBy(distance), duration);
    });
  }

  /** Leaves the board just as it is in the game. */
  stop(): void {
    this.#animations.stopAll();
  }
}
