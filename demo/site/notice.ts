/** Says what an action came to, in a `.notice` that is a live region. An error is shown as a problem. */
export function notify(notice: HTMLElement, outcome: unknown): void {
  notice.classList.toggle("problem", outcome instanceof Error);
  notice.textContent = outcome instanceof Error ? outcome.message : String(outcome);
}
