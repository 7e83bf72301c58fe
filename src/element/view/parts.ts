import { type Child, html } from "../../shared/dom.ts";

/** A new element whose names are both its classes and its parts. Empty children are left out. */
export function part(
  tag: keyof HTMLElementTagNameMap,
  names: string,
  ...children: (Child | false | undefined)[]
): HTMLElement {
  return html(tag, { class: names, part: names }, ...present(children));
}

/** The items of a list that are there, where a condition has put `false` for those that aren't. */
export function present<Item>(items: readonly (Item | false | null | undefined)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

/** Returns a function that says whether its value differs from the one that it was last given. */
export function changeDetector(): (value: unknown) => boolean {
  let last: string | undefined;
  return (value) => {
    const before = last;
    last = JSON.stringify(value);
    return last !== before;
  };
}
