export type CleanUp = () => void;

type EventMap = GlobalEventHandlersEventMap & DocumentEventMap;
type Listeners = { readonly [Type in keyof EventMap]?: (event: EventMap[Type]) => void };

/** Adds a listener for each named event. */
export function listen(target: EventTarget, listeners: Listeners): CleanUp {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const entry of entries) target.addEventListener(...entry);
  return () => entries.forEach((entry) => target.removeEventListener(...entry));
}

/** A new element. Its names are both its classes and its parts. */
export function element(tag: string, names = "", ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  if (names) setAttributes(created, { class: names, part: names });
  created.append(...children);
  return created;
}

export function setAttributes<Target extends Element>(
  target: Target,
  attributes: Record<string, string>,
): Target {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  return target;
}

/** Writes text only if it differs, which spares the browser a layout. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
