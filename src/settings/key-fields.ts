// The part of the settings panel that rebinds keys.
import {
  type Command,
  DEFAULT_KEYS,
  includesKey,
  isBindable,
  type Keys,
  labelsOf,
} from "../element/config/keys.ts";
import { html, listen, setText } from "../shared/dom.ts";
import { format } from "../shared/text.ts";
import type { Field } from "./fields.ts";
import type { PanelStrings } from "./strings.ts";

const PLACES = ["settings.firstKey", "settings.secondKey"] as const;
/** Esc closes the panel, so its command can't be rebound here. */
const COMMANDS = (Object.keys(DEFAULT_KEYS) as Command[]).filter((command) => command !== "close");

/** How the fields read and change the keys. */
export interface KeyBindings {
  /** The keys in force, with whatever other tabs have changed. */
  get(): Keys;
  set(changed: Partial<Keys>): void;
}

/** A text field, because a screen reader passes every key on to one. Tab and Esc work as ever. */
function keyField(onKey: (key: string | null) => void): HTMLInputElement {
  const input = html("input", { inputmode: "none", autocomplete: "off", placeholder: "–" });
  let isShiftAlone = false;
  listen(input, {
    beforeinput: (event) => event.preventDefault(),
    keydown(event) {
      const { key } = event;
      const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
      // Shift may be the start of Shift+Tab, so it counts on its release.
      isShiftAlone = key === "Shift";
      if (isShiftAlone || hasModifier || key === "Escape" || !isBindable(key)) return;
      event.preventDefault();
      if (event.repeat) return;
      if (key === "Backspace" || key === "Delete") onKey(null);
      else onKey(key === " " ? "Space" : key.replace(/^[a-z]$/, (letter) => letter.toUpperCase()));
    },
    keyup({ key }) {
      if (key === "Shift" && isShiftAlone) onKey(key);
      isShiftAlone = false;
    },
  });
  return input;
}

/** Two fields for each command. A key that is given to one command is taken from any other. */
export function keyFields(bindings: KeyBindings): Field {
  const rows = COMMANDS.map((command) => ({
    command,
    label: html("span"),
    inputs: PLACES.map((_, place) => keyField((key) => rebind(command, place, key))),
    note: html("p", { class: "refusal", role: "status" }),
  }));
  /** What the last rebinding took from another command. */
  let loss: { readonly winner: Command; readonly loser: Command; readonly key: string } | null =
    null;

  function rebind(command: Command, place: number, key: string | null): void {
    const keys = bindings.get();
    const own = [...new Set(keys[command].toSpliced(place, 1, ...(key ? [key] : [])))];
    const loser =
      key && COMMANDS.find((other) => other !== command && includesKey(keys[other], key));
    loss = loser ? { winner: command, loser, key } : null;
    if (!loser) return bindings.set({ [command]: own });
    bindings.set({
      [command]: own,
      [loser]: keys[loser].filter((name) => !includesKey([key], name)),
    });
  }

  function lossText(keys: Keys, strings: PanelStrings): string {
    const { loser, key } = loss!;
    const values = { command: strings[loser], key: labelsOf([key], strings)[0] };
    const rest = keys[loser].length === 0 ? ` ${strings["settings.noKeyLeft"]}` : "";
    return format(strings["settings.keyTaken"] + rest, values);
  }

  const roots = rows.map(({ label, inputs, note }) =>
    html("div", {}, html("div", { class: "row" }, label, ...inputs), note),
  );
  return {
    root: html("div", { class: "keys" }, ...roots),
    draw(strings) {
      const keys = bindings.get();
      for (const { command, label, inputs, note } of rows) {
        const labels = labelsOf(keys[command], strings);
        setText(label, strings[command]);
        setText(note, loss?.winner === command ? lossText(keys, strings) : "");
        inputs.forEach((input, place) => {
          input.value = labels[place] ?? "";
          input.ariaLabel = format(strings[PLACES[place]!], { command: strings[command] });
        });
      }
    },
  };
}
