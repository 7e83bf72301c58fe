import { type CleanUp, listen } from "../../shared/dom.ts";

/** Whether keys would reach the game. */
export function hasFocus(host: Element): boolean {
  return host.shadowRoot!.activeElement !== null && host.ownerDocument.hasFocus();
}

/** Reports, at each move of focus into or within the frame, whether Tab made it. */
export function watchFocus(
  frame: Element,
  report: (event: FocusEvent, isByTab: boolean) => void,
): CleanUp {
  let isTabDown = false;
  const note = ({ key, type }: KeyboardEvent): boolean =>
    (isTabDown = key === "Tab" && type === "keydown");
  // The Tab that brings focus here goes down elsewhere. The window hears it before a focus trap.
  const page = frame.ownerDocument.defaultView ?? frame;
  const stopKeys = listen(page, { keydown: note, keyup: note }, { capture: true });
  const stopFocus = listen(frame, { focusin: (event) => report(event, isTabDown) });
  return () => {
    stopKeys();
    stopFocus();
  };
}

/** The dialog that a node is shown in, through slots and shadow roots. */
function dialogAround(node: Element | undefined): Element | undefined {
  if (!node || node.localName === "dialog") return node;
  const root: Node & { host?: Element } = node.getRootNode();
  return dialogAround(node.assignedSlot ?? node.parentElement ?? root.host);
}

function isTyping({ activeElement }: DocumentOrShadowRoot): boolean | undefined {
  return activeElement?.shadowRoot
    ? isTyping(activeElement.shadowRoot)
    : activeElement?.matches(":read-write");
}

/** Honours `autofocus` on an element that comes late, unless that would take the keys from someone who is typing. */
export function takeAutofocus(host: HTMLElement): void {
  if (host.autofocus && !isTyping(host.ownerDocument)) host.focus();
}

/** Honours `autofocus` at each opening of a surrounding dialog, which browsers don't do for a shadow host. */
export function watchDialog(host: HTMLElement): CleanUp {
  const dialog = dialogAround(host);
  const observer = new MutationObserver(() => {
    if (host.autofocus && dialog!.hasAttribute("open")) host.focus();
  });
  if (dialog) observer.observe(dialog, { attributeFilter: ["open"] });
  return () => observer.disconnect();
}
