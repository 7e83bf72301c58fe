// Shifts and turns, which the chart treats alike.
import type { Game } from "../engine/game.ts";
import { rotate, shift } from "../engine/moves.ts";
import { shapeOf } from "../engine/pieces.ts";
import type { GameEvent } from "./events.ts";

/** The game after this event's shift or turn. It is the same game if the move is refused. */
export function steered(game: Game, { type }: GameEvent): Game {
  switch (type) {
    case "left":
      return shift(game, -1);
    case "right":
      return shift(game, 1);
    case "rotateCw":
      return rotate(game, "cw");
    case "rotateCcw":
      return rotate(game, "ccw");
    default:
      throw new Error(`The chart steers on "${type}", which is no shift or turn.`);
  }
}

/** The row of the active piece's lowest cell. */
export function bottomRow({ active }: Game): number {
  return active ? active.row + shapeOf(active).bottom : 0;
}
