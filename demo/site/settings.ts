import type { FallingBlocks } from "falling-blocks";
import { mountSettings } from "falling-blocks/standalone";
import { find } from "./dom.ts";

/** Gives a game the player's settings, and the page's Settings button its panel. Returns the clean-up. */
export function bindSettings(game: FallingBlocks): () => void {
  const dialog = find<HTMLDialogElement>("#settings");
  const stop = new AbortController();
  const unmount = mountSettings(game, dialog);
  const open = (): void => {
    game.pause();
    dialog.showModal();
  };
  find("#open-settings").addEventListener("click", open, { signal: stop.signal });
  dialog.addEventListener("close", () => game.focus(), { signal: stop.signal });
  return () => {
    stop.abort();
    unmount();
  };
}
