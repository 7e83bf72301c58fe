import "falling-blocks";
import { bindDiagram } from "./builder/diagram.ts";
import { type Draft, draftAttributes, FIRST_DRAFT, fromFragment } from "./builder/draft.ts";
import { bindExports, drawExports, linkTo } from "./builder/exports.ts";
import { disableIdleFields, readFields, setFields, writeFields } from "./builder/fields.ts";
import { Painter } from "./builder/painter.ts";
import { createPalette } from "./builder/palette.ts";
import { bindStrokes } from "./builder/strokes.ts";
import { createGameElement } from "./site/attributes.ts";
import { find } from "./site/dom.ts";
import { notify } from "./site/notice.ts";

const painter = new Painter(find("#painter"));
const notice = find("#setup-notice");
/** Each board so far, for Undo. The last is the one on show. */
const boards: (readonly string[])[] = [];
/** The last draft that could be played. */
let draft: Draft;

/** Brings the game, the code and the address up to the board and the form. Returns whether they can be played. */
function update(): boolean {
  if (String(painter.board) !== boards.at(-1)?.toString()) boards.push(painter.board);
  disableIdleFields();
  try {
    draft = readFields(painter.board);
  } catch (error) {
    notify(notice, error);
    drawExports(undefined);
    return false;
  }
  notify(notice, "");
  drawExports(draft);
  find("#game").replaceChildren(createGameElement(draftAttributes(draft)));
  history.replaceState(null, "", linkTo(draft));
  return true;
}

function showBoard(board: readonly string[]): void {
  painter.board = board;
  update();
}

function open(opened: Draft): void {
  writeFields(opened);
  showBoard(opened.setup.board ?? []);
}

function openAddress(): void {
  const { hash } = location;
  try {
    open(hash ? fromFragment(hash) : FIRST_DRAFT);
  } catch (error) {
    open(draft ?? FIRST_DRAFT);
    // The link stays in the address bar, where it can be put right.
    history.replaceState(null, "", hash);
    notify(notice, new Error(`This link can't be opened: ${(error as Error).message}`));
    notice.scrollIntoView({ block: "nearest" });
  }
}

bindStrokes(painter, createPalette(find("#palette")), update);
bindExports(() => draft);
bindDiagram(({ board = [], queue, held }) => {
  if (queue ?? held) setFields({ queue, held, pieces: `${queue ?? ""}${held ?? ""}`.length });
  showBoard(board);
});
find("#clear").addEventListener("click", () => showBoard([]));
find("#undo-paint").addEventListener("click", () => {
  if (boards.length > 1) boards.pop();
  showBoard(boards.at(-1)!);
});
find("#fields").addEventListener("input", update);
find("#fields").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!update()) return;
  find("#game").scrollIntoView({ block: "nearest" });
  find("falling-blocks").focus();
});
addEventListener("hashchange", openAddress);
openAddress();
