import type { FallingBlocks } from "falling-blocks";
import { mountSettings, returnFocus } from "falling-blocks/standalone";
import { find } from "./dom.ts";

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
  return () => {
    listening.abort();
    stopReturning();
    unmount();
  };
}
