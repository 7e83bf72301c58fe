// The part of the settings panel that rebinds keys.
import type { Command, FallingBlocks, Keys } from "../element/index.ts";
import { html, listen, setText } from "../shared/dom.ts";
import { includesKey, isBindable, labelsOf, placeOf } from "../shared/keys.ts";
import { format } from "../shared/text.ts";
import type { Field } from "./fields.ts";
import type { PanelStrings } from "./strings.ts";

const PLACES = ["settings.firstKey", "settings.secondKey"] as const;
/** A key's name of more letters than this fits its field only in smaller type. */
const SHORT_NAME = 6;

/** The name to keep for the key that was pressed. */
function nameOf({ key, code }: KeyboardEvent): string {
  // A key of the number pad keeps its meaning with Num Lock on or off.
  if (code.startsWith("Numpad") && isBindable(code)) return code;
  if (key === " ") return "Space";
  // An input method hides what was typed, but not where.
  const name = key === "Process" && code ? placeOf(code).replace(/^(Key|Digit)/, "") : key;
  return name.replace(/^[a-z]$/, (letter) => letter.toUpperCase());
}

/** A text field, because a screen reader passes every key on to one. Tab and Esc work as ever. */
function keyField(onKey: (key: string | null) => void): HTMLInputElement {
  const input = html("input", { inputmode: "none", autocomplete: "off", placeholder: "–" });
  let isShiftAlone = false;
  listen(input, {
    beforeinput: (event) => event.preventDefault(),
    // What an input method types can't be prevented, so it is taken out again.
    input: () => (input.value = input.defaultValue),
    keydown(event) {
      const key = nameOf(event);
      const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && isBindable(key);
      // Shift may be the start of Shift+Tab, so it counts on its release.
      isShiftAlone = key === "Shift";
      if (isShiftAlone || isShortcut || key === "Escape" || key === "Tab") return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onKey(key === "Backspace" || key === "Delete" ? null : key);
    },
    keyup({ key }) {
      if (key === "Shift" && isShiftAlone) onKey(key);
      isShiftAlone = false;
    },
  });
  return input;
}

/** What the player must hear of a key that was pressed in one command's field. */
interface Notice {
  readonly command: Command;
  readonly key: string;
  /** The command that the key was taken from. Without one, the key was refused. */
  readonly loser?: Command;
}

function noticeText({ key, loser }: Notice, keys: Keys, strings: PanelStrings): string {
  if (!loser) return strings["settings.keyRefused"];
  // Restore defaults, or another tab, may have given the key back.
  if (includesKey(keys[loser], key)) return "";
  const values = { command: strings[loser], key: labelsOf([key], strings)[0] };
  const rest = keys[loser].length === 0 ? ` ${strings["settings.noKeyLeft"]}` : "";
  return format(strings["settings.keyTaken"] + rest, values);
}

/** Two fields for each command. A key that is given to one command is taken from any other. */
export function keyFields(game: FallingBlocks, onChange: (keys: Partial<Keys>) => void): Field {
  // Esc closes the panel. An action of a page's own machine has no name, nor a place on other pages.
  const commands = Object.keys(game.keys).filter(
    (name): name is Command => name !== "close" && name in game.strings,
  );
  const rows = commands.map((command) => ({
    command,
    label: html("span"),
    inputs: PLACES.map((_, place) => keyField((key) => rebind(command, place, key))),
    note: html("p", { class: "refusal", role: "status" }),
  }));
  let notice: Notice | null = null;
  let drawnStrings: PanelStrings;

  function rebind(command: Command, place: number, key: string | null): void {
    if (key && !isBindable(key)) {
      notice = { command, key };
      return draw(drawnStrings);
    }
    const { keys } = game;
    const own = [...new Set(keys[command].toSpliced(place, 1, ...(key ? [key] : [])))];
    const loser =
      key && commands.find((other) => other !== command && includesKey(keys[other], key));
    notice = loser ? { command, key, loser } : null;
    if (!loser) return onChange({ [command]: own });
    onChange({
      [command]: own,
      [loser]: keys[loser].filter((name) => !includesKey([key], name)),
    });
  }

  function draw(strings: PanelStrings): void {
    const { keys } = game;
    drawnStrings = strings;
    for (const { command, label, inputs, note } of rows) {
      const labels = labelsOf(keys[command], strings);
      setText(label, strings[command]);
      setText(note, notice?.command === command ? noticeText(notice, keys, strings) : "");
      inputs.forEach((input, place) => {
        input.value = input.defaultValue = labels[place] ?? "";
        input.classList.toggle("long", input.value.length > SHORT_NAME);
        input.ariaLabel = format(strings[PLACES[place]!], { command: strings[command] });
      });
    }
  }

  const roots = rows.map(({ label, inputs, note }) =>
    html("div", {}, html("div", { class: "row" }, label, ...inputs), note),
  );
  return { root: html("div", { class: "keys" }, ...roots), draw };
}
