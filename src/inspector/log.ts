import { changesOf } from "./changes.ts";
import { html } from "../shared/dom.ts";
import type { Entry } from "./history.ts";
import { reasonsFor } from "./reasons.ts";
import { isTick, pathOf, type Step } from "./trace.ts";
import type { Travel } from "./travel.ts";
import { eventText, timeText } from "./words.ts";

const ROWS = 50;

function rowFor({ index, step }: Entry): HTMLElement {
  const line = (name: string, text: string): HTMLElement[] =>
    text ? [html("span", { class: name }, text)] : [];
  return html(
    "li",
    { "data-index": index },
    ...line("event", eventText(step.event)),
    ...line("time", timeText(step.event?.at ?? step.after.context.now)),
    ...line("path", pathOf(step).join(" → ")),
    ...line("reason", reasonsFor(step).join(" ")),
    ...line("changes", changesOf(step).join("; ")),
  );
}

/** The latest events up to the moment on show, newest first. A click on one goes there. */
export class Log {
  readonly #list = html("ol");
  readonly #showsTicks = html("input", { type: "checkbox", checked: "" });
  readonly filter = html("label", {}, this.#showsTicks, "Gravity ticks");
  readonly root = html(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": "Latest events, newest first" },
    this.#list,
  );
  #rows = new Map<Step, HTMLElement>();

  constructor(seek: (index: number) => void, invalidate: () => void) {
    this.#showsTicks.addEventListener("change", invalidate);
    this.#list.addEventListener("click", ({ target }) => {
      const row = (target as Element).closest("li");
      // A drag that selects text ends in a click too.
      if (!row || `${row.ownerDocument.getSelection()}`) return;
      seek(Number(row.dataset.index));
      this.root.scrollTop = 0;
    });
  }

  /** Rows that stay are left in place, so a new event costs one row. */
  draw(travel?: Travel): void {
    const entries =
      travel?.history.entriesTo(
        travel.index,
        ROWS,
        (step) => this.#showsTicks.checked || !isTick(step),
      ) ?? [];
    const rows = new Map(
      entries.map((entry) => [entry.step, this.#rows.get(entry.step) ?? rowFor(entry)]),
    );
    for (const [step, row] of this.#rows) if (!rows.has(step)) row.remove();
    let next = this.#list.firstChild;
    for (const row of rows.values()) {
      if (row === next) next = next.nextSibling;
      else this.#list.insertBefore(row, next);
    }
    this.#rows = rows;
  }
}
