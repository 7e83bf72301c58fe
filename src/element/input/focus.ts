import { type CleanUp, listen } from "../../shared/dom.ts";
import type { PresenceEvent } from "../presence.ts";
import type { View } from "../view/view.ts";

/** Whether keys would reach the game. */
export function hasFocus(host: Element): boolean {
  return host.shadowRoot!.activeElement !== null && host.ownerDocument.hasFocus();
}

/** The event to send the presence chart when `target`, inside the game, has received focus. */
export function focusEventFor(
  board: Element,
  target: EventTarget | null,
  isByTab = false,
): PresenceEvent {
  if (target !== board) return { type: "leaveBoard" };
  if (isByTab) return { type: "tabIn" };
  return { type: "focus", isTouchScreen: matchMedia("(pointer: coarse)").matches };
}

/** Reports each move of focus into, within and out of the game. */
export function watchFocus(
  { frame, board }: View,
  report: (event: PresenceEvent) => void,
): CleanUp {
  const page = frame.ownerDocument.defaultView ?? window;
  let isTabDown = false;

  function keyup({ key }: KeyboardEvent): void {
    // If Tab was pressed in the browser's toolbar or in another frame, only its keyup comes here.
    if (key === "Tab" && !isTabDown && board.matches(":focus")) report({ type: "tabIn" });
    isTabDown = false;
  }

  // The Tab that brings focus here goes down on another element, so listen on the window.
  // Capturing gets the event before a page's focus trap can stop it.
  const keydown = ({ key }: KeyboardEvent): boolean => (isTabDown = key === "Tab");
  const stopKeys = listen(page, { keydown, keyup }, { capture: true });
  const stopFocus = listen(frame, {
    focusin: ({ target }) => report(focusEventFor(board, target, isTabDown)),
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

/** Applies `autofocus` to an element that is added late, unless the user is typing somewhere. */
export function takeAutofocus(host: HTMLElement): void {
  if (host.autofocus && !isTyping(host.ownerDocument)) host.focus();
}

/** Applies `autofocus` whenever a surrounding dialog opens. Browsers don't, for a shadow host. */
export function watchDialog(host: HTMLElement): CleanUp {
  const dialog = dialogAround(host);
  const observer = new MutationObserver(() => {
    if (host.autofocus && dialog!.hasAttribute("open")) host.focus();
  });
  if (dialog) observer.observe(dialog, { attributeFilter: ["open"] });
  return () => observer.disconnect();
}
