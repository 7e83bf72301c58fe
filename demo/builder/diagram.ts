// Drafts from a pasted fumen.
import { type CleanSetup, Refusal } from "falling-blocks/engine";
import { countPages, fromFumen, puzzleFromFumen } from "falling-blocks/fumen";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import type { Draft } from "./draft.ts";

/** A page brings all of its own pieces, so that none stay from the page before. */
function positionOf({ board = [], queue = "", held }: CleanSetup): Partial<Draft> {
  const count = queue.length + (held ? 1 : 0);
  return { board, queue, held: held ?? "", pieces: count > 0 ? `${count}` : "", rows: "" };
}

function exerciseOf(setup: CleanSetup): Partial<Draft> {
  const { goal, target = [], pieces } = setup;
  return { ...positionOf(setup), goal, target, pieces: `${pieces}`, rules: "", gravity: "off" };
}

/** Calls `onChange` with a page, or an exercise. What can't be read gets a message, and changes nothing. */
export function bindDiagram(
  draft: () => Draft,
  onChange: (changes: Partial<Draft>, source?: string) => void,
): void {
  const text = find<HTMLInputElement>("#diagram");
  const page = find<HTMLInputElement>("#page");
  const exercise = find<HTMLButtonElement>("#exercise");
  const notice = find("#diagram-notice");

  /** Says what an action came to. `field` is marked if it is refused. */
  function attempt(field: HTMLElement | null, action: () => string): void {
    for (const each of [text, page]) each.removeAttribute("aria-invalid");
    try {
      notify(notice, action());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      field?.setAttribute("aria-invalid", "true");
      notify(
        notice,
        new Error(error.message.replace(/^fumen/, "Fumen").replace(/^quiz/, "Its quiz")),
      );
    }
  }

  function openPage(changes: Partial<Draft>, source?: string): string {
    if (!page.value || !page.validity.valid) {
      throw new Refusal("Page", page.value, `from 1 to ${page.max}`);
    }
    onChange({ ...positionOf(fromFumen(text.value, page.valueAsNumber - 1)), ...changes }, source);
    return `Page ${page.value} of ${page.max}.`;
  }

  function openDiagram(): string {
    page.value = "1";
    page.disabled = exercise.disabled = true;
    if (!text.value.trim()) return "";
    page.max = `${countPages(text.value)}`;
    page.disabled = exercise.disabled = false;
    // A shape is a whole board, so it doesn't fit another diagram's.
    const { goal } = draft();
    return openPage({ target: [], goal: goal === "shape" ? "" : goal });
  }

  function openExercise(): string {
    onChange(exerciseOf(puzzleFromFumen(text.value)));
    return "The exercise is to build the diagram's last board.";
  }

  // A stray space changes no diagram, so it mustn't start the work again.
  let opened = "";
  text.addEventListener("input", (event) => {
    const isPasted = event.inputType === "insertFromPaste";
    if (isPasted || text.value.trim() !== opened) attempt(text, openDiagram);
    opened = text.value.trim();
  });
  page.addEventListener("input", () => attempt(page, () => openPage({}, "page")));
  exercise.addEventListener("click", () => attempt(null, openExercise));
}
