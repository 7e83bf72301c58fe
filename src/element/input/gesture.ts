import { COLUMNS } from "../../engine/board.ts";
import type { Controls } from "./controls.ts";
import type { Finger } from "./fingers.ts";

/** A tap ends this near to where it began, in px, and this soon, in ms. */
const TAP_DISTANCE = 10;
const TAP_TIME = 400;
/** A flick covers this many px up or down in its last `FLICK_TIME` ms. */
const FLICK_DISTANCE = 60;
const FLICK_TIME = 100;

function isTap(trail: readonly PointerEvent[], end: PointerEvent): boolean {
  const isNear = ({ x, y }: PointerEvent): boolean =>
    Math.hypot(end.x - x, end.y - y) < TAP_DISTANCE;
  return end.timeStamp - trail[0]!.timeStamp < TAP_TIME && trail.every(isNear);
}

/** The move that a finger makes as it lifts, if any. */
function endingOf(trail: readonly PointerEvent[], end: PointerEvent): string | null {
  if (isTap(trail, end)) return "rotateCw";
  const from = trail.find(({ timeStamp }) => end.timeStamp - timeStamp <= FLICK_TIME) ?? end;
  const down = end.y - from.y;
  const isFlick = Math.abs(down) > Math.max(FLICK_DISTANCE, Math.abs(end.x - from.x));
  if (!isFlick) return null;
  return down > 0 ? "hardDrop" : "hold";
}

/**
 * One finger on the board: drag to move or soft drop, tap to turn, flick down to hard drop and up
 * to hold. It belongs to one piece, so it can't spill over onto the next.
 */
export class Gesture implements Finger {
  readonly #controls: Controls;
  /** Every event of the finger so far. */
  readonly #trail: PointerEvent[];
  readonly #pieceId: number;
  /** The side of a cell, in px. */
  readonly #cell: number;
  /** Where the finger was at the last step that it made. */
  #x: number;
  #y: number;

  constructor(board: Element, controls: Controls, event: PointerEvent) {
    this.#controls = controls;
    this.#trail = [event];
    this.#pieceId = this.#pieceInPlay();
    this.#cell = board.getBoundingClientRect().width / COLUMNS;
    this.#x = event.x;
    this.#y = event.y;
  }

  move(event: PointerEvent): void {
    this.#trail.push(event);
    while (this.#pieceInPlay() === this.#pieceId && this.#step(event));
  }

  lift(event: PointerEvent): void {
    const move = endingOf(this.#trail, event);
    if (move && this.#pieceInPlay() === this.#pieceId) this.#controls.click(move);
  }

  /** In a clearing pause it is the piece to come, as moves then go to that. */
  #pieceInPlay(): number {
    const { active, table } = this.#controls.host.snapshot.context.game;
    return active?.id ?? table.spawned + 1;
  }

  /** Makes one step, if the finger is a cell away. It forgets the drift across that step. */
  #step({ x, y }: PointerEvent): boolean {
    const [across, down] = [x - this.#x, y - this.#y];
    if (Math.max(Math.abs(across), down) < this.#cell) return false;
    const isSideways = Math.abs(across) > Math.abs(down);
    if (!isSideways && down < 0) return false;
    this.#x = isSideways ? this.#x + Math.sign(across) * this.#cell : x;
    this.#y = isSideways ? y : this.#y + this.#cell;
    this.#controls.click(isSideways ? (across < 0 ? "left" : "right") : "down");
    return true;
  }
}
