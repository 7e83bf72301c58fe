import { type Child, html } from "../../shared/dom.ts";

/** A new element whose names are both its classes and its parts. Empty children are left out. */
export function part(
  tag: keyof HTMLElementTagNameMap,
  names: string,
  ...children: (Child | false | undefined)[]
): HTMLElement {
  return setParts(html(tag, {}, ...compact(children)), names);
}

/** Gives an element these classes and parts, in place of any that it had. */
export function setParts<Target extends Element>(element: Target, names: string): Target {
  element.setAttribute("class", names);
  element.setAttribute("part", names);
  return element;
}

/** Drops the falsy items, so that a list can be written as `[condition && item, …]`. */
export function compact<Item>(items: readonly (Item | "" | false | null | undefined)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

/** Returns a function that says whether any of its values differs from the last time. */
export function changeDetector(): (values: readonly unknown[]) => boolean {
  let last: readonly unknown[] = [];
  return (values) => {
    const before = last;
    last = values;
    return (
      values.length !== before.length || values.some((value, index) => value !== before[index])
    );
  };
}
