import { statesIn } from "./chart.ts";
import { filled, html } from "./dom.ts";
import { drawChart, type Figure } from "./drawing.ts";
import { leavesOf, type Logic, pathOf, type Step } from "./trace.ts";

/** The statechart, with the current state and the path just taken lit up. */
export class Diagram {
  readonly root = html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Statechart" });
  #logic?: Logic;
  #marks: { readonly element: Element; readonly subjects: NonNullable<Figure["subjects"]> }[] = [];

  draw(logic: Logic, step: Step): void {
    if (logic !== this.#logic) {
      this.clear();
      this.#logic = logic;
      this.root.append(this.#build(drawChart(logic.root, false)));
    }
    const [path, leaves] = [pathOf(step), leavesOf(step.after.value)];
    const states = statesIn(logic.root);
    const taken = new Set<unknown>([...step.hops.flatMap(({ transitions }) => transitions), ...states.filter(({ key }) => path.includes(key))]);
    const current = new Set<unknown>(states.filter(({ key }) => leaves.includes(key)));
    for (const { element, subjects } of this.#marks) {
      element.classList.toggle("taken", subjects.some((subject) => taken.has(subject)));
      element.ariaCurrent = current.has(subjects[0]) ? "true" : null;
    }
  }

  clear(): void {
    this.#logic = undefined;
    this.#marks = [];
    this.root.replaceChildren();
  }

  #build({ tag, attributes, children, subjects }: Figure): Element {
    const built = children.map((child) => (typeof child === "string" ? child : this.#build(child)));
    const element = filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, built);
    if (subjects) this.#marks.push({ element, subjects });
    return element;
  }
}
