import "falling-blocks";
import type { RuleName } from "falling-blocks";
import { bindKeeping } from "./play/keeping.ts";
import { drawKeyList } from "./play/key-list.ts";
import { createGameElement } from "./site/attributes.ts";
import { find } from "./site/dom.ts";
import { recall, remember } from "./site/memory.ts";
import { bindSettings } from "./site/settings.ts";

const game = createGameElement({ "storage-key": "demo", rules: recall("rules") === "teaching" ? "teaching" : "modern" });
const drawKeys = (): void => drawKeyList(find("#keys"), game);

game.addEventListener("game-start", ({ detail: { rules } }) => {
  find<HTMLInputElement>(`#rules [value=${rules}]`).checked = true;
  remember("rules", rules);
  drawKeys();
});
find("#rules").addEventListener("change", ({ target }) => (game.rules = (target as HTMLInputElement).value as RuleName));
// A click goes straight back to playing. Arrow keys stay in the switch, and their click has no `detail`.
find("#rules").addEventListener("click", ({ detail }) => detail > 0 && game.focus());
find("#settings").addEventListener("close", drawKeys);
bindKeeping(game);

find("#game").replaceChildren(game);
bindSettings(game);
drawKeys();
game.focus({ preventScroll: true });
