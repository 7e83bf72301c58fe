import { statesIn } from "./chart.ts";
import { html, svg } from "../shared/dom.ts";
import { drawChart, type Figure } from "./drawing.ts";
import { leavesOf, type Logic, pathOf, type Step } from "./trace.ts";

/** With less room than this, in px, the chart is laid out for a phone. */
const NARROW = 430;

/** The statechart, with the current state and the path just taken lit up. */
export class Diagram {
  readonly root = html("div", {
    class: "scroller",
    tabindex: 0,
    role: "group",
    "aria-label": "Statechart",
  });
  // Changing a size from inside the observer's callback would be reported as an error.
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #shown?: { readonly logic: Logic; readonly step: Step };
  #isNarrow?: boolean;
  #marks: { readonly element: Element; readonly subjects: NonNullable<Figure["subjects"]> }[] = [];

  draw(logic: Logic, step: Step): void {
    const earlier = this.#shown;
    this.#shown = { logic, step };
    if (logic !== earlier?.logic) {
      this.#isNarrow = undefined;
      this.#resizes.observe(this.root);
      this.#fit();
    } else if (step !== earlier.step) {
      this.#light(logic, step);
    }
  }

  /** Empties it, and stops watching its size. */
  clear(): void {
    this.#resizes.disconnect();
    this.#shown = undefined;
    this.#marks = [];
    this.root.replaceChildren();
  }

  #fit(): void {
    const isNarrow = this.root.offsetWidth < NARROW;
    if (!this.#shown || isNarrow === this.#isNarrow) return;
    const { logic, step } = this.#shown;
    const chart = drawChart(logic.root, isNarrow);
    this.#isNarrow = isNarrow;
    this.#marks = [];
    this.root.style.setProperty("--width", `${chart.attributes.width}px`);
    this.root.replaceChildren(this.#build(chart));
    this.#light(logic, step);
  }

  #light(logic: Logic, step: Step): void {
    const named = (names: readonly string[]): unknown[] =>
      statesIn(logic.root).filter(({ key }) => names.includes(key));
    const taken = new Set([
      ...step.hops.flatMap(({ transitions }) => transitions),
      ...named(pathOf(step)),
    ]);
    const current = named(leavesOf(step.after.value));
    for (const { element, subjects } of this.#marks) {
      element.classList.toggle(
        "taken",
        subjects.some((subject) => taken.has(subject)),
      );
      element.ariaCurrent = current.includes(subjects[0]) ? "true" : null;
    }
  }

  #build({ tag, attributes, children, subjects }: Figure): Element {
    const built = children.map((child) => (typeof child === "string" ? child : this.#build(child)));
    const element = svg(tag, attributes, ...built);
    if (subjects) this.#marks.push({ element, subjects });
    return element;
  }
}
