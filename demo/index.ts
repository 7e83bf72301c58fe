import "falling-blocks";
import { game, note } from "./play/game.ts";
import { drawKeyList } from "./play/key-list.ts";
import { moveOldSaves } from "./play/old-saves.ts";
import { bindReplays } from "./play/replays.ts";
import { bindSharing } from "./play/sharing.ts";
import { bindWays } from "./play/ways.ts";
import { bindControls } from "./site/controls.ts";
import { find, focusInPlace } from "./site/dom.ts";
import { showGameErrors } from "./site/notice.ts";

const drawKeys = (): void => drawKeyList(find("#keys"), game);

game.addEventListener("config-change", drawKeys);
// A notice is about the game as it was, so it goes when that game does, or is played on.
game.addEventListener("game-start", () => note(""));
game.addEventListener("piece-lock", () => note(""));
showGameErrors(game, find("#storage-notice"));

moveOldSaves();
bindControls(game);
bindWays();
bindReplays();
bindSharing();
find("#game").replaceChildren(game);
drawKeys();
focusInPlace(game);
