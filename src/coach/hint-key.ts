// The key that asks for a hint while the game has focus.
import type { FallingBlocks } from "../element/index.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { commandFor, includesKey } from "../shared/keys.ts";

/** In order of preference. H already has the game read out its held piece. */
const CANDIDATES = ["G", "K", "Q"];

/** The first candidate that the page and the player have not bound to something else. */
export function hintKeyOf(game: FallingBlocks): string | undefined {
  const taken = Object.values(game.keys).flat();
  return CANDIDATES.find((key) => !includesKey(taken, key));
}

/** As with the game's own keys, the page doesn't hear this one unless the board is out of view. */
export function bindHintKey(game: FallingBlocks, onPress: () => void): CleanUp {
  return listen(game, {
    keydown(event) {
      const key = hintKeyOf(game);
      if (!key || !commandFor({ hint: [key] }, event) || game.state.status === "hidden") return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onPress();
    },
  });
}
