import type { Move } from "../../machine/events.ts";
import { fill, html, svg } from "../../shared/dom.ts";
import { labelsOf } from "../../shared/keys.ts";
import type { Config } from "../config/config.ts";
import { part, setParts } from "./parts.ts";

/** A button around the board, which has an icon and a key. */
export type KeyedButton = Move | "pause" | "resume" | "undo" | "reset";

/** SVG paths, in a box of 16 by 16. */
const ICONS: Readonly<Record<KeyedButton, string>> = {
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
  reset: "M2 7a6 6 0 0 1 11-2m1-3v4h-4m4 3a6 6 0 0 1-11 2m-1 3v-4h4",
};

/** A native button with a text. `name` names its CSS part, and `command` says what it does. */
export function createButton(name: string, command: string, label: string): HTMLElement {
  const button = part("button", `button ${name}-button`, html("span", {}, label));
  return fill(button, { type: "button", value: command, "aria-label": label });
}

/** What the first key of a button is called, or "" if it has none. */
export function keyOf(name: KeyedButton, { keys, strings }: Config): string {
  return labelsOf(keys[name === "resume" ? "pause" : name].slice(0, 1), strings).join();
}

/** A button with an icon. It also shows its first key, so that a player can learn the keys from it. */
export function createKeyedButton(name: KeyedButton, config: Config): HTMLElement {
  const button = createButton(name, name, "");
  button.prepend(svg("svg", { viewBox: "0 0 16 16" }, svg("path")));
  return changeButton(
    fill(button, { "data-key": keyOf(name, config) }),
    name,
    config.strings[name],
  );
}

/** Turns a button into another, such as Pause into Resume. Reusing the element keeps its focus. */
export function changeButton(button: HTMLElement, name: KeyedButton, label: string): HTMLElement {
  if (button.getAttribute("aria-label") === label && button.matches(`[value=${name}]`))
    return button;
  fill(button.querySelector("path")!, { d: ICONS[name] });
  button.lastChild!.textContent = label;
  return fill(setParts(button, `button ${name}-button`), { value: name, "aria-label": label });
}

export type SelectOption = readonly [text: string, value: string];

export function createSelect(
  name: string,
  label: string,
  choices: SelectOption[],
): HTMLSelectElement {
  const options = choices.map((choice) => new Option(...choice));
  return setParts(html("select", { name, "aria-label": label }, ...options), `button ${name}`);
}

/** Marks a button as disabled. The `disabled` attribute would make it lose focus. */
export function setDisabled(button: HTMLElement | undefined, isDisabled: boolean): void {
  button?.setAttribute("aria-disabled", `${isDisabled}`);
}
