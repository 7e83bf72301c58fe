import { isMove } from "../../machine/events.ts";
import { isOver } from "../../machine/state.ts";
import { type CleanUp, listen } from "../../shared/dom.ts";
import type { View } from "../view/view.ts";
import type { Controls } from "./controls.ts";
import { buttonOf, isOnBoard } from "./targets.ts";

/** A touch this soon after the last one, in ms, is part of the same run of taps. */
const SAME_RUN = 500;

/** Keeps each touch that plays the game from the page, which may have swipes of its own. */
export function bindTouches({ frame, board }: View, controls: Controls): CleanUp {
  const takenPointers = new Set<number>();
  /** Whether the game took the last finger to land. Touch events don't name their pointer. */
  let isTaken = false;
  /** When the last finger that the game took was lifted. */
  let liftedAt = -Infinity;

  /** Whether a finger is still turning a piece that has gone. It must not press Play Again. */
  function isTooLate(event: PointerEvent): boolean {
    const isInRun = event.timeStamp - liftedAt < SAME_RUN;
    return isInRun && isOver(controls.scene.own) && event.composedPath().includes(board);
  }

  function keepPointer(event: PointerEvent): void {
    if (takenPointers.has(event.pointerId)) event.stopPropagation();
  }

  function endPointer(event: PointerEvent): void {
    if (!takenPointers.delete(event.pointerId)) return;
    liftedAt = event.timeStamp;
    event.stopPropagation();
  }

  /** Preventing the default spares a click, and a fling that Chromium would spend the next tap on. */
  function keepTouch(event: TouchEvent): void {
    if (!isTaken) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  }

  return listen(frame, {
    pointerdown(event) {
      const isOnControl = isOnBoard(board, event) || isMove(buttonOf(event)?.value ?? "");
      const isPlay = isOnControl && controls.takesTouches;
      isTaken = event.pointerType !== "mouse" && (isPlay || isTooLate(event));
      if (isTaken) takenPointers.add(event.pointerId);
      keepPointer(event);
    },
    pointermove: keepPointer,
    pointerup: endPointer,
    pointercancel: endPointer,
    touchstart: keepTouch,
    touchmove: keepTouch,
    touchend: keepTouch,
  });
}
