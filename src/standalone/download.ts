import type { FallingBlocks } from "../element/index.ts";
import { make } from "./dom.ts";
import { type Attributes, toStandaloneHtml } from "./html.ts";

/** A browser may start to read the file some time after the click. */
const KEEP_MS = 60_000;

/** Offers text to the user as a file of this name. */
export function download(
  name: string,
  text: string,
  type: string = "application/octet-stream",
): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Pauses a game and downloads it as a page. A free game's Reset goes on drawing new seeds there; a challenge keeps its own. */
export function saveAsHtml(
  game: FallingBlocks,
  attributes: Attributes = {},
  name: string = "falling-blocks.html",
): void {
  game.pause();
  const { recording, previews, patterns, allowUndo } = game;
  const { seed, goal, pieces, queue, board } = recording.setup;
  const isFree =
    seed !== game.seed && [goal, pieces, queue, board].every((field) => field === undefined);
  const own = { seed: isFree ? null : seed, previews, patterns, "allow-undo": allowUndo };
  download(name, toStandaloneHtml(recording, { ...own, ...attributes }), "text/html");
}
