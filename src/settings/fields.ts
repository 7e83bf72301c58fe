// The panel's labelled fields. Each can redraw itself from the game and its texts.
import { html, listen, setText } from "../shared/dom.ts";
import { format } from "../shared/text.ts";
import type { PanelStrings, TextName } from "./strings.ts";

export interface Field {
  readonly root: HTMLElement;
  draw(strings: PanelStrings): void;
}

/** What a field shows, and what it does with a change. */
interface Binding<Value> {
  readonly name: string;
  readonly label: TextName;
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
      setText(label, strings[binding.label]);
      input.checked = binding.get();
      input.disabled = binding.isDisabled?.() ?? false;
    },
  };
}

/** A whole number. Empty means the page's own. A bad one is refused as it is typed. */
export function numberField(binding: Binding<number | null>, min: number, max: number): Field {
  const { name } = binding;
  const label = html("span");
  const refusal = html("p", { class: "refusal", id: name, role: "alert" });
  const input = html("input", { type: "number", name, min, max, "aria-describedby": name });
  let refusalText = "";
  let isBeingTyped = false;

  function showValue(): void {
    input.value = `${binding.get() ?? ""}`;
  }

  /** The field never goes on showing a value that isn't in force. The refusal stays to say why. */
  function commit(): void {
    if (!isBeingTyped) return;
    isBeingTyped = false;
    if (input.validity.valid) binding.set(input.value ? input.valueAsNumber : null);
    showValue();
  }

  listen(input, {
    input() {
      isBeingTyped = true;
      setText(refusal, input.validity.valid ? "" : refusalText);
    },
    change: commit,
    blur: commit,
  });
  return {
    root: html("div", {}, html("label", { class: "row" }, label, input), refusal),
    draw(strings) {
      const value = binding.get() ?? strings["settings.auto"];
      const newText = format(strings["settings.refused"], { min, max, value });
      if (newText !== refusalText) setText(refusal, "");
      refusalText = newText;
      setText(label, strings[binding.label]);
      input.placeholder = strings["settings.auto"];
      input.disabled = binding.isDisabled?.() ?? false;
      if (!isBeingTyped) showValue();
    },
  };
}
