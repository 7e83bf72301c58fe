// The panel's labelled fields. Each can redraw itself from the game and its texts.
import { html, listen, setText } from "../shared/dom.ts";
import { format } from "../shared/text.ts";
import type { PanelStrings, TextName } from "./strings.ts";

export interface Field {
  readonly root: HTMLElement;
  draw(strings: PanelStrings): void;
}

/** A field is named as its label is, less the "settings." before that. */
type FieldName<Name = TextName> = Name extends `settings.${infer Rest}` ? Rest : never;

export type Range = readonly [min: number, max: number];

/** What a field shows, and what it does with a change. */
interface Binding<Value> {
  readonly name: FieldName;
  get(): Value;
  set(value: Value): void;
  isDisabled?(): boolean;
}

/** An element that holds one of the panel's texts. */
export function text(root: HTMLElement, name: TextName): Field {
  return { root, draw: (strings) => setText(root, strings[name]) };
}

export function group(name: TextName, ...fields: Field[]): Field {
  const parts = [text(html("legend"), name), ...fields];
  return {
    root: html("fieldset", {}, ...parts.map(({ root }) => root)),
    draw: (strings) => parts.forEach((part) => part.draw(strings)),
  };
}

export function checkbox(binding: Binding<boolean>): Field {
  const label = html("span");
  const input = html("input", { type: "checkbox", name: binding.name });
  listen(input, { change: () => binding.set(input.checked) });
  return {
    root: html("label", { class: "row" }, label, input),
    draw(strings) {
      setText(label, strings[`settings.${binding.name}`]);
      input.checked = input.defaultChecked = binding.get();
      input.disabled = binding.isDisabled?.() ?? false;
    },
  };
}

/**
 * A whole number. Empty means the page's own. A bad one is refused as it is typed, and stays until
 * it is put right or the form is reset.
 */
export function numberField([min, max]: Range, binding: Binding<number | null>): Field {
  const { name } = binding;
  const label = html("span");
  const refusal = html("p", { class: "refusal", id: name, role: "alert" });
  const input = html("input", { type: "number", name, min, max, "aria-describedby": name });
  let refusalText = "";

  listen(input, {
    // Undo works on the whole page, so Ctrl+Z in a key's box would edit the field last typed in.
    beforeinput: (event) =>
      input.matches("form:focus-within :not(:focus)") && event.preventDefault(),
    input: () => setText(refusal, input.validity.valid ? "" : refusalText),
    change() {
      if (!input.validity.valid) return;
      binding.set(input.value ? input.valueAsNumber : null);
      input.value = input.defaultValue;
    },
  });
  return {
    root: html("div", {}, html("label", { class: "row" }, label, input), refusal),
    draw(strings) {
      const value = binding.get() ?? strings["settings.auto"];
      refusalText = format(strings["settings.refused"], { min, max, value });
      setText(label, strings[`settings.${name}`]);
      input.placeholder = strings["settings.auto"];
      input.disabled = binding.isDisabled?.() ?? false;
      input.defaultValue = `${binding.get() ?? ""}`;
      if (!input.matches(":focus, :invalid")) input.value = input.defaultValue;
      setText(refusal, input.validity.valid ? "" : refusalText);
    },
  };
}
