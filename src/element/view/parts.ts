import { type Child, html } from "../../shared/dom.ts";

/** A new element whose names are both its classes and its parts. */
export function part(
  tag: keyof HTMLElementTagNameMap,
  names: string,
  ...children: Child[]
): HTMLElement {
  return html(tag, { class: names, part: names }, ...children);
}
