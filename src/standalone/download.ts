import type { FallingBlocks } from "../element/element.ts";
import { html } from "../shared/dom.ts";
import { checkFileName, checkGame, checkText } from "./arguments.ts";
import { type Attributes, checkAttributes, toStandaloneHtml } from "./html.ts";

/** How long a file's address is kept, in ms. A browser may start to read it long after the click. */
const ADDRESS_LIFETIME = 60_000;

/** Offers text to the user as a file of this name. */
export function download(
  name: string,
  text: string,
  type: string = "application/octet-stream",
): void {
  checkFileName(name);
  checkText("text", text, "text, such as JSON.stringify(game.recording)");
  checkText("type", type, "a media type, such as application/json");
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME);
}

/** Whether Reset should deal the same pieces again. In a free game it draws new ones. */
function keepsSeed(game: FallingBlocks): boolean {
  const { seed, goal, pieces, queue, board } = game.recording.setup;
  return seed === game.seed || [goal, pieces, queue, board].some((field) => field !== undefined);
}

/** Pauses a game and downloads it as a page. */
export function saveAsHtml(
  game: FallingBlocks,
  attributes: Attributes = {},
  name: string = "falling-blocks.html",
): void {
  checkGame(game);
  checkAttributes(attributes);
  checkFileName(name);
  game.pause();
  const { recording, previews, patterns, allowUndo } = game;
  const seed = keepsSeed(game) ? recording.setup.seed : null;
  const own = { seed, previews, patterns, "allow-undo": allowUndo };
  download(name, toStandaloneHtml(recording, { ...own, ...attributes }), "text/html");
}
