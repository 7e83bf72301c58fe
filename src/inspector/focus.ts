import { listen } from "../shared/dom.ts";
import type { TimeTravel } from "./time-travel.ts";

/**
 * Gives the keys back to a running game after a click in the inspector. A click that opens a list
 * or selects text keeps them, and the game then waits before its next lock.
 */
export function returnFocusAfterClicks(
  root: ShadowRoot,
  travel: () => TimeTravel | undefined,
): void {
  let wasPlaying = false;
  listen(root, {
    pointerdown: () => (wasPlaying = travel()?.game.matches(":focus-within") ?? false),
    keydown: () => (wasPlaying = false),
    click: ({ target }) => {
      const needsKeys = target instanceof Element && target.closest("select") !== null;
      const hasSelected = `${root.ownerDocument.getSelection()}` !== "";
      if (wasPlaying && travel()?.isLive && !needsKeys && !hasSelected)
        travel()!.game.focus({ preventScroll: true });
    },
  });
}
