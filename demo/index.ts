import "falling-blocks";
import type { RuleName } from "falling-blocks";
import { bindKeeping } from "./play/keeping.ts";
import { drawKeyList } from "./play/key-list.ts";
import { Table } from "./play/table.ts";
import { find } from "./site/dom.ts";
import { notify, showGameErrors } from "./site/notice.ts";

const place = find("#game");
const table = new Table(place);
const drawKeys = (): void => drawKeyList(find("#keys"), table.game);

place.addEventListener("game-start", () => {
  find<HTMLInputElement>(`#rules [value=${table.slot.rules}]`).checked = true;
  find("#go-back").hidden = !table.slot.isOpened;
});
place.addEventListener("state-change", drawKeys);
find("#settings").addEventListener("close", drawKeys);
// A radio button's arrow keys click it too, with no `detail`. They stay in the switch, and a real click goes back to playing.
find("#rules").addEventListener("click", ({ detail }) => {
  const rules = find<HTMLInputElement>("#rules :checked").value as RuleName;
  if (rules !== table.slot.rules) {
    notify(find("#notice"), "");
    table.switchTo(rules);
  }
  if (detail > 0) table.game.focus();
});
showGameErrors(place, find("#notice"));
bindKeeping(table);

table.show(table.slot);
drawKeys();
table.game.focus({ preventScroll: true });
