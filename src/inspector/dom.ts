export type Attributes = Readonly<Record<string, string | number>>;

/** Sets attributes and appends children. Text stays text. */
export function filled<Target extends Element>(
  target: Target,
  attributes: Attributes,
  children: readonly (Node | string)[],
): Target {
  for (const name in attributes) target.setAttribute(name, `${attributes[name]}`);
  target.append(...children);
  return target;
}

/** A new HTML element. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

/** Writes text only if it differs, which keeps a reader's selection and a live region's peace. */
export function write(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
