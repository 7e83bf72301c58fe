// Makes the browser's Back leave a replay. The element itself never touches a page's history.
import type { FallingBlocks } from "../element/index.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { checkGame } from "./arguments.ts";

export interface ReplayHistory {
  /** Call this after a script has opened a replay. Clicks and keys are noticed without it. */
  update(): void;
  stop: CleanUp;
}

/** Whether the present entry of the history was added for a replay. */
const isOnReplayEntry = (): boolean => history.state?.isReplay === true;

function unmarkEntry(): void {
  if (isOnReplayEntry()) history.replaceState({ ...history.state, isReplay: false }, "");
}

/**
 * Keeps an extra entry in the history while the game shows a replay.
 * `hasOwnEntry` tells of a replay that needs none, such as one that a link has opened.
 */
export function leaveReplayOnBack(game: FallingBlocks, hasOwnEntry = () => false): ReplayHistory {
  checkGame(game);

  function update(): void {
    if (hasOwnEntry()) return;
    const isWatching =
      CSS.supports("selector(:state(watching))") && game.matches(":state(watching)");
    if (isWatching === isOnReplayEntry()) return;
    if (isWatching) return history.pushState({ ...history.state, isReplay: true }, "");
    unmarkEntry();
    history.back();
  }

  function leaveReplay(): void {
    // Forward, like a reload, can arrive at the entry of a replay that is gone.
    unmarkEntry();
    if (!hasOwnEntry()) void game.watch(null);
  }

  // No event says that a replay has opened or closed, but a click or a key is what does it.
  const updateSoon = (): void => void setTimeout(update);
  unmarkEntry();
  const listeners = { click: updateSoon, keyup: updateSoon, popstate: leaveReplay };
  return { update, stop: listen(window, listeners, { capture: true }) };
}
