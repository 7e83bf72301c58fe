import { gravityInterval } from "../../engine/game.ts";
import { isMove } from "../../machine/events.ts";
import { isOver } from "../../machine/state.ts";
import { isPuzzle } from "../view/figures.ts";
import { type Finger, Gesture } from "./gesture.ts";
import type { PlayerInput } from "./player-input.ts";
import { buttonOf, isOnBoard, isOnNativeControl, isWithin } from "./targets.ts";

/** For this many ms after the game's end, or after a tap at it, a touch was still meant for play. */
const REACTION_TIME = 500;

/** Two taps are a double tap if they are within this many ms, and this many px, of each other. */
const DOUBLE_TAP_TIME = 300;
const DOUBLE_TAP_DISTANCE = 24;

/** A finger that the game takes from the page, and then ignores. */
const IGNORED: Finger = {};

/**
 * Tracks the fingers that play the game. Their events are stopped, because the page may have swipe
 * handlers of its own. They act on pointer events, because a browser fires no click for a tap while
 * another finger is down.
 */
export class Fingers {
  readonly #board: HTMLElement;
  readonly #input: PlayerInput;
  /** By pointer id, so that one thumb can turn while the other drags. */
  readonly #taken = new Map<number, Finger>();
  /** Whether the game took the latest finger. Touch events have no pointer id to look up. */
  #hasTakenLast = false;
  /** When a finger last played, or the game ended. */
  #playedAt = -Infinity;
  #lastClick?: { readonly event: MouseEvent; readonly button: Element | null };

  constructor(board: HTMLElement, input: PlayerInput) {
    this.#board = board;
    this.#input = input;
  }

  /** Called when a finger touches the screen. Returns whether the game handles it, and not the page. */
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
    this.#playedAt = event.timeStamp;
    event.stopPropagation();
    if (event.type === "pointerup") finger.lift?.(event);
  }

  noteGameOver(event: Event): void {
    this.#playedAt = event.timeStamp;
  }

  noteClick(event: MouseEvent, button: Element | null): void {
    this.#lastClick = { event, button };
  }

  /** Stops the synthetic click. Also stops momentum scrolling, which swallows the next tap. */
  keepFromPage(event: TouchEvent): void {
    if (!this.#hasTakenLast) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  }

  /** Whether this is the second tap of a double tap on a button that the first one has removed. */
  #isLeftoverTap({ x, y, timeStamp }: PointerEvent): boolean {
    if (this.#lastClick?.button?.isConnected !== false) return false;
    const first = this.#lastClick.event;
    const isNear = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_DISTANCE;
    return isNear && timeStamp - first.timeStamp < DOUBLE_TAP_TIME;
  }

  /** What this finger will do, or null to leave it to the browser. */
  #take(event: PointerEvent): Finger | null {
    const input = this.#input;
    const button = buttonOf(event);
    // A player who taps to turn just as the game ends must not press Play Again.
    const isStillPlaying = event.timeStamp - this.#playedAt < REACTION_TIME;
    if (
      isStillPlaying &&
      isOver(input.controller.game.snapshot) &&
      event.composedPath().includes(this.#board)
    )
      return IGNORED;
    if (this.#isLeftoverTap(event)) return IGNORED;
    if (!button) {
      if (!input.takesTouches || isOnNativeControl(event)) return null;
      if (isOnBoard(this.#board, event)) return new Gesture(this.#board, input, event);
      // A thumb that just misses the board must not scroll the page during play. A puzzle without
      // gravity is the exception: it has no Pause button, so a swipe beside it has to scroll.
      const { game } = input.controller.game.snapshot.context;
      return isPuzzle(game) && gravityInterval(game) === null ? null : IGNORED;
    }
    if (!input.takesTouches && event.isPrimary) return null;
    const name = button.value;
    if (!isMove(name)) return { lift: (end) => isWithin(button, end) && input.click(name) };
    input.press(event.pointerId, name);
    return {};
  }
}
