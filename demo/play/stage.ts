// Which game is on show, and the controls that say so.
import type { FallingBlocks, Recording, RuleName } from "falling-blocks";
import { bindControls } from "../site/controls.ts";
import { find } from "../site/dom.ts";
import { recall, remember } from "../site/memory.ts";
import { notify } from "../site/notice.ts";
import { GAMES, type Pair, shareBests } from "./games.ts";

const place = find("#game");
const swapButton = find("#swap");
let unbindControls: (() => void) | undefined;

export const shownGame = (): FallingBlocks => find("falling-blocks", place);

/** Says what an action came to, and brings that into view. */
export function tell(outcome: unknown): void {
  notify(find("#notice"), outcome);
  find("#notice").scrollIntoView({ block: "nearest" });
}

function show(game: FallingBlocks): void {
  const { opened, hasOpened } = GAMES[game.rules];
  const isOpened = game === opened;
  const leaving = place.querySelector("falling-blocks");
  void leaving?.watch(null);
  leaving?.pause();
  shareBests();
  unbindControls?.();
  unbindControls = bindControls(game);
  place.replaceChildren(game);
  remember("slot", isOpened ? `${game.rules} opened` : game.rules);
  find<HTMLInputElement>(`#rules [value=${game.rules}]`).checked = true;
  swapButton.textContent = isOpened ? "Back to my game" : "Back to the opened game";
  swapButton.hidden = !hasOpened;
}

export function showOwnGame(rules: RuleName): void {
  show(GAMES[rules].own);
}

/** Shows the end of a recording, ready to be played on. The player's own game is untouched. */
export function showRecording(recording: Recording): void {
  const pair = GAMES[recording.setup?.rules ?? "modern"];
  pair.opened.load(recording);
  pair.hasOpened = true;
  show(pair.opened);
}

/** Goes from the player's own game to the opened one, or back. */
export function swapGames(): void {
  const { own, opened } = GAMES[shownGame().rules];
  show(shownGame() === own ? opened : own);
}

/** A new game is always the player's own. The opened one comes back, to wait behind it. */
function moveResetToOwnGame(pair: Pair): void {
  const { own, opened } = pair;
  // New settings also restart a game without moves, but they leave it paused.
  const isReset = opened.state.status !== "paused";
  pair.hasOpened = opened.restore();
  show(own);
  if (isReset) own.reset();
  own.focus({ preventScroll: true });
}

/** Shows the game from the last visit. */
export function openStage(): void {
  for (const pair of Object.values(GAMES)) {
    pair.opened.addEventListener("game-start", ({ detail }) => {
      if (detail.reason === "new") moveResetToOwnGame(pair);
    });
  }
  const last = recall("slot") ?? "";
  const { own, opened, hasOpened } = GAMES[last.startsWith("teaching") ? "teaching" : "modern"];
  show(last.endsWith("opened") && hasOpened ? opened : own);
}
