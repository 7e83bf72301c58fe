import { isMove } from "../../machine/events.ts";
import { type CleanUp, listen } from "../../shared/dom.ts";
import type { View } from "../view/view.ts";
import { isButtonName } from "./commands.ts";
import type { Controls } from "./controls.ts";
import { buttonOf, crossesEdge, isOnBoard } from "./targets.ts";

/** The buttons, and the click or tap that gives the game focus and engages it for gestures. */
export function bindPointer(view: View, controls: Controls): CleanUp {
  const { frame, board } = view;
  /** A move's button acts as it goes down, and the click that follows must not act again. */
  let pressed: HTMLButtonElement | null = null;
  /** Whether a real mouse, pen or finger went down last. A screen reader only acts as one. */
  let isByHand = false;
  /** Whether the game was engaged when it lost focus, as to another tab or to a coach's button. */
  let wasEngaged = false;

  function setEngaged(isEngaged: boolean): void {
    if (isEngaged) board.focus({ preventScroll: true });
    controls.isEngaged = isEngaged;
    view.setEngaged(isEngaged);
  }

  function clickBoard(event: Event): void {
    if (controls.isHidden) board.scrollIntoView({ block: "nearest" });
    if (controls.clickBoard()) event.stopPropagation();
  }

  const release = (event: PointerEvent): void => controls.release(event.pointerId);

  // Not every browser tells a removed element that it has lost focus.
  setEngaged(false);
  return listen(frame, {
    pointerdown(event) {
      const button = buttonOf(event);
      const isFinger = event.pointerType === "touch" || event.pointerType === "pen";
      // A screen reader's press looks like a mouse's, but that mouse isn't over the button.
      isByHand = isFinger || !button || button.matches(":hover");
      pressed = null;
      // A browser sends no click for a finger while another is down.
      const name = isFinger && !event.isPrimary && button?.value;
      if (name === "pause" || name === "resume") controls.click(name);
      if (!button || !isMove(button.value) || event.button !== 0) return;
      // A finger may be starting to scroll, so it waits for the click.
      if (isFinger && !controls.takesTouches) return;
      if (isByHand) setEngaged(true);
      if (controls.press(event.pointerId, button.value)) pressed = button;
    },
    pointerup: release,
    pointercancel: release,
    pointerout: release,
    // A button that took focus from a click would be pressed again by Space.
    mousedown(event) {
      if (isByHand && buttonOf(event)) event.preventDefault();
    },
    click(event) {
      const button = buttonOf(event);
      // Only a pointer's click has a count. A key's or a script's leaves focus where it is.
      const isByPointer = event.detail > 0;
      const hasActed = isByPointer && button === pressed;
      if (isByPointer && isByHand) setEngaged(true);
      pressed = null;
      isByHand = false;
      if (isOnBoard(board, event)) clickBoard(event);
      if (!button) return;
      event.stopPropagation();
      // The second half of a double click would swap the games back.
      const isDouble = button.value === "lastGame" && event.detail > 1;
      if (!hasActed && !isDouble && isButtonName(button.value)) controls.click(button.value);
    },
    contextmenu(event) {
      if (event.pointerType === "touch") event.preventDefault();
    },
    focusout(event) {
      if (!crossesEdge(frame, event)) return;
      wasEngaged = controls.isEngaged;
      setEngaged(false);
    },
    focusin(event) {
      if (wasEngaged && event.target === board) setEngaged(true);
    },
  });
}
