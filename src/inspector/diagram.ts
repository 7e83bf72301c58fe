import type { AnyStateMachine, AnyStateNode } from "xstate";
import type { GameMachine } from "../machine/game-time.ts";
import { type Snapshot, statusOf } from "../machine/state.ts";
import { type Child, html, svg } from "../shared/dom.ts";
import { activeLeaves, activeStates } from "./active-states.ts";
import { briefChart, isFolded, originalOf } from "./chart/brief.ts";
import { drawChart, type Figure } from "./chart/drawing.ts";
import { statesIn } from "./chart/graph.ts";
import { layoutsOf } from "./chart/layout.ts";
import type { Step } from "./trace.ts";
import { groupNamed } from "./words.ts";

/** The state that gives the game its status. */
function statusState(snapshot: Snapshot): AnyStateNode | undefined {
  const status = statusOf(snapshot);
  return activeStates(snapshot).findLast(({ key }) => key === status);
}

/** The states on a step's path, and those that it entered or left in any other region. */
function visitedStates({ before, hops }: Step): Set<AnyStateNode | undefined> {
  const snapshots = [before, ...hops.map(({ after }) => after)];
  const leaves = snapshots.map(activeLeaves);
  const changed = leaves.flat().filter((state) => !leaves.every((some) => some.includes(state)));
  return new Set([...snapshots.map(statusState), ...changed]);
}

/** The machine's states that a box stands for: its own, and any that are folded into it. */
function statesShownBy(box: AnyStateNode): AnyStateNode[] {
  const state = originalOf(box);
  return isFolded(box) ? [state, ...statesIn(state)] : [state];
}

interface Shown {
  readonly machine: GameMachine;
  readonly base: AnyStateMachine | null;
  /** The states to draw: the machine's own, or fewer if it has a base. */
  readonly chart: AnyStateNode;
  readonly step: Step;
}

/** The statechart, with the active states and the path just taken highlighted. */
export class Diagram {
  readonly root = html("div", { class: "scroller", tabindex: 0, ...groupNamed("Statechart") });
  // Changing a size from inside the observer's callback would be reported as an error.
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #shown?: Shown;
  #width = 0;
  /** The drawn elements of states and transitions. */
  readonly #highlightable = new Map<Element, Figure>();

  /** What `machine` has in common with a `base` is drawn briefly. */
  draw(machine: GameMachine, base: AnyStateMachine | null, step: Step): void {
    const earlier = this.#shown;
    if (machine !== earlier?.machine || base !== earlier.base) {
      const chart = base ? briefChart(machine.root, base.root) : machine.root;
      this.#shown = { machine, base, chart, step };
      this.#width = 0;
      this.#resizes.observe(this.root);
      this.#fit();
    } else if (step !== earlier.step) {
      this.#shown = { ...earlier, step };
      this.#highlight(step);
    }
  }

  /** Empties it, and stops watching its size. */
  clear(): void {
    this.#resizes.disconnect();
    this.#shown = undefined;
    this.#highlightable.clear();
    this.root.replaceChildren();
  }

  /** Draws the first layout that has room at its full size, so that the text stays legible. */
  #fit(): void {
    if (!this.#shown) return;
    const layout = layoutsOf(this.#shown.chart, this.root.offsetWidth).at(-1)!;
    if (layout.width === this.#width) return;
    this.#width = layout.width;
    this.#highlightable.clear();
    this.root.style.setProperty("--width", `${layout.width}px`);
    this.root.style.setProperty("--height", `${layout.height}px`);
    this.root.replaceChildren(this.#build(drawChart(layout)));
    this.#highlight(this.#shown.step);
  }

  #highlight(step: Step): void {
    const taken = new Set(step.hops.flatMap((hop) => hop.transitions));
    const visited = visitedStates(step);
    const leaves = activeLeaves(step.after);
    const current = statusState(step.after);
    for (const [element, { state, transitions = [] }] of this.#highlightable) {
      const states = state ? statesShownBy(state) : [];
      const isTaken =
        states.some((each) => visited.has(each)) ||
        transitions.some((each) => taken.has(originalOf(each)));
      element.classList.toggle("taken", isTaken);
      if (!state) continue;
      element.classList.toggle(
        "innermost",
        states.some((each) => leaves.includes(each)),
      );
      element.ariaCurrent = states.some((each) => each === current) ? "true" : null;
    }
  }

  #build(figure: Figure | string): Child {
    if (typeof figure === "string") return figure;
    const element = svg(
      figure.tag,
      figure.attributes,
      ...figure.children.map((each) => this.#build(each)),
    );
    if (figure.state || figure.transitions) this.#highlightable.set(element, figure);
    return element;
  }
}
