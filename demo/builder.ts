import "falling-blocks";
import { Refusal } from "falling-blocks/engine";
import { bindDiagram } from "./builder/diagram.ts";
import { type Draft, FIRST_DRAFT } from "./builder/draft.ts";
import { Easel } from "./builder/easel.ts";
import { bindExports } from "./builder/exports.ts";
import { changeBy, drawFields } from "./builder/fields.ts";
import { DraftHistory } from "./builder/history.ts";
import { keepInTab, keptSteps, shelve } from "./builder/keeping.ts";
import { fragmentOf, fromFragment } from "./builder/link.ts";
import { drawOutcome } from "./builder/outcome.ts";
import { find } from "./site/dom.ts";
import { notify } from "./site/notice.ts";

const work = new DraftHistory(keptSteps() ?? { drafts: [FIRST_DRAFT], index: 0 });
const easel = new Easel(() => work.draft, edit);

/** Brings the page and its address up to the draft. Returns whether that can be played. */
function draw(): boolean {
  easel.draw();
  drawFields(work.draft);
  // A disabled button would drop the focus.
  find("#undo").setAttribute("aria-disabled", `${!work.canGo(-1)}`);
  find("#redo").setAttribute("aria-disabled", `${!work.canGo(1)}`);
  keepInTab(work.steps);
  const canBePlayed = drawOutcome(work.draft);
  history.replaceState({ isSeen: true }, "", fragmentOf(work.draft));
  return canBePlayed;
}

function edit(changes: Partial<Draft>, source?: string): void {
  work.change(changes, source);
  shelve(work.draft);
  draw();
}

function go(by: -1 | 1): void {
  work.go(by);
  notify(find("#diagram-notice"), "");
  edit({});
}

function editField(control: HTMLInputElement): void {
  const changes = changeBy(control);
  if (changes.goal !== "shape") return edit(changes, control.name);
  // A shape includes the blocks that are there at the start.
  const { board, target } = work.draft;
  easel.choose("target");
  edit({ ...changes, target: target.length > 0 ? target : board });
}

/** On a narrow screen the game is far down the page, and it is what a link was sent for. */
function showGame(): void {
  const game = find("#game");
  const isBelowTheForm = game.offsetTop > find("#fields").offsetTop;
  if (isBelowTheForm) game.scrollIntoView();
}

/** A link is one more step, so Undo brings back the work that it replaces. */
function openAddress(): void {
  const { hash } = location;
  const isLink = hash !== "" && hash !== fragmentOf(work.draft);
  // After a reload or Back, the page stays where the visitor left it.
  const isArriving = hash !== "" && history.state === null;
  try {
    if (isLink) work.change(fromFragment(hash));
    if (draw() && isArriving) showGame();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draw();
    // The link stays in the address bar, where it can be put right.
    history.replaceState(null, "", hash);
    notify(find("#setup-notice"), new Error(`This link can't be opened: ${error.message}`));
    find("#setup-notice").scrollIntoView({ block: "nearest" });
  }
}

bindExports(() => work.draft);
bindDiagram(
  () => work.draft,
  (changes, source) => {
    easel.choose(changes.goal === "shape" ? "target" : "board");
    edit(changes, source);
  },
);
find("#undo").addEventListener("click", () => go(-1));
find("#redo").addEventListener("click", () => go(1));
for (const control of find("#fields").querySelectorAll<HTMLInputElement>("[name]")) {
  control.addEventListener("input", () => editField(control));
}
find("#fields").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!draw()) return find("#fields [aria-invalid]").focus();
  find("#game").scrollIntoView({ block: "nearest" });
  find("falling-blocks").focus();
});
addEventListener("hashchange", openAddress);
// Back can wake this page as it was left, and the tab may have done newer work since.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  work.steps = keptSteps() ?? work.steps;
  openAddress();
});
openAddress();
