// Where the overlay's corner and card must go, so that they never hide the piece.
import { COLUMNS, stackTop, VISIBLE_ROWS } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { shapeOf } from "../../engine/pieces.ts";
import { cellsToFill } from "../../engine/target.ts";
import type { Scene } from "../scene.ts";

/** The corner is this many columns wide, which leaves a new piece clear, and at most this deep. */
const CORNER_COLUMNS = 3;
const CORNER_ROWS = 5;

/** A card needs about this many rows, or with buttons this many. */
const ROWS_FOR_WORDS = 4;
const ROWS_FOR_BUTTONS = 10;

/** Words leave this many rows clear over the stack, for the ghost. */
const GHOST_ROWS = 2;

/** A rectangle of the board's rows and columns. It stops before `bottom` and `right`. */
type Area = readonly [top: number, right: number, bottom: number, left: number];

export function isUnderCorner({ active, settings }: Game): boolean {
  if (!active) return false;
  const isAtLeft = active.column + shapeOf(active).left < CORNER_COLUMNS;
  return isAtLeft && active.row - settings.topRow < CORNER_ROWS;
}

/** The first row of what the player must see: the stack, the ghost on it, and any outline. */
function firstBusyRow({ shown, outline }: Scene): number {
  const { game } = shown.context;
  const outlined = [
    ...cellsToFill(game).map(({ row }) => row),
    ...(outline ?? []).map(([row]) => row),
  ];
  const busy = Math.min(stackTop(game.table.board) - GHOST_ROWS, ...outlined);
  return Math.max(busy, game.settings.topRow + GHOST_ROWS);
}

/** The roomiest of the four areas around the piece. Only buttons may cover the stack. */
function freeArea(scene: Scene, hasButtons: boolean): Area {
  const { active, settings } = scene.shown.context.game;
  const { topRow } = settings;
  if (!active) return [topRow, COLUMNS, VISIBLE_ROWS, 0];
  const { top, right, bottom, left } = shapeOf(active);
  const needed = hasButtons ? ROWS_FOR_BUTTONS : ROWS_FOR_WORDS;
  const floor = hasButtons ? VISIBLE_ROWS : firstBusyRow(scene);
  // The card stands low enough to stay still, until the falling piece has left room above.
  const lowest = Math.max(active.row + top, scene.isRunning ? topRow + needed : topRow);
  const areas: Area[] = [
    [topRow, COLUMNS, Math.min(floor, active.row + top), 0],
    [lowest + bottom - top + 1, COLUMNS, floor, 0],
    [topRow, COLUMNS, floor, active.column + right + 1],
    [topRow, active.column + left, floor, 0],
  ];
  // Height counts for more, as a card can wrap its lines but can't flatten them.
  const roomIn = ([top, right, bottom, left]: Area): number =>
    Math.max(0, Math.min(bottom - top, needed)) ** 2 * (right - left);
  return areas.reduce((best, area) => (roomIn(area) > roomIn(best) ? area : best));
}

/** The card's size and place. It moves by a transform, which isn't a layout shift of the page. */
export function cardStyle(scene: Scene, hasButtons: boolean): Partial<CSSStyleDeclaration> {
  const { topRow } = scene.shown.context.game.settings;
  const [top, right, bottom, left] = freeArea(scene, hasButtons);
  return {
    gridArea: `1 / 1 / span ${bottom - top} / span ${right - left}`,
    translate: `calc(${left} * var(--cell)) calc(${top - topRow} * var(--cell))`,
  };
}
