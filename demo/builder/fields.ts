// The form beside the board.
import { Refusal } from "falling-blocks/engine";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { diagramOf, isExercise, readDiagram } from "./diagram.ts";
import { BLANK_FIELDS, type Draft, hasCount, isFull } from "./draft.ts";

const field = (name: string): HTMLInputElement => find(`#fields [name=${name}]`);

/** The control at fault, and what it must be, for a refusal of a setup or a diagram. */
function faultOf({ field: refused, message }: Refusal, draft: Draft): [string, string] {
  const allowed = message.split(", but must be ").at(-1)!.slice(0, -1);
  if (refused === "quiz") return ["fumen", `a diagram whose quiz reads ${allowed}`];
  if (refused === "goal" && hasCount(draft)) return ["count", allowed.replace(/.*with /, "")];
  if (refused === "goal") return ["goal", "given a shape: paint one on the board"];
  if (refused === "gravity") return ["interval", allowed.replace(', or "off"', "")];
  if (refused !== "board" && refused !== "target") return [refused, allowed];
  if (!draft.rows.trim()) return ["rules", "Modern for a board of more than 20 rows"];
  return ["rows", `at least ${draft[refused].length} for what is painted`];
}

/** What a control shows, kept short. */
function shownIn(control: HTMLInputElement): string {
  const text = control.querySelector(":checked")?.textContent ?? control.value;
  if (!text.trim()) return "empty";
  return text.length > 24 ? `"${text.slice(0, 24)}…"` : `"${text}"`;
}

/** Marks the field that a refusal is about, and says so in the words of its label. */
function drawFault(notice: HTMLElement, refusal: Refusal, draft: Draft): void {
  const [name, allowed] = faultOf(refusal, draft);
  const control = field(name);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", notice.id);
  const label = control.closest("label")?.firstChild?.textContent?.trim();
  notify(notice, new Error(`${label} is ${shownIn(control)}, but must be ${allowed}.`));
}

function drawDiagram(draft: Draft): void {
  const diagram = diagramOf(draft);
  const notice = find("#diagram-notice");
  const read = readDiagram(draft);
  field("page").disabled = diagram instanceof Refusal ? diagram.field === "fumen" : !diagram;
  find<HTMLButtonElement>("#position").disabled = !read;
  find<HTMLButtonElement>("#exercise").disabled = !read || read.exercise instanceof Refusal;
  if (diagram instanceof Refusal) return drawFault(notice, diagram, draft);
  if (!diagram) return notify(notice, "");

  const { pages, exercise } = diagram;
  const place = draft.page
    ? `Page ${draft.page} of ${pages}.`
    : `${pages} page${pages > 1 ? "s" : ""}.`;
  field("page").max = `${pages}`;
  if (isExercise(draft)) return notify(notice, `${place} The exercise is to build it.`);
  // Once the position has a goal of its own, it no longer matters that the diagram gave none.
  if (!(exercise instanceof Refusal) || draft.goal || draft.clears) return notify(notice, place);
  const reason = faultOf(exercise, draft)[1].replace(/^.*?: /, "");
  notify(notice, new Error(`${place} It makes no exercise: ${reason}. Choose a goal below.`));
}

/** Shows a draft with its faults, and disables the fields that the others leave without a meaning. */
export function drawFields(draft: Draft, refusal: Refusal | null): void {
  for (const [name, value] of Object.entries(draft).filter(([name]) => name in BLANK_FIELDS)) {
    const control = field(name);
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
    if (typeof value === "boolean") control.checked = value;
    // Writing the same text again would move the caret, and break off a composition.
    else if (control.value !== value) control.value = value;
  }
  field("count").disabled = !hasCount(draft);
  field("interval").disabled = draft.gravity !== "custom";
  field("holdOff").disabled = draft.rules === "teaching";
  field("held").disabled = draft.rules === "teaching" || draft.holdOff;
  find("#full-rows-note").hidden = !draft.board.some(isFull);
  drawDiagram(draft);
  if (refusal) drawFault(find("#setup-notice"), refusal, draft);
  else notify(find("#setup-notice"), "");
}
