// Where in the game an event happened. These are for listeners inside the shadow root.

export function buttonOf(event: Event): HTMLButtonElement | null {
  return (event.target as Element).closest("button");
}

/** Whether an event is on a slider, a list or a link. The browser operates those. */
export function isOnNativeControl(event: Event): boolean {
  return (event.target as Element).closest("input, select, a") !== null;
}

/** Whether an event is on the board, and not on one of the controls that lie over it. */
export function isOnBoard(board: Element, event: Event): boolean {
  return board.contains(event.target as Element) && !buttonOf(event) && !isOnNativeControl(event);
}

/** Whether a finger is over an element. A touch event's target is only where it first landed. */
export function isWithin(element: Element, { x, y }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}
