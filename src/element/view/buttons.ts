import { type Game } from "../../engine/game.ts";
import { statusOf } from "../../machine/state.ts";
import type { Scene } from "../scene.ts";
import { fill, html, setText, svg } from "../../shared/dom.ts";
import { part } from "./parts.ts";
import { labelsOf } from "../config/keys.ts";
import type { Config } from "../config/config.ts";
import { isOffered } from "../config/offers.ts";

/** Each button, with its icon as strokes in a square of 16. */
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
  lastGame: "M8 5v3l2 2M2 3v3h3M2 6a6 6 0 1 1 1 5",
  watch: "M1 8q7-8 14 0-7 8-14 0m7-1v2",
};
export type ButtonName = keyof typeof ICONS;

function createButton(name: ButtonName): HTMLElement {
  const icon = svg("svg", { viewBox: "0 0 16 16" });
  icon.append(svg("path", { d: ICONS[name] }));
  return fill(part("button", `button ${name}-button`, icon, html("span")), {
    type: "button",
    value: name,
  });
}

/** The native buttons, in three groups: one for each thumb, and the rest well away from both. */
export class Buttons {
  readonly #all = new Map(
    (Object.keys(ICONS) as ButtonName[]).map((name) => [name, createButton(name)]),
  );
  readonly pads = [
    this.#group("pad moves", "left", "right", "down"),
    this.#group("pad turns", "rotateCcw", "rotateCw", "hold", "hardDrop"),
  ];
  readonly bar = this.#group("bar", "pause", "resume", "undo", "reset");
  readonly offers = this.#group("offers", "lastGame", "watch");

  /** Each button shows its first key, which makes the buttons the on-screen help. */
  drawLabels(game: Game, config: Config): void {
    const { keys, strings } = config;
    for (const [name, button] of this.#all) {
      const command = name === "resume" ? "pause" : name;
      const ownKeys = command === "lastGame" || command === "watch" ? [] : keys[command];
      fill(button, {
        "aria-label": strings[name],
        "data-key": labelsOf(ownKeys, strings)[0] ?? "",
      });
      setText(button.lastElementChild!, strings[name]);
      button.hidden = !isOffered(name, game, config);
    }
  }

  /** A button that is really disabled would drop focus. */
  drawAvailability({ own, canUndo, offersLastGame, watching }: Scene): void {
    const status = statusOf(own);
    this.#all.get("lastGame")!.hidden = !offersLastGame || watching !== null;
    this.#all.get("watch")!.hidden = status !== "gameOver" || watching !== null;
    const unavailable = {
      pause: status === "paused" || status === "gameOver",
      resume: status !== "paused",
      undo: !canUndo,
    };
    for (const [name, value] of Object.entries(unavailable)) {
      const button = this.#all.get(name as ButtonName)!;
      if (button.ariaDisabled !== `${value}`) button.ariaDisabled = `${value}`;
    }
  }

  #group(name: string, ...names: ButtonName[]): HTMLElement {
    return part("div", name, ...names.map((name) => this.#all.get(name)!));
  }
}
