import type { CleanUp } from "./dom.ts";

/** Whether focus is in the game, or in an element that names it as its `game`, as its inspector does. */
export function hasFocus(host: Element): boolean {
  const focused = (host.getRootNode() as Document).activeElement as (Element & { game?: unknown }) | null;
  return (focused === host || focused?.game === host) && host.ownerDocument.hasFocus();
}

function dialogAround(node: Element | undefined): HTMLDialogElement | undefined {
  return node && (node.closest("dialog") ?? dialogAround((node.getRootNode() as ShadowRoot).host));
}

/** Honours `autofocus` on an element that comes late, unless that would take the keys from someone who is typing. */
export function takeAutofocus(host: HTMLElement): void {
  if (host.autofocus && !host.ownerDocument.activeElement?.matches(":read-write")) host.focus();
}

/** Honours `autofocus` at each opening of a surrounding dialog, which browsers don't do for a shadow host. */
export function watchDialog(host: HTMLElement): CleanUp {
  const dialog = dialogAround(host);
  const observer = new MutationObserver(() => host.autofocus && dialog!.open && host.focus());
  if (dialog) observer.observe(dialog, { attributeFilter: ["open"] });
  return () => observer.disconnect();
}
