// The part of the settings panel that rebinds keys.
import type { Command, FallingBlocks, Keys, Strings } from "../element/index.ts";
import { isBindable } from "../element/keys.ts";
import { make } from "./dom.ts";

const PLACES = ["key", "second key"];

/** The keys with this one in that place, and in no other. Null empties the place. */
function rebound(keys: Keys, command: Command, place: number, key: string | null): Keys {
  const isOther = (name: string): boolean => name.toUpperCase() !== key?.toUpperCase();
  const others = Object.entries(keys).map(([name, list]) => [name, list.filter(isOther)]);
  const own = keys[command].toSpliced(place, 1, ...(key ? [key] : []));
  return { ...Object.fromEntries(others), [command]: [...new Set(own)] };
}

/** A text field, because a screen reader passes every key on to one. Tab and Esc do as they always do. */
function keyField(onKey: (key: string | null) => void): HTMLInputElement {
  let isShiftAlone = false;
  return make("input", {
    inputMode: "none",
    autocomplete: "off",
    placeholder: "–",
    onbeforeinput: (event) => event.preventDefault(),
    onkeydown(event) {
      const { key } = event;
      // Shift may be the start of Shift+Tab, so it counts on its release.
      isShiftAlone = key === "Shift";
      if (
        isShiftAlone ||
        key === "Escape" ||
        !isBindable(key) ||
        event.ctrlKey ||
        event.altKey ||
        event.metaKey
      )
        return;
      event.preventDefault();
      if (event.repeat) return;
      if (key === "Backspace" || key === "Delete") onKey(null);
      else onKey(key === " " ? "Space" : key.replace(/^[a-z]$/, (letter) => letter.toUpperCase()));
    },
    onkeyup({ key }) {
      if (key === "Shift" && isShiftAlone) onKey(key);
      isShiftAlone = false;
    },
  });
}

/** A row of fields for each command but Esc's, and a function that shows the game's keys in them. */
export function keyFields(
  game: FallingBlocks,
  onChange: (keys: Keys) => void,
): { rows: HTMLElement[]; draw: () => void } {
  const commands = (Object.keys(game.keys) as Command[]).filter((command) => command !== "close");
  const parts = commands.map((command) => ({
    command,
    label: make("span"),
    inputs: PLACES.map((_, place) =>
      keyField((key) => onChange(rebound(game.keys, command, place, key))),
    ),
  }));
  function draw(): void {
    const { keys, strings } = game;
    for (const { command, label, inputs } of parts) {
      label.textContent = strings[command];
      for (const [place, input] of inputs.entries()) {
        const key = keys[command][place] ?? "";
        input.value = strings[key as keyof Strings] ?? key;
        input.ariaLabel = `${strings[command]}, ${PLACES[place]}`;
      }
    }
  }
  return {
    rows: parts.map(({ label, inputs }) => make("div", { className: "row" }, label, ...inputs)),
    draw,
  };
}
