// The page loads the game through lazy.js, so this script has only its types.
import type { FallingBlocks } from "falling-blocks";
import { find } from "./site/dom.ts";

const dialog = find<HTMLDialogElement>("#break");
const dialogGame = find<FallingBlocks>("falling-blocks", dialog);

find("#open-dialog").addEventListener("click", () => dialog.showModal());
dialog.addEventListener("close", () => {
  // The dialog may be closed before the game's script has arrived.
  if (dialogGame.matches(":defined"))
    find("#last-score").textContent = `Your score: ${dialogGame.close().score}`;
});

/** The game gets the very declarations that the page shows. */
function applyTheme(): void {
  const { value } = find<HTMLInputElement>("#themes :checked");
  for (const code of document.querySelectorAll<HTMLElement>("[data-theme]"))
    code.hidden = code.dataset.theme !== value;
  const rule = find(`[data-theme=${value}]`).textContent;
  find("#themed falling-blocks").style.cssText = rule.split(/[{}]/)[1]!;
}

find("#themes").addEventListener("change", applyTheme);
applyTheme();
