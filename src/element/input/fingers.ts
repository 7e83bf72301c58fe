import { isMove } from "../../machine/events.ts";
import { isOver } from "../../machine/state.ts";
import type { Controls } from "./controls.ts";
import { Gesture } from "./gesture.ts";
import { buttonOf, isOnBoard, isWithin } from "./targets.ts";

/** A touch this soon after the last one, in ms, is part of the same run of taps. */
const SAME_RUN = 500;

/** What a finger does from where it landed. */
export interface Finger {
  move?(event: PointerEvent): void;
  lift?(event: PointerEvent): void;
}

/**
 * The fingers that play the game. The page hears nothing of them, as it may have swipes of its own.
 * The game doesn't wait for their clicks, of which a browser sends none while two are down.
 */
export class Fingers {
  readonly #board: HTMLElement;
  readonly #controls: Controls;
  /** By pointer, so that one thumb can turn while the other drags. */
  readonly #taken = new Map<number, Finger>();
  /** Whether the game took the last finger to land. Touch events don't name their pointer. */
  #hasTakenLast = false;
  #liftedAt = -Infinity;

  constructor(board: HTMLElement, controls: Controls) {
    this.#board = board;
    this.#controls = controls;
  }

  /** Returns whether the game takes this finger. */
  land(event: PointerEvent): boolean {
    const finger = this.#take(event);
    this.#hasTakenLast = finger !== null;
    if (!finger) return false;
    this.#taken.set(event.pointerId, finger);
    event.stopPropagation();
    return true;
  }

  move(event: PointerEvent): void {
    const finger = this.#taken.get(event.pointerId);
    if (finger) event.stopPropagation();
    finger?.move?.(event);
  }

  lift(event: PointerEvent): void {
    const finger = this.#taken.get(event.pointerId);
    if (!finger) return;
    this.#taken.delete(event.pointerId);
    this.#liftedAt = event.timeStamp;
    event.stopPropagation();
    if (event.type === "pointerup") finger.lift?.(event);
  }

  /** Preventing the default spares a click, and a fling that Chromium would spend the next tap on. */
  keepFromPage(event: TouchEvent): void {
    if (!this.#hasTakenLast) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  }

  /** What this finger will do, or null if it is the browser's. */
  #take(event: PointerEvent): Finger | null {
    const controls = this.#controls;
    const button = buttonOf(event);
    // A finger that is still turning a piece that has gone must not press Play Again.
    const isInRun = event.timeStamp - this.#liftedAt < SAME_RUN;
    if (isInRun && isOver(controls.host.snapshot) && event.composedPath().includes(this.#board))
      return {};
    if (!button) {
      const isPlay = controls.takesTouches && isOnBoard(this.#board, event);
      return isPlay ? new Gesture(this.#board, controls, event) : null;
    }
    if (!controls.takesTouches && event.isPrimary) return null;
    const name = button.value;
    if (!isMove(name)) return { lift: (end) => isWithin(button, end) && controls.click(name) };
    controls.press(event.pointerId, name);
    return {};
  }
}
