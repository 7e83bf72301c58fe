import "falling-blocks";
import { drawKeyList } from "./play/key-list.ts";
import { bindReplays } from "./play/replays.ts";
import { bindSharing } from "./play/sharing.ts";
import { openStage, shownGame, showOwnGame, swapGames } from "./play/stage.ts";
import { find } from "./site/dom.ts";
import { notify, showGameErrors } from "./site/notice.ts";

const place = find("#game");
const notice = find("#notice");
const drawKeys = (): void => drawKeyList(find("#keys"), shownGame());

/** Puts another game on show. If the last one had the keys, this one gets them. */
function changeGame(change: () => void): void {
  const hadFocus = shownGame().matches(":focus-within");
  notify(notice, "");
  change();
  drawKeys();
  if (hadFocus) shownGame().focus({ preventScroll: true });
}

find("#rules").addEventListener("change", () => {
  const isTeaching = find<HTMLInputElement>("#rules [value=teaching]").checked;
  changeGame(() => showOwnGame(isTeaching ? "teaching" : "modern"));
});
find("#swap").addEventListener("click", () => {
  changeGame(swapGames);
  place.scrollIntoView({ block: "nearest" });
});
place.addEventListener("state-change", drawKeys);
find("#settings").addEventListener("close", drawKeys);
showGameErrors(place, notice);

openStage();
bindSharing();
bindReplays();
drawKeys();
shownGame().focus({ preventScroll: true });
