import type { GameMachine } from "../machine/game-time.ts";
import { statusOf } from "../machine/state.ts";
import { html, svg } from "../shared/dom.ts";
import { drawChart, type Figure } from "./drawing.ts";
import { layoutsOf } from "./layout.ts";
import { leavesOf, pathOf, type Step } from "./trace.ts";

/** A drawn element, and the states or transitions that it lights up with. */
interface Lamp {
  readonly element: Element;
  readonly subjects: NonNullable<Figure["subjects"]>;
}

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
  #shown?: { readonly machine: GameMachine; readonly step: Step };
  #width = 0;
  #lamps: Lamp[] = [];

  draw(machine: GameMachine, step: Step): void {
    const earlier = this.#shown;
    this.#shown = { machine, step };
    if (machine !== earlier?.machine) {
      this.#width = 0;
      this.#resizes.observe(this.root);
      this.#fit();
    } else if (step !== earlier.step) {
      this.#light(step);
    }
  }

  /** Empties it, and stops watching its size. */
  clear(): void {
    this.#resizes.disconnect();
    this.#shown = undefined;
    this.#lamps = [];
    this.root.replaceChildren();
  }

  /** Draws the first layout that has room at its full size, so that the text stays legible. */
  #fit(): void {
    if (!this.#shown) return;
    const layout = layoutsOf(this.#shown.machine.root, this.root.offsetWidth).at(-1)!;
    if (layout.width === this.#width) return;
    this.#width = layout.width;
    this.#lamps = [];
    this.root.style.setProperty("--width", `${layout.width}px`);
    this.root.style.setProperty("--height", `${layout.height}px`);
    this.root.replaceChildren(this.#build(drawChart(layout)));
    this.#light(this.#shown.step);
  }

  #light(step: Step): void {
    const { value } = step.after;
    const transitions = new Set<unknown>(step.hops.flatMap((hop) => hop.transitions));
    const path = pathOf(step);
    for (const { element, subjects } of this.#lamps) {
      const name = element.getAttribute("data-state") ?? "";
      const isTaken = path.includes(name) || subjects.some((each) => transitions.has(each));
      element.classList.toggle("taken", isTaken);
      element.classList.toggle("innermost", leavesOf(value).includes(name));
      element.ariaCurrent = name === statusOf(step.after) ? "true" : null;
    }
  }

  #build({ tag, attributes, children, subjects }: Figure): Element {
    const built = children.map((child) => (typeof child === "string" ? child : this.#build(child)));
    const element = svg(tag, attributes, ...built);
    if (subjects) this.#lamps.push({ element, subjects });
    return element;
  }
}
