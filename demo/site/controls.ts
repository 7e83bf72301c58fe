import type { FallingBlocks } from "falling-blocks";
import { mountSettings, returnFocus } from "falling-blocks/standalone";
import { find } from "./dom.ts";

/** For this many ms after the end, a key was still meant for the game. */
const REACTION_TIME = 1000;

/** Keeps a late Space or arrow from scrolling the result away. */
function holdPageAtEnd(game: FallingBlocks, signal: AbortSignal): void {
  let endedAt = -Infinity;
  function keydown(event: KeyboardEvent): void {
    const isOnBoard = !(event.composedPath()[0] instanceof HTMLButtonElement);
    const scrolls = [" ", "ArrowDown", "ArrowUp"].includes(event.key) && isOnBoard;
    if (scrolls && event.timeStamp - endedAt < REACTION_TIME) event.preventDefault();
  }
  game.addEventListener("game-over", ({ timeStamp }) => (endedAt = timeStamp), { signal });
  game.addEventListener("keydown", keydown, { signal });
}

/**
 * Ties the controls of the page's `.stage` to a game: the Settings button gets its panel, and none
 * of them keeps the keys from it. Returns the clean-up.
 */
export function bindControls(game: FallingBlocks): () => void {
  const dialog = find<HTMLDialogElement>("#settings");
  const button = find("#open-settings");
  const unmount = mountSettings(game, dialog);
  const stopReturning = returnFocus(game, find(".stage"));
  const listening = new AbortController();
  function openSettings(): void {
    game.pause();
    dialog.showModal();
  }
  /** On a phone the button is a screen away from the game, which has the keys again. */
  function showGame(): void {
    if (game.matches(":focus-within")) game.scrollIntoView({ block: "nearest" });
  }
  button.addEventListener("click", openSettings, { signal: listening.signal });
  dialog.addEventListener("close", showGame, { signal: listening.signal });
  holdPageAtEnd(game, listening.signal);
  return () => {
    listening.abort();
    stopReturning();
    unmount();
  };
}
