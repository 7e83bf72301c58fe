import { fill, html, setText, svg } from "../shared/dom.ts";
import type { Control } from "./control.ts";
import { timeText } from "./words.ts";

/** The slider over the whole game, with a mark at each event that cleared rows. */
export function createSlider(seek: (index: number) => void): Control {
  const slider = html("input", { type: "range", "aria-label": "Timeline", part: "timeline" });
  const marks = svg("path");
  const ruler = svg("svg", { class: "clears", preserveAspectRatio: "none", "aria-hidden": "true" });
  const place = html("span", { class: "place" });
  let marked: { readonly locks: unknown; readonly count: number } | undefined;
  ruler.append(marks);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  return {
    root: html("div", { class: "timeline" }, ruler, slider, place),
    draw({ index, history: { isReading, length, locks }, snapshot }) {
      const count = isReading ? "reading the past…" : `event ${index} of ${length}`;
      const text = `${timeText(snapshot.context.now)}, ${count}`;
      Object.assign(slider, {
        disabled: isReading,
        max: length,
        value: index,
        ariaValueText: text,
      });
      setText(place, text);
      // The marks are drawn at their events' numbers, so a longer game only changes the scale.
      fill(ruler, { viewBox: `0 0 ${Math.max(1, length)} 1` });
      if (locks === marked?.locks && locks.length === marked.count) return;
      const clears = locks.filter(({ hasCleared }) => hasCleared);
      fill(marks, { d: clears.map((clear) => `M${clear.index} 0v1`).join("") });
      marked = { locks, count: locks.length };
    },
  };
}
