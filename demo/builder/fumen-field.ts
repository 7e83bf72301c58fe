// The field for a diagram. Loading one replaces the board, so only a paste or a commit does that.
// A keystroke mustn't: a diagram of several pages is a whole diagram again each time it loses a page.
import { find } from "../site/dom.ts";
import { withField, withFumen } from "./edits.ts";
import type { Edit } from "./history.ts";

/** Whether an input event has put in a whole text at once, and not one keystroke. */
function isPaste({ inputType, data }: InputEvent): boolean {
  // A phone's keyboard pastes from its own clipboard as if it typed the text in one go.
  const isTypedAtOnce = inputType === "insertText" && data !== null && data.length > 1;
  return inputType === "insertFromPaste" || inputType === "insertFromDrop" || isTypedAtOnce;
}

/** `edit` makes one step of undo out of a run of changes that name the same field. */
export function bindFumenField(edit: (change: Edit, field?: string) => void): void {
  const field = find<HTMLInputElement>("#diagram");
  let wasTyped = false;

  /** A paste replaces all of the field, because beside an earlier diagram it would never be read. */
  function paste(text: string): void {
    // The field can't hold line breaks, so they become spaces.
    edit((draft) => withFumen(draft, text.replace(/\s+/g, " ")));
  }

  field.addEventListener("input", (event) => {
    wasTyped = !isPaste(event as InputEvent);
    if (wasTyped) edit((draft) => ({ ...draft, fumen: field.value }), "fumen");
    else paste((event as InputEvent).data ?? field.value);
    find("#diagram-notice").scrollIntoView({ block: "nearest" });
  });

  // Enter, or leaving the field, commits what was typed. A paste has been loaded already.
  field.addEventListener("change", () => {
    if (wasTyped) edit((draft) => withField(draft, "fumen", field.value), "fumen");
  });
}
