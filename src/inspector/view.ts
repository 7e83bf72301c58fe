import type { AnyStateMachine } from "xstate";
import { createControls } from "./controls.ts";
import { Diagram } from "./diagram.ts";
import { html, setText } from "../shared/dom.ts";
import { factsOf } from "./facts.ts";
import { Log } from "./log.ts";
import { pathOf } from "./trace.ts";
import type { TimeTravel } from "./time-travel.ts";
import { eventText, groupNamed } from "./words.ts";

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
  const attributes = { class: `pane ${name}`, part: name, ...groupNamed(title) };
  return html("div", attributes, header, ...content);
}

function drawFacts(list: HTMLElement, facts: Record<string, string>): void {
  const texts = Object.entries(facts).flat();
  if (list.children.length !== texts.length)
    list.replaceChildren(...texts.map((_, index) => html(index % 2 ? "dd" : "dt")));
  texts.forEach((text, index) => setText(list.children[index]!, text));
}

export type DrawView = (problem: string, base: AnyStateMachine | null) => void;

/** Fills the shadow root, and returns what draws the current travel's moment, or else a problem. */
export function createView(
  root: ShadowRoot,
  current: () => TimeTravel | undefined,
  invalidate: () => void,
): DrawView {
  const controls = createControls(current);
  const log = new Log((index) => current()?.seek(index), invalidate);
  const diagram = new Diagram();
  const path = html("span", { class: "path", part: "path" });
  const brief = html("p", { class: "legend" });
  const facts = html("dl");
  const message = html("p", { class: "problem", part: "problem", role: "status" });
  const panes = html(
    "div",
    { class: "panes", hidden: "" },
    controls.root,
    pane("chart", "Chart", path, diagram.root, legend(), brief),
    pane("context", "Context", "", facts),
    pane("log", "Events", log.filter, log.root),
  );
  const frame = html("div", { class: "frame", part: "frame" }, message, panes);
  root.replaceChildren(html("div", { class: "container" }, frame));
  // Taking focus would pause a running game. Only a list or a slider needs it, to work at all.
  frame.addEventListener("mousedown", (event) => {
    const isPlayed = current()?.isLive && current()!.game.matches(":focus-within");
    const needsFocus = (event.target as Element).closest("select, [type=range]");
    if (isPlayed && !needsFocus) event.preventDefault();
  });

  return (problem, base) => {
    const travel = current();
    setText(message, problem);
    panes.hidden = !travel;
    log.draw(travel);
    if (!travel) return diagram.clear();
    const { history, step, snapshot, actor } = travel;
    const cause = history.isReading && !step.event ? "now" : eventText(step.event);
    setText(path, `${cause}: ${pathOf(step).join(" → ")}`);
    setText(brief, base ? "Unchanged states are drawn without their details." : "");
    controls.draw(travel);
    drawFacts(facts, factsOf(snapshot, actor.getSnapshot().context.gameId));
    diagram.draw(history.machine, base, step);
  };
}
