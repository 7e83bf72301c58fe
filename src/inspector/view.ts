import { Controls } from "./controls.ts";
import { Diagram } from "./diagram.ts";
import { html, setText } from "../shared/dom.ts";
import { factsOf } from "./facts.ts";
import { Log } from "./log.ts";
import { pathOf } from "./trace.ts";
import type { TimeTravel } from "./time-travel.ts";
import { eventText } from "./words.ts";

/** A sample of each thing that the chart draws, by its class, and what it means. */
const LEGEND: readonly (readonly [style: string, sample: string, meaning: string])[] = [
  ["filled", "", "current state"],
  ["outlined", "", "last event's path"],
  ["", "●", "initial state"],
  ["", "[ ]", "guard"],
  ["eventless", "italics", "no event needed"],
];

function legend(): HTMLElement {
  const items = LEGEND.map(([style, sample, meaning]) =>
    html("span", {}, html("span", { class: `sample ${style}` }, sample), ` ${meaning}`),
  );
  return html("p", { class: "legend" }, ...items);
}

/** A titled part. It is no heading or landmark, as those belong to the page's own outline. */
function pane(name: string, title: string, tool: Node | string, ...content: Node[]): HTMLElement {
  const header = html("div", { class: "header" }, html("span", { class: "title" }, title), tool);
  return html(
    "div",
    { class: `pane ${name}`, part: name, role: "group", "aria-label": title },
    header,
    ...content,
  );
}

/** The inspector's shadow DOM. */
export class View {
  readonly #travel: () => TimeTravel | undefined;
  readonly #controls: Controls;
  readonly #log: Log;
  readonly #diagram = new Diagram();
  readonly #path = html("span", { class: "path", part: "path" });
  readonly #facts = html("dl");
  readonly #problem = html("p", { class: "problem", part: "problem", role: "status" });
  readonly #panes: HTMLElement;

  constructor(root: ShadowRoot, travel: () => TimeTravel | undefined, invalidate: () => void) {
    this.#travel = travel;
    this.#controls = new Controls(travel);
    this.#log = new Log((index) => travel()?.seek(index), invalidate);
    this.#panes = html(
      "div",
      { class: "panes", hidden: "" },
      this.#controls.root,
      pane("chart", "Chart", this.#path, this.#diagram.root, legend()),
      pane("context", "Context", "", this.#facts),
      pane("log", "Events", this.#log.filter, this.#log.root),
    );
    const frame = html("div", { class: "frame", part: "frame" }, this.#problem, this.#panes);
    root.replaceChildren(html("div", { class: "container" }, frame));
    // Taking focus would pause a running game. Only a list or a slider needs it, to work at all.
    frame.addEventListener("mousedown", (event) => {
      const isPlayed = travel()?.isLive && travel()!.game.matches(":focus-within");
      const needsFocus = (event.target as Element).closest("select, [type=range]");
      if (isPlayed && !needsFocus) event.preventDefault();
    });
  }

  /** Shows the moment that the travel is at, or else the problem. */
  draw(problem: string): void {
    const travel = this.#travel();
    setText(this.#problem, problem);
    this.#panes.hidden = !travel;
    this.#log.draw(travel);
    if (!travel) return this.#diagram.clear();
    const { history, step, snapshot, actor } = travel;
    const cause = history.isReading && !step.event ? "now" : eventText(step.event);
    setText(this.#path, `${cause}: ${pathOf(step).join(" → ")}`);
    this.#controls.draw(travel);
    this.#drawFacts(Object.entries(factsOf(snapshot, actor.getSnapshot().context.gameId)).flat());
    this.#diagram.draw(history.machine, step);
  }

  #drawFacts(texts: readonly string[]): void {
    if (this.#facts.children.length !== texts.length) {
      this.#facts.replaceChildren(...texts.map((_, index) => html(index % 2 ? "dd" : "dt")));
    }
    texts.forEach((text, index) => setText(this.#facts.children[index]!, text));
  }
}
