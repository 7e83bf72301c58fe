import { focusInPlace, html, listen } from "../shared/dom.ts";
import { changesOf } from "./changes.ts";
import type { Entry } from "./history.ts";
import { reasonsFor } from "./reasons.ts";
import type { TimeTravel } from "./time-travel.ts";
import { isTick, lockOf, pathOf, type Step } from "./trace.ts";
import { eventText, timeText } from "./words.ts";

const ROWS = 50;

/** How many rows each key moves the focus by. */
const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -ROWS, End: ROWS };

/** A chart without key repeat ignores every `release`, which would double the log's length. */
function isIgnoredRelease(step: Step): boolean {
  return step.event?.type === "release" && reasonsFor(step).length > 0;
}

function rowFor({ index, step }: Entry): HTMLElement {
  const cleared = lockOf(step)?.rows.length;
  const parts = Object.entries({
    event: eventText(step.event),
    badge: cleared ? `${cleared} cleared` : "",
    time: timeText(step.event?.at ?? step.after.context.now),
    path: pathOf(step).join(" → "),
    reason: reasonsFor(step).join(" "),
    changes: changesOf(step).join("; "),
  });
  const spans = parts.flatMap(([name, text]) => (text ? html("span", { class: name }, text) : []));
  const attributes = { type: "button", class: cleared ? "row clear" : "row", tabindex: -1 };
  return html("li", { "data-index": index }, html("button", attributes, ...spans));
}

/** The latest events up to the moment on show, newest first. Each is a button that goes there. */
export class Log {
  readonly #list = html("ol", { "aria-label": "Latest events, newest first" });
  readonly #showsTicks = html("input", { type: "checkbox", checked: "" });
  readonly filter = html("label", {}, this.#showsTicks, "Gravity ticks");
  /** Firefox would make a box that scrolls a Tab stop of its own. */
  readonly root = html("div", { class: "scroller", tabindex: -1 }, this.#list);
  #rows = new Map<Step, HTMLElement>();

  constructor(seek: (index: number) => void, invalidate: () => void) {
    this.#showsTicks.addEventListener("change", invalidate);
    // Left to itself, a label would also move focus to its box, and so pause a running game.
    this.filter.addEventListener("click", (event) => {
      if (event.target !== this.filter) return;
      event.preventDefault();
      this.#showsTicks.click();
    });
    listen(this.#list, {
      click: ({ target, detail }) => {
        const row = target instanceof Element && target.closest("li");
        // A drag that selects text ends in a click too.
        if (!row || (detail > 0 && `${row.ownerDocument.getSelection()}`)) return;
        seek(Number(row.dataset.index));
        this.root.scrollTop = 0;
      },
      keydown: (event) => this.#moveFocus(event),
      focusin: () => this.#offerTabStop(),
    });
  }

  /** Rows that stay are left in place, so a new event costs one row. */
  draw(travel?: TimeTravel): void {
    const isWanted = (step: Step): boolean =>
      !isIgnoredRelease(step) && (this.#showsTicks.checked || !isTick(step));
    const entries = travel?.history.entriesTo(travel.index, ROWS, isWanted) ?? [];
    const rowOf = (entry: Entry): HTMLElement => this.#rows.get(entry.step) ?? rowFor(entry);
    const rows = new Map(entries.map((entry) => [entry.step, rowOf(entry)]));
    const hadFocus = this.#focused() !== null;
    for (const [step, row] of this.#rows) if (!rows.has(step)) row.remove();
    let next = this.#list.firstChild;
    for (const row of rows.values()) {
      if (row === next) next = next.nextSibling;
      else this.#list.insertBefore(row, next);
    }
    this.#rows = rows;
    const newest = this.#list.querySelector("button");
    if (newest && hadFocus && !this.#focused()) focusInPlace(newest);
    this.#offerTabStop();
  }

  #focused(): HTMLButtonElement | null {
    return this.#list.querySelector("button:focus");
  }

  /** Tab stops at one row, and not at fifty: the one with focus, or else the newest. */
  #offerTabStop(): void {
    const stop = this.#focused() ?? this.#list.querySelector("button");
    const earlier = this.#list.querySelector('[tabindex="0"]');
    if (stop === earlier) return;
    earlier?.setAttribute("tabindex", "-1");
    stop?.setAttribute("tabindex", "0");
  }

  #moveFocus(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...this.#list.querySelectorAll("button")];
    const wanted = buttons.findIndex((button) => button === event.target) + step;
    buttons[Math.max(0, Math.min(wanted, buttons.length - 1))]?.focus();
  }
}
