// Which game a page opens with: the stored one if there is one, and else the one in the file.
import type { FallingBlocks } from "../element/index.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { type CleanRecording, hasMoves } from "../machine/recording.ts";

/** The file's hand-placed first piece, which has no attribute, if this is the board it is for. */
function firstPieceFor({ recording }: FallingBlocks, file: CleanSetup): CleanSetup["active"] {
  const boardOf = ({ rules = "modern", rows = 20, board }: CleanSetup): string =>
    JSON.stringify([rules, rows, board]);
  return boardOf(recording.setup) === boardOf(file) ? file.active : undefined;
}

/**
 * Gives a new game what a recording without moves has beyond the attributes: its seed, its first
 * piece and its time. Without any of them it stays a new game, which may set a best.
 */
function completeNewGame(game: FallingBlocks, file: CleanRecording): void {
  const active = firstPieceFor(game, file.setup);
  if (game.seed !== null && !active && file.until === 0) return;
  const setup = { ...game.recording.setup, seed: game.seed ?? file.setup.seed, active };
  game.load({ ...file, setup });
}

/** Puts the file's first piece into a game that Reset has started. */
function placeFirstPiece(game: FallingBlocks, file: CleanSetup): void {
  const active = firstPieceFor(game, file);
  if (!active) return;
  const wasPaused = game.state.status === "paused" || game.startPaused;
  game.load({ version: 1, setup: { ...game.recording.setup, active } });
  if (!wasPaused) game.resume();
}

/** Call it before the game is in the document. */
export function openWith(game: FallingBlocks, file: CleanRecording): void {
  let isFirst = true;
  game.pause();
  game.addEventListener("game-start", ({ detail: { reason } }) => {
    const wasFirst = isFirst;
    isFirst = false;
    if (reason !== "new") return;
    if (!wasFirst) placeFirstPiece(game, file.setup);
    else if (hasMoves(file)) game.load(file);
    else completeNewGame(game, file);
  });
}
