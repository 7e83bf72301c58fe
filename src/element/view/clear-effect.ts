// A line clear, as the player sees it: the full rows light up and go, then the stack falls.
// The engine has already done both in one step, and the stack is drawn as the engine left it.
// These animations only show how it got there, so they can be cut short at any moment.
import { hiddenRows, VISIBLE_ROWS, withPiece } from "../../engine/board.ts";
import { delayOf, type Game, type Lock } from "../../engine/game.ts";
import { createRow, type Layer, squaresInRow } from "./layer.ts";
import { Animations, type Keyframes } from "./motion.ts";
import { part } from "./parts.ts";

/** A full row lights up, and then flattens and fades as its blocks move apart. */
const LEAVE: Keyframes = [
  { offset: 0.24, opacity: 1, transform: "scale(1.03)" },
  { offset: 0.64, opacity: 0, transform: "scale(1.4,.1)" },
];

/** Waits until the full rows are going, and then falls by this many times its own height. */
function fallBy(heights: number): Keyframes {
  const transform = `translateY(${-100 * heights}%)`;
  return [
    { offset: 0, transform },
    { offset: 0.4, transform, easing: "ease-in" },
    // It lands a little early, because an animation can start a frame after the pause does.
    { offset: 0.9, transform: "none" },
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
  readonly #stack: Element;
  readonly #stackRows: readonly Layer[];

  /** `stackRows` are the stack's layers, by their distance from the top of the well. */
  constructor(stack: Element, stackRows: readonly Layer[]) {
    this.#stack = stack;
    this.#stackRows = stackRows;
  }

  /** Plays for as long as the clearing pause lasts. `before` is the game just before the lock. */
  play({ piece, rows }: Lock, before: Game): void {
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
    this.#dropStack(rows, topRow, duration);
  }

  /**
   * Each animation costs time, and most rows fall equally far. So the whole stack falls as far as
   * its middle row does, and only the rows that differ have an animation to make up the difference.
   */
  #dropStack(fullRows: readonly number[], topRow: number, duration: number): void {
    const falls = this.#stackRows.flatMap(({ root }, top) =>
      root.firstChild ? { root, distance: fallDistance(topRow + top, fullRows) } : [],
    );
    const usual = falls[Math.floor(falls.length / 2)]?.distance ?? 0;
    if (usual > 0)
      this.#animations.play(this.#stack, fallBy(usual / (VISIBLE_ROWS - topRow)), duration);
    for (const { root, distance } of falls)
      if (distance !== usual) this.#animations.play(root, fallBy(distance - usual), duration);
  }

  /** Cancels the animations, so that the board shows the game's real state. */
  stop(): void {
    this.#animations.stopAll();
  }
}
