// The page's game, and the notice beside it.
import { createGameElement } from "../site/attributes.ts";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";

/** The address without its fragment. The page opens its own replay links. */
export const PAGE = location.href.split("#")[0]!;

/** The element keeps a list of games and a best for each setup under this one key. */
export const PAGE_ATTRIBUTES = { "storage-key": "demo", share: PAGE };

export const game = createGameElement(PAGE_ATTRIBUTES);

/** Says something about what is on the board. It stays until the board shows something else. */
export function note(outcome: unknown): void {
  notify(find("#notice"), outcome);
}

/** Says what an action came to, and brings that into view. */
export function tell(outcome: unknown): void {
  note(outcome);
  find("#notice").scrollIntoView({ block: "nearest" });
}
