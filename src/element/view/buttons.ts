import { isOver, isPaused } from "../../machine/state.ts";
import { fill, html, svg } from "../../shared/dom.ts";
import type { Config } from "../config/config.ts";
import { labelsOf } from "../config/keys.ts";
import { isOffered } from "../config/offers.ts";
import type { Scene } from "../scene.ts";
import type { Layout } from "./layout.ts";
import { part } from "./parts.ts";

/** The buttons around the board, each with its icon as strokes in a square of 16. */
const ICONS = {
  left: "M10 3 5 8l5 5",
  right: "m6 3 5 5-5 5",
  down: "m3 6 5 5 5-5",
  rotateCcw: "M3 2v4h4M3 6a5 5 0 1 1 1 6",
  rotateCw: "M13 2v4H9m4 0a5 5 0 1 0-1 6",
  hold: "M2 5h11l-3-3m4 9H3l3 3",
  hardDrop: "M8 2v8M4 6l4 4 4-4M3 14h10",
  pause: "M5 3v10m6 0V3",
  resume: "m5 3 8 5-8 5z",
  undo: "M6 2 3 5l3 3M3 5h7a4 4 0 0 1 0 8H6",
  reset: "M3 3v10M13 3 6 8l7 5z",
};
type IconName = keyof typeof ICONS;

/** What a button does. It is the button's `value`. */
export type ButtonName = IconName | "lastGame" | "watch";

/** A native button. Its part is named after its text. */
export function createButton(name: string, value: ButtonName, label: string): HTMLElement {
  const button = part("button", `button ${name}-button`, html("span", {}, label));
  return fill(button, { type: "button", value, "aria-label": label });
}

/** What the first key of a button is called, or "" if it has none. */
export function keyOf(name: IconName, { keys, strings }: Config): string {
  return labelsOf(keys[name === "resume" ? "pause" : name].slice(0, 1), strings).join();
}

/** The buttons around the board: a pad for each thumb, and a bar well away from both. */
export class Buttons {
  readonly bar?: HTMLElement;
  readonly pads: HTMLElement[] = [];
  readonly #all = new Map<IconName, HTMLElement>();

  constructor({ parts }: Layout, { shown, config }: Scene) {
    const group = (groupName: string, ...names: IconName[]): HTMLElement => {
      const offered = names.filter((name) => isOffered(name, shown.context.game, config));
      return part("div", groupName, ...offered.map((name) => this.#create(name, config)));
    };
    if (parts.includes("bar")) this.bar = group("bar", "pause", "resume", "undo", "reset");
    if (parts.includes("pad"))
      this.pads = [
        group("pad moves", "left", "right", "down"),
        group("pad turns", "rotateCcw", "rotateCw", "hold", "hardDrop"),
      ];
  }

  /** Marks the buttons that have nothing to do. One that is really disabled would drop focus. */
  draw({ own, canUndo, config }: Scene, leadsBack: boolean): void {
    const isIdle: Partial<Record<IconName, boolean>> = {
      pause: isPaused(own) || isOver(own),
      // Nothing goes on from a replay or the past. Back to Game is the button for those.
      resume: !isPaused(own) || leadsBack,
      undo: !canUndo,
    };
    for (const [name, button] of this.#all) {
      const actsAnyway = name === "reset" || name === "pause";
      const title = leadsBack && !actsAnyway ? config.strings.backToGame : "";
      if (button.title !== title) button.title = title;
      if (name in isIdle) fill(button, { "aria-disabled": `${isIdle[name]}` });
    }
  }

  /** Each shows its first key, which makes the buttons the on-screen help. */
  #create(name: IconName, config: Config): HTMLElement {
    const button = createButton(name, name, config.strings[name]);
    button.prepend(svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: ICONS[name] })));
    this.#all.set(name, button);
    return fill(button, { "data-key": keyOf(name, config) });
  }
}
