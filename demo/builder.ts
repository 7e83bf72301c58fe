import "falling-blocks";
import { Refusal } from "falling-blocks/engine";
import { withDiagram } from "./builder/diagram.ts";
import { attempt, draftAttributes, FIRST_DRAFT, setupOf } from "./builder/draft.ts";
import { bindEasel } from "./builder/easel.ts";
import { withField } from "./builder/edits.ts";
import { bindExports, drawExports } from "./builder/exports.ts";
import { drawFields } from "./builder/fields.ts";
import { bindFumenField } from "./builder/fumen-field.ts";
import { DraftHistory, type Edit } from "./builder/history.ts";
import { keepInTab, keptSteps, shelve } from "./builder/keeping.ts";
import { fragmentOf, fromFragment } from "./builder/link.ts";
import { drawVerdict } from "./builder/verdict.ts";
import { createGameElement } from "./site/attributes.ts";
import { find } from "./site/dom.ts";
import { notify, showWhetherKept } from "./site/notice.ts";

const work = new DraftHistory(keptSteps() ?? { drafts: [FIRST_DRAFT], index: 0 });
const drawEasel = bindEasel(() => work.draft, edit);
const form = find("#fields");
const game = find("#game");

/** Brings the page and its address up to the draft. Returns whether that can be played. */
function draw(): boolean {
  const { draft } = work;
  const setup = attempt(() => setupOf(draft));
  const isRefused = setup instanceof Refusal;
  keepInTab(work.steps);
  drawEasel();
  drawFields(draft, isRefused ? setup : null);
  drawExports(isRefused ? null : draft);
  drawVerdict(isRefused ? null : setup);
  if (!isRefused) game.replaceChildren(createGameElement(draftAttributes(draft)));
  // A disabled button would drop the focus.
  find("#undo").ariaDisabled = `${!work.canGo(-1)}`;
  find("#redo").ariaDisabled = `${!work.canGo(1)}`;
  history.replaceState({ isSeen: true }, "", fragmentOf(draft));
  return !isRefused;
}

function keepAndDraw(): void {
  showWhetherKept(shelve(work.draft), "your draft");
  draw();
}

function edit(change: Edit, field?: string): void {
  work.change(change, field);
  keepAndDraw();
}

function go(by: -1 | 1): void {
  work.go(by);
  keepAndDraw();
}

function editField(event: Event): void {
  const { name, type, value, checked } = event.target as HTMLInputElement;
  if (name === "fumen") return;
  edit((draft) => withField(draft, name, type === "checkbox" ? checked : value), name);
  if (name === "page") find("#diagram-notice").scrollIntoView({ block: "nearest" });
}

/** The browser's own undo knows only the typed fields, so ours takes its keys. Not in the game. */
function undoByKey(event: KeyboardEvent): void {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!(ctrlKey || metaKey) || altKey || game.matches(":focus-within")) return;
  // On a non-Latin layout, a shortcut is the key in that place.
  const name = /^[ -~]+$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (name !== "Z" && !(name === "Y" && ctrlKey)) return;
  event.preventDefault();
  go(name === "Z" && !shiftKey ? -1 : 1);
}

/** A link is one more step, so Undo brings back the work that it replaces. */
function openAddress(): void {
  const { hash } = location;
  const isLink = hash !== "" && hash !== fragmentOf(work.draft);
  // After a reload or Back, the page stays where the visitor left it.
  const isArriving = hash !== "" && history.state === null;
  const refusal = attempt(() => isLink && work.change(() => fromFragment(hash)));
  const canBePlayed = draw();
  if (refusal) {
    // The link stays in the address bar, where it can be put right.
    history.replaceState(null, "", hash);
    notify(find("#setup-notice"), new Error(`This link can't be opened: ${refusal.message}`));
  } else if (canBePlayed && isArriving && game.offsetTop > form.offsetTop) {
    // On a narrow screen the game is far down the page, and it is what a link was sent for.
    game.scrollIntoView();
  }
}

bindFumenField(edit);
bindExports(() => work.draft);
find("#undo").addEventListener("click", () => go(-1));
find("#redo").addEventListener("click", () => go(1));
for (const [id, usesPosition] of [
  ["#exercise", false],
  ["#position", true],
] as const)
  find(id).addEventListener("click", () =>
    edit((draft) => withDiagram({ ...draft, usesPosition })),
  );
form.addEventListener("input", editField);
form.addEventListener("focusout", () => work.endRun());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!draw()) return find("[aria-describedby=setup-notice]").focus();
  game.scrollIntoView({ block: "nearest" });
  find("falling-blocks").focus();
});
addEventListener("keydown", undoByKey);
addEventListener("hashchange", openAddress);
// Back can wake this page as it was left, and the tab may have done newer work since.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  work.steps = keptSteps() ?? work.steps;
  work.endRun();
  openAddress();
});
openAddress();
