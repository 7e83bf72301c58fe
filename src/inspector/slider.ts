import { fill, html, setText, svg } from "../shared/dom.ts";
import type { History } from "./history.ts";
import type { TimeTravel } from "./time-travel.ts";
import { timeText } from "./words.ts";

/** The slider over the whole game, with a mark at each event that cleared rows. */
export class Slider {
  readonly #slider = html("input", {
    type: "range",
    min: 0,
    "aria-label": "Timeline",
    part: "timeline",
  });
  readonly #marks = svg("path");
  readonly #ruler = svg(
    "svg",
    { class: "clears", preserveAspectRatio: "none", "aria-hidden": "true" },
    this.#marks,
  );
  /** Where the slider stands, in words. */
  readonly #place = html("span", { class: "place" });
  readonly root = html("div", { class: "timeline" }, this.#ruler, this.#slider, this.#place);
  #marked?: { readonly history: History; readonly locks: number };

  constructor(seek: (index: number) => void) {
    this.#slider.addEventListener("input", () => seek(this.#slider.valueAsNumber));
  }

  draw({ index, history, snapshot }: TimeTravel): void {
    const count = history.isReading ? "reading the past…" : `event ${index} of ${history.length}`;
    const place = `${timeText(snapshot.context.now)}, ${count}`;
    this.#slider.disabled = history.isReading;
    Object.assign(this.#slider, { max: history.length, value: index, ariaValueText: place });
    setText(this.#place, place);
    // The marks are drawn at their events' numbers, so a longer game only changes the scale.
    fill(this.#ruler, { viewBox: `0 0 ${Math.max(1, history.length)} 1` });
    if (history !== this.#marked?.history || history.locks.length !== this.#marked.locks) {
      const clears = history.locks.filter(({ hasCleared }) => hasCleared);
      fill(this.#marks, { d: clears.map((clear) => `M${clear.index} 0v1`).join("") });
      this.#marked = { history, locks: history.locks.length };
    }
  }
}
