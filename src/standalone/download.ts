import type { FallingBlocks, Setup } from "../element/index.ts";
import { isChallenge } from "../engine/game.ts";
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
  const { setup } = game.recording;
  return setup.seed === game.seed || isChallenge(setup) || Boolean(setup.queue ?? setup.board);
}

/** What a player's settings can put into a recording's setup. */
const TIMING = { gravity: null, clearDelay: null, das: null, arr: null, sdr: null };

/** The attributes that the page asked for, where the game may have its player's settings instead. */
function withoutSettings(game: FallingBlocks): Attributes {
  const { setup, settings, recording } = game;
  const rest = (of: Setup): string =>
    JSON.stringify(Object.entries(of).filter(([field]) => field !== "seed" && !(field in TIMING)));
  const { gravity, clearDelay, das, arr, sdr } = { ...TIMING, ...setup };
  // A game that was loaded from elsewhere keeps its own pace.
  const pace = rest(recording.setup) === rest(setup) ? { gravity, "clear-delay": clearDelay } : {};
  const look = (name: "previews" | "patterns"): Attributes[string] =>
    settings[name] == null ? game[name] : game.getAttribute(name);
  return { ...pace, das, arr, sdr, previews: look("previews"), patterns: look("patterns") };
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
  const { recording, allowUndo } = game;
  const seed = keepsSeed(game) ? recording.setup.seed : null;
  const own = { ...withoutSettings(game), seed, "allow-undo": allowUndo };
  download(name, toStandaloneHtml(recording, { ...own, ...attributes }), "text/html");
}
