// From pieces to the picture that they build, and back.
import { buildingOrder } from "../bot/order.ts";
import { type Placement, waysToPlay } from "../bot/placements.ts";
import type { Work } from "../bot/work.ts";
import { createGame, type Game } from "../engine/game.ts";
import { spawn } from "../engine/spawn.ts";
import { cropped, drawn, settled, withBlocksOf, withHeight } from "./field.ts";
import type { DrawnPiece, Rows } from "./field.ts";

/** Where each piece goes, in order. */
export type Steps = readonly Pick<Placement, "cells">[];

/** The last board with its cleared rows put back, as a guide paints it. Null if that is too tall. */
export function pictureOf(board: Rows, pieces: readonly DrawnPiece[]): Rows | null {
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
  return picture.length > board.length ? null : withHeight(picture, board.length);
}

/**
 * Plays the steps until the game ends or one can't be made.
 * `waysOf` lists the ways to play a turn. By default, a T spins wherever it can.
 */
export function* following(
  start: Game,
  steps: Steps,
  waysOf: (game: Game) => Placement[] = waysToPlay,
): Work<Placement[]> {
  const turns: Placement[] = [];
  for (const { cells } of steps) {
    const game = spawn(turns.at(-1)?.game ?? start);
    const way = waysOf(game).find((each) => `${each.cells}` === `${cells}`);
    if (!way) break;
    turns.push(way);
    yield;
  }
  return turns;
}

/** The pieces that a picture adds to a board, in an order that can be played, or null. */
export function paintedOn(board: Rows, picture: Rows): readonly DrawnPiece[] | null {
  const blocks = board.join("");
  const cells = [...picture.join("")];
  const addsGrey = cells.some((cell, at) => cell === "X" && blocks[at] === ".");
  const losesBlock = cells.some((cell, at) => cell === "." && blocks[at] !== ".");
  if (addsGrey || losesBlock) return null;
  // Authors give earlier pieces other colours, so any block will do where the board has one.
  const wanted = cells.map((cell, at) => (blocks[at] === "." ? cell : "X"));
  const target = wanted.join("").match(/.{10}/g)!;
  const locks = buildingOrder(createGame({ board, goal: "shape", target }));
  return locks && locks.map(({ piece }) => drawn(piece));
}
