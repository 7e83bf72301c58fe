// The element keeps unfinished games. Here a lost one is worth as much, as the thing to look into.
import type { FallingBlocks } from "falling-blocks";
import { type CleanRecording, cleanRecording } from "falling-blocks/machine";
import { recall, remember } from "../site/memory.ts";

const NAME = "inspector-finished";

function stored(): CleanRecording | null {
  try {
    return cleanRecording(recall(NAME));
  } catch {
    return null;
  }
}

/**
 * Keeps the last game that was played to its end. While another is on the board, `button` opens it.
 */
export function keepFinishedGame(
  game: FallingBlocks,
  button: HTMLElement,
  open: (recording: CleanRecording) => void,
): void {
  let finished = stored();

  function offer(): void {
    const isOnBoard =
      game.state.result && JSON.stringify(game.recording) === JSON.stringify(finished);
    button.hidden = !finished || Boolean(isOnBoard);
  }

  game.addEventListener("game-over", () => {
    finished = game.recording;
    remember(NAME, JSON.stringify(finished));
    offer();
  });
  game.addEventListener("game-start", offer);
  button.addEventListener("click", () => {
    open(finished!);
    game.focus({ preventScroll: true });
  });
  offer();
}
