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
  const cleanUps = [mountSettings(game, dialog), returnFocus(game, find(".stage"))];
  function openSettings(): void {
    game.pause();
    dialog.showModal();
  }
  button.addEventListener("click", openSettings);
  return () => {
    button.removeEventListener("click", openSettings);
    for (const cleanUp of cleanUps) cleanUp();
  };
}
