import type { CleanUp } from "../../shared/dom.ts";

/** Whether keys would reach the game. */
export function hasFocus(host: Element): boolean {
  return host.shadowRoot!.activeElement !== null && host.ownerDocument.hasFocus();
}

/** The dialog that a node is shown in, through slots and shadow roots. */
function dialogAround(node: Element | undefined): HTMLDialogElement | undefined {
  if (!node || node.localName === "dialog") return node as HTMLDialogElement | undefined;
  return dialogAround(
    node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot).host,
  );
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
  const observer = new MutationObserver(() => host.autofocus && dialog!.open && host.focus());
  if (dialog) observer.observe(dialog, { attributeFilter: ["open"] });
  return () => observer.disconnect();
}
