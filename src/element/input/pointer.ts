import { MOVES } from "../../machine/events.ts";
import { isPlaying, statusOf } from "../../machine/state.ts";
import type { Controls } from "./controls.ts";
import { listen, type CleanUp } from "../../shared/dom.ts";
import type { ButtonName } from "../view/buttons.ts";
import type { View } from "../view/view.ts";

const buttonOf = (event: Event): HTMLButtonElement | null =>
  (event.target as Element).closest("button");
const isWithin = (event: Event, selector: string): boolean =>
  (event.target as Element).closest(selector) !== null;

/** The buttons, and the click or tap that gives the game focus and engages it for gestures. */
export function bindPointer({ frame, board }: View, controls: Controls): CleanUp {
  /** A move's button acts as it goes down, and the click that follows must not act again. */
  const pressed = new Set<HTMLButtonElement>();
  /** Whether the pointer went down on a board that said "Click or tap to play". */
  let isInvited = false;

  function engage(): void {
    board.focus({ preventScroll: true });
    frame.classList.add("engaged");
  }

  const disengage = (): void => frame.classList.remove("engaged");
  const release = (event: PointerEvent): void => controls.release(event.pointerId);

  // Not every browser tells a removed element that it has lost focus.
  disengage();
  return listen(frame, {
    pointerdown(event) {
      isInvited = isWithin(event, ".frame:not(:focus-within, .preview) .board");
      const button = buttonOf(event);
      if (!button || event.button !== 0) return;
      pressed.delete(button);
      // A finger on a game that isn't engaged and in play may be starting to scroll, so it waits for the click.
      const inPlay = frame.matches(".engaged") && isPlaying(controls.scene.own);
      if (!MOVES.includes(button.value as "hold") || (event.pointerType !== "mouse" && !inPlay))
        return;
      pressed.add(button);
      engage();
      controls.press(event.pointerId, button.value as "hold");
    },
    pointerup: release,
    pointercancel: release,
    pointerout: release,
    // A button that took focus from a click would be pressed again by Space.
    mousedown(event) {
      if (buttonOf(event)) event.preventDefault();
    },
    click(event) {
      const button = buttonOf(event);
      // Only a pointer's click has a count. A keyboard leaves focus where it is.
      if (event.detail > 0) engage();
      if (!button && isWithin(event, ".board") && controls.leaveScreening()) return;
      if (isInvited && !button && statusOf(controls.scene.own) === "paused")
        controls.click("resume");
      if (!button || (pressed.delete(button) && event.detail > 0)) return;
      controls.click(button.value as ButtonName);
    },
    // Even under `touch-action: none`, Chromium turns a flick into an unseen fling, and spends the next tap on stopping it.
    touchmove(event) {
      if (event.cancelable && isWithin(event, ".engaged.playing :is(.board, .pad)"))
        event.preventDefault();
    },
    contextmenu(event) {
      if (event.pointerType === "touch") event.preventDefault();
    },
    focusout(event) {
      if (!frame.contains(event.relatedTarget as Node | null)) disengage();
    },
  });
}
