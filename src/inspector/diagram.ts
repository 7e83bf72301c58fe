import type { GameMachine } from "../machine/game-time.ts";
import { statusOf } from "../machine/state.ts";
import { type Child, html, svg } from "../shared/dom.ts";
import { hasChildren } from "./chart/graph.ts";
import { drawChart, type Figure } from "./chart/drawing.ts";
import { layoutsOf } from "./chart/layout.ts";
import { pathOf, type Step } from "./trace.ts";
import { groupNamed } from "./words.ts";

/** The statechart, with the current state and the path just taken lit up. */
export class Diagram {
  readonly root = html("div", { class: "scroller", tabindex: 0, ...groupNamed("Statechart") });
  // Changing a size from inside the observer's callback would be reported as an error.
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #shown?: { readonly machine: GameMachine; readonly step: Step };
  #width = 0;
  /** The drawn elements that can light up. */
  readonly #lamps = new Map<Element, Figure>();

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
    this.#lamps.clear();
    this.root.replaceChildren();
  }

  /** Draws the first layout that has room at its full size, so that the text stays legible. */
  #fit(): void {
    if (!this.#shown) return;
    const layout = layoutsOf(this.#shown.machine.root, this.root.offsetWidth).at(-1)!;
    if (layout.width === this.#width) return;
    this.#width = layout.width;
    this.#lamps.clear();
    this.root.style.setProperty("--width", `${layout.width}px`);
    this.root.style.setProperty("--height", `${layout.height}px`);
    this.root.replaceChildren(this.#build(drawChart(layout)));
    this.#light(this.#shown.step);
  }

  #light(step: Step): void {
    const taken = new Set(step.hops.flatMap((hop) => hop.transitions));
    const path = pathOf(step);
    for (const [element, { state, transitions }] of this.#lamps) {
      const isTaken = state
        ? path.includes(state.key)
        : transitions!.some((each) => taken.has(each));
      element.classList.toggle("taken", isTaken);
      if (!state) continue;
      // Parallel states may share a name, so this asks by the whole path.
      const isActive = step.after.matches(state.path.join(".") as never);
      element.classList.toggle("innermost", isActive && !hasChildren(state));
      element.ariaCurrent = isActive && state.key === statusOf(step.after) ? "true" : null;
    }
  }

  #build(figure: Figure | string): Child {
    if (typeof figure === "string") return figure;
    const element = svg(
      figure.tag,
      figure.attributes,
      ...figure.children.map((each) => this.#build(each)),
    );
    if (figure.state || figure.transitions) this.#lamps.set(element, figure);
    return element;
  }
}
