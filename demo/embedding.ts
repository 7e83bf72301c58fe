import "falling-blocks";
import "falling-blocks/coach";
import type { FallingBlocks } from "falling-blocks";
import { declarationsOf } from "./embedding/themes.ts";
import { find } from "./site/dom.ts";

const dialog = find<HTMLDialogElement>("#break");
const dialogGame = find<FallingBlocks>("falling-blocks", dialog);

find("#open-dialog").addEventListener("click", () => dialog.showModal());
dialog.addEventListener(
  "close",
  () => (find("#last-score").textContent = `Your score: ${dialogGame.close().score}`),
);

function applyTheme(): void {
  const declarations = declarationsOf(find<HTMLInputElement>("#themes :checked").value);
  find("#themed falling-blocks").style.cssText = declarations;
  find("#theme-code").textContent = `falling-blocks {\n${declarations}\n}`;
}

find("#themes").addEventListener("change", applyTheme);
applyTheme();
