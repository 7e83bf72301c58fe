// Where in the game an event happened. Listeners inside a shadow root hear only from its elements.

/** The button that an event is on, if any. */
export function buttonOf(event: Event): HTMLButtonElement | null {
  return (event.target as Element).closest("button");
}

/** Whether an event is on the board, and not on one of the buttons that lie over it. */
export function isOnBoard(board: Element, event: Event): boolean {
  return board.contains(event.target as Element) && !buttonOf(event);
}

/** Whether focus is crossing the frame's edge, and not moving from one of its parts to another. */
export function crossesEdge(frame: Element, event: FocusEvent): boolean {
  return !frame.contains(event.relatedTarget as Element | null);
}
