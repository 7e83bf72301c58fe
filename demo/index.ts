import "falling-blocks";
import { game, useRules } from "./play/game.ts";
import { drawKeyList } from "./play/key-list.ts";
import { moveOldSaves } from "./play/old-saves.ts";
import { bindReplays } from "./play/replays.ts";
import { bindSharing } from "./play/sharing.ts";
import { bindControls } from "./site/controls.ts";
import { find, focusInPlace } from "./site/dom.ts";
import { notify, showGameErrors } from "./site/notice.ts";

const drawKeys = (): void => drawKeyList(find("#keys"), game);

find("#rules").addEventListener("change", () => {
  notify(find("#notice"), "");
  useRules(find<HTMLInputElement>("#rules :checked").value);
});
game.addEventListener("config-change", drawKeys);
showGameErrors(game, find("#notice"));

moveOldSaves();
useRules();
bindControls(game);
find("#game").replaceChildren(game);
bindSharing();
bindReplays();
drawKeys();
focusInPlace(game);
