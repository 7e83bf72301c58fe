// Making elements and listening to them. Nothing here writes markup, so users' text stays text.

/** Undoes what the function that returned it did. */
export type CleanUp = () => void;

export type Attributes = Readonly<Record<string, string | number>>;
export type Child = Node | string;

type EventMap = GlobalEventHandlersEventMap & DocumentEventMap & WindowEventMap;
type Listeners = { readonly [Type in keyof EventMap]?: (event: EventMap[Type]) => void };

/** What a custom element extends. A server has no `HTMLElement`, and must still import it. */
export const ElementBase: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** Defines a custom element, unless this is a server or the script has been loaded before. */
export function defineElement(tag: string, definition: CustomElementConstructor): void {
  const registry = globalThis.customElements;
  if (registry && !registry.get(tag)) registry.define(tag, definition);
}

/**
 * Whether this DOM lays pages out. Those of unit tests, jsdom and happy-dom, don't, and lack much
 * else that drawing needs. An element asks once, and without it keeps to its properties and events.
 */
export function canDraw(): boolean {
  return "fonts" in document;
}

/** Gives focus without scrolling. Android ignores `preventScroll`, so its jump is taken back. */
export function focusInPlace(element: HTMLElement): void {
  const { scrollX: left, scrollY: top } = window;
  element.focus({ preventScroll: true });
  if (scrollX !== left || scrollY !== top) scrollTo({ left, top, behavior: "instant" });
}

/** Sets again each property that was set before its element was defined, as it hides the accessor. */
export function takeEarlyProperties(element: HTMLElement, names: readonly string[]): void {
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

/** Sets attributes and appends children, and returns the element. */
export function fill<Target extends Element>(
  target: Target,
  attributes: Attributes,
  ...children: Child[]
): Target {
  for (const name in attributes) target.setAttribute(name, `${attributes[name]}`);
  if (children.length > 0) target.append(...children);
  return target;
}

/** A new HTML element. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, ...children);
}

/** A new SVG element. */
export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

/** Writes text only if it differs, which spares a layout and keeps a reader's selection. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Adds a listener for each named event. */
export function listen(
  target: EventTarget,
  listeners: Listeners,
  options?: AddEventListenerOptions,
): CleanUp {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) target.addEventListener(type, listener, options);
  return () => {
    for (const [type, listener] of entries) target.removeEventListener(type, listener, options);
  };
}
