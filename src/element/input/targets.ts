// Where in the game an event happened. Listeners inside a shadow root hear only from its elements.

export function buttonOf(event: Event): HTMLButtonElement | null {
  return (event.target as Element).closest("button");
}

/** The slider or the list that an event is on, if any. */
export function fieldOf(event: Event): HTMLInputElement | HTMLSelectElement | null {
  return (event.target as Element).closest("input, select");
}

/** Whether an event is on the board, and not on one of the controls that lie over it. */
export function isOnBoard(board: Element, event: Event): boolean {
  return board.contains(event.target as Element) && !buttonOf(event) && !fieldOf(event);
}

/** Whether a finger is over an element. Its events go to where it landed, wherever it is now. */
export function isWithin(element: Element, { x, y }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}
