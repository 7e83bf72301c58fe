import "falling-blocks";
import type { FallingBlocks, RuleName } from "falling-blocks";
import { drawKeyList } from "./play/key-list.ts";
import { find } from "./site/dom.ts";

const game = find<FallingBlocks>("falling-blocks");
const drawKeys = (): void => drawKeyList(find("#keys"), game);

find("#rules").addEventListener("change", ({ target }) => {
  game.rules = (target as HTMLInputElement).value as RuleName;
  game.focus();
});
game.addEventListener("game-start", drawKeys);
drawKeys();
