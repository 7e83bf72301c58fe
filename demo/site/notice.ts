import { find } from "./dom.ts";

const notKept = (what: string): Error =>
  new Error(`This browser's storage is full or blocked, so ${what} may not be kept.`);

/** Says what an action came to, in a `.notice` that is a live region. An error is a problem. */
export function notify(notice: HTMLElement, outcome: unknown): void {
  notice.classList.toggle("problem", outcome instanceof Error);
  notice.textContent = outcome instanceof Error ? outcome.message : String(outcome);
}

/** Says in the page's `#storage-notice` that `what` couldn't be stored, until it could. */
export function showWhetherKept(isKept: boolean, what: string): void {
  notify(find("#storage-notice"), isKept ? "" : notKept(what));
}

/** Shows the errors of any game inside `place`, such as storage that is full. */
export function showGameErrors(place: HTMLElement, notice: HTMLElement): void {
  place.addEventListener("game-error", ({ detail: { message } }) => {
    // A browser's own words for storage that is full or blocked are no use to a player.
    const isStorageFailing = message.includes("localStorage") && !message.includes("must be");
    notify(notice, isStorageFailing ? notKept("your game") : new Error(message));
  });
}
