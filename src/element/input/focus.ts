import { type CleanUp, listen } from "../../shared/dom.ts";
import type { Report } from "../presence.ts";
import type { View } from "../view/view.ts";

/** Whether keys would reach the game. */
export function hasFocus(host: Element): boolean {
  return host.shadowRoot!.activeElement !== null && host.ownerDocument.hasFocus();
}

/** Reports each move of focus into, within and out of the game. */
export function watchFocus({ frame, board }: View, report: (report: Report) => void): CleanUp {
  const page = frame.ownerDocument.defaultView ?? window;
  let isTabDown = false;

  function noteFocus(target: EventTarget | null): void {
    if (target !== board) report({ type: "stray" });
    else if (isTabDown) report({ type: "tabIn" });
    else report({ type: "focus", isTouchScreen: page.matchMedia("(pointer: coarse)").matches });
  }

  function keyup({ key }: KeyboardEvent): void {
    // A Tab that went down outside the page, or outside its frame, is heard of only now.
    if (key === "Tab" && !isTabDown && board.matches(":focus")) report({ type: "tabIn" });
    isTabDown = false;
  }

  // The Tab that brings focus here goes down elsewhere. The window hears it before a focus trap.
  const keydown = ({ key }: KeyboardEvent): boolean => (isTabDown = key === "Tab");
  const stopKeys = listen(page, { keydown, keyup }, { capture: true });
  const stopFocus = listen(frame, {
    focusin: ({ target }) => noteFocus(target),
    focusout({ relatedTarget }) {
      if (!frame.contains(relatedTarget as Element | null)) report({ type: "blur" });
    },
  });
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
