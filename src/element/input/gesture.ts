import { COLUMNS } from "../../engine/board.ts";
import type { PlayerInput } from "./player-input.ts";

/** A touch is a tap if it moves less than this many px, and lasts less than this many ms. */
const TAP_DISTANCE = 10;
const TAP_TIME = 400;
/** A flick covers this many px up or down in its last `FLICK_TIME` ms. */
const FLICK_DISTANCE = 60;
const FLICK_TIME = 100;

/** The handlers for one finger that is on the screen. */
export interface Finger {
  move?(event: PointerEvent): void;
  lift?(event: PointerEvent): void;
}

function isTap(events: readonly PointerEvent[], end: PointerEvent): boolean {
  const isNear = ({ x, y }: PointerEvent): boolean =>
    Math.hypot(end.x - x, end.y - y) < TAP_DISTANCE;
  return end.timeStamp - events[0]!.timeStamp < TAP_TIME && events.every(isNear);
}

/** The move that a finger makes as it lifts, if any. */
function moveOnLift(events: readonly PointerEvent[], end: PointerEvent): string | null {
  if (isTap(events, end)) return "rotateCw";
  const from = events.find(({ timeStamp }) => end.timeStamp - timeStamp <= FLICK_TIME) ?? end;
  const down = end.y - from.y;
  const isFlick = Math.abs(down) > Math.max(FLICK_DISTANCE, Math.abs(end.x - from.x));
  if (!isFlick) return null;
  return down > 0 ? "hardDrop" : "hold";
}

/**
 * One finger on the board: drag to move or soft drop, tap to turn, flick down to hard drop and up
 * to hold. A gesture acts on one piece only, so the rest of a long drag can't move the next piece.
 */
export class Gesture implements Finger {
  readonly #input: PlayerInput;
  /** Every event of the finger so far. */
  readonly #events: PointerEvent[];
  readonly #pieceId: number;
  /** The side of a cell, in px. */
  readonly #cell: number;
  /** Where the finger was when it last moved the piece. */
  #x: number;
  #y: number;

  constructor(board: Element, input: PlayerInput, event: PointerEvent) {
    this.#input = input;
    this.#events = [event];
    this.#pieceId = this.#pieceInPlay();
    this.#cell = board.getBoundingClientRect().width / COLUMNS;
    this.#x = event.x;
    this.#y = event.y;
  }

  move(event: PointerEvent): void {
    this.#events.push(event);
    while (this.#pieceInPlay() === this.#pieceId && this.#step(event));
  }

  lift(event: PointerEvent): void {
    const move = moveOnLift(this.#events, event);
    if (move && this.#pieceInPlay() === this.#pieceId) this.#input.click(move);
  }

  /** The id of the piece that moves go to. In a clearing pause that is the next piece. */
  #pieceInPlay(): number {
    const { active, table } = this.#input.controller.game.snapshot.context.game;
    return active?.id ?? table.spawned + 1;
  }

  /** Makes one move if the finger has travelled a cell, and ignores its drift on the other axis. */
  #step({ x, y }: PointerEvent): boolean {
    const [across, down] = [x - this.#x, y - this.#y];
    if (Math.max(Math.abs(across), down) < this.#cell) return false;
    const isSideways = Math.abs(across) > Math.abs(down);
    if (!isSideways && down < 0) return false;
    this.#x = isSideways ? this.#x + Math.sign(across) * this.#cell : x;
    this.#y = isSideways ? y : this.#y + this.#cell;
    this.#input.click(isSideways ? (across < 0 ? "left" : "right") : "down");
    return true;
  }
}
