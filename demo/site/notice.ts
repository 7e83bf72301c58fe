/** Says what an action came to, in a `.notice` that is a live region. An error is a problem. */
export function notify(notice: HTMLElement, outcome: unknown): void {
  notice.classList.toggle("problem", outcome instanceof Error);
  notice.textContent = outcome instanceof Error ? outcome.message : String(outcome);
}

/** Shows the errors of any game inside `place`, such as storage that is full. */
export function showGameErrors(place: HTMLElement, notice: HTMLElement): void {
  place.addEventListener("game-error", ({ detail }) => notify(notice, new Error(detail.message)));
}
