// The form beside the board.
import type { Refusal } from "falling-blocks/engine";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { BLANK_FIELDS, type Draft, hasCount } from "./draft.ts";

const NOTICE = "setup-notice";

const field = (name: string): HTMLInputElement => find(`#fields [name=${name}]`);

/** What a control holds, as a change to a draft. */
export function changeBy({ name, type, value, checked }: HTMLInputElement): Partial<Draft> {
  return { [name]: type === "checkbox" ? checked : value };
}

/** Shows a draft, and disables the fields that the others leave without a meaning. */
export function drawFields(draft: Draft): void {
  for (const [name, value] of Object.entries(draft)) {
    // Writing the same text again would move the caret, and break off a composition.
    if (name in BLANK_FIELDS && field(name).value !== value) field(name).value = value;
  }
  field("allowUndo").checked = draft.allowUndo;
  field("count").disabled = !hasCount(draft);
  field("interval").disabled = draft.gravity !== "custom";
  field("held").disabled = draft.rules === "teaching";
}

/** The control at fault, and what it must be, for a refusal that speaks of a setup's field. */
function faultOf({ field: refused, message }: Refusal, draft: Draft): [string, string] {
  const allowed = message.slice(
    message.lastIndexOf(", but must be ") + ", but must be ".length,
    -1,
  );
  if (refused === "goal" && hasCount(draft)) return ["count", "a whole number from 1"];
  if (refused === "goal") return ["goal", "given a shape: paint one on the board"];
  if (refused === "gravity") return ["interval", allowed.replace(', or "off"', "")];
  if (refused !== "board" && refused !== "target") return [refused, allowed];
  if (!draft.rows.trim()) return ["rules", "Modern for a board of more than 20 rows"];
  return ["rows", `at least ${draft[refused].length} for what is painted`];
}

/** What a control shows, kept short. */
function shownIn(control: HTMLElement & { value: string }): string {
  const text = control.querySelector(":checked")?.textContent ?? control.value;
  if (!text.trim()) return "empty";
  return text.length > 24 ? `"${text.slice(0, 24)}…"` : `"${text}"`;
}

/** Marks the field that a refusal is about, and says so in the words of its label. Null clears it. */
export function drawFault(refusal: Refusal | null, draft: Draft): void {
  const marked = document.querySelector("#fields [aria-invalid]");
  marked?.removeAttribute("aria-invalid");
  marked?.removeAttribute("aria-describedby");
  if (!refusal) return notify(find(`#${NOTICE}`), "");

  const [name, allowed] = faultOf(refusal, draft);
  const control = field(name);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", NOTICE);
  const label = control.closest("label")?.firstChild?.textContent?.trim();
  notify(find(`#${NOTICE}`), new Error(`${label} is ${shownIn(control)}, but must be ${allowed}.`));
}
