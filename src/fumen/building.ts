// From pieces to the picture that they build, and back.
import { buildingOrder } from "../bot/order.ts";
import { placements } from "../bot/placements.ts";
import { createGame, type Lock } from "../engine/game.ts";
import { CELLS_IN_PIECE } from "../engine/pieces.ts";
import { spawn } from "../engine/spawn.ts";
import { cropped, type DrawnPiece, type Rows, settled, withBlocksOf, withHeight } from "./field.ts";
import { lettersOf } from "./read.ts";

interface Built {
  /** The board that the last piece leaves. */
  readonly last: Rows;
  /** The same with the cleared rows put back, as a guide paints it. Null if that is too tall. */
  readonly picture: Rows | null;
}

export function builtFrom(board: Rows, pieces: readonly DrawnPiece[]): Built {
  const stacks: Rows[] = [];
  let last = board;
  for (const piece of pieces) {
    stacks.push(withBlocksOf(last, piece));
    last = settled(stacks.at(-1)!);
  }
  // The latest clear is undone first.
  const fromFloor = last.toReversed();
  for (const stack of stacks.toReversed()) {
    for (const [height, row] of stack.toReversed().entries()) {
      if (!row.includes(".")) fromFloor.splice(height, 0, row);
    }
  }
  const picture = cropped(fromFloor.toReversed());
  return {
    last,
    picture: picture.length > board.length ? null : withHeight(picture, board.length),
  };
}

/** Plays the pieces in turn, each as a T-spin if it can be, up to one that can't get to its place. */
export function locksOf(board: Rows, pieces: readonly DrawnPiece[]): readonly Lock[] {
  const locks: Lock[] = [];
  let game = createGame({ board, queue: lettersOf(pieces) });
  for (const piece of pieces) {
    const placement = placements(spawn(game)).find(({ cells }) => `${cells}` === `${piece.cells}`);
    if (!placement) break;
    game = placement.game;
    locks.push(game.table.lastLock!);
  }
  return locks;
}

/** Plays the pieces that a picture adds to a board. Null if it isn't that board and whole pieces. */
export function paintedOn(board: Rows, picture: Rows): readonly Lock[] | null {
  const blocks = board.join("");
  const cells = [...picture.join("")];
  const added = cells.filter((cell, at) => cell !== "." && blocks[at] === ".");
  const arePieces = added.length > 0 && added.length % CELLS_IN_PIECE === 0 && !added.includes("X");
  const hasLostBlock = cells.some((cell, at) => cell === "." && blocks[at] !== ".");
  if (!arePieces || hasLostBlock) return null;
  // Authors give earlier pieces other colours, so any block will do where the board has one.
  const wanted = cells.map((cell, at) => (blocks[at] === "." ? cell : "X"));
  return buildingOrder(
    createGame({ board, goal: "shape", target: wanted.join("").match(/.{10}/g)! }),
  );
}
