// The field for a diagram. Loading one replaces the board, so only a paste or a commit does that.
// A keystroke mustn't: a diagram of several pages is a whole diagram again each time it loses a page.
import { find } from "../site/dom.ts";
import { withField, withFumen } from "./edits.ts";
import type { Edit } from "./history.ts";

/** The text that an input event has put in all at once, or null if it was a keystroke. */
function pastedBy({ inputType, data }: InputEvent): string | null {
  const isPaste = inputType === "insertFromPaste" || inputType === "insertFromDrop";
  // A phone's keyboard pastes from its own clipboard as if it typed the text in one go.
  const isTypedAtOnce = inputType === "insertText" && data !== null && data.length > 1;
  return isPaste || isTypedAtOnce ? data : null;
}

/** `edit` makes one step of undo out of a run of changes that name the same field. */
export function bindFumenField(edit: (change: Edit, field?: string) => void): void {
  const field = find<HTMLInputElement>("#diagram");

  field.addEventListener("input", (event) => {
    const pasted = pastedBy(event as InputEvent);
    const fumen = field.value;
    // A paste replaces all of the field. Beside an earlier diagram, it would never be read.
    // The field can't hold line breaks, so they become spaces, as the browser would make them.
    if (pasted) edit((draft) => withFumen(draft, pasted.replace(/\s+/g, " ")));
    else edit((draft) => ({ ...draft, fumen }), "fumen");
    find("#diagram-notice").scrollIntoView({ block: "nearest" });
  });

  // Enter, or leaving the field, commits what was typed.
  field.addEventListener("change", () => {
    const fumen = field.value;
    edit((draft) => withField(draft, "fumen", fumen), "fumen");
  });
}
