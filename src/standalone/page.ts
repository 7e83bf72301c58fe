// The script of the standalone page.
import "../element/index.ts";
import { hasMoves, type Recording } from "../machine/recording.ts";
import { mountSettings } from "../settings/panel.ts";
import { html, listen } from "../shared/dom.ts";
import { download, saveAsHtml } from "./download.ts";
import { returnFocus } from "./focus.ts";
import { followFragment } from "./fragment.ts";
import { leaveReplayOnBack } from "./history.ts";
import { type Contents, toStandaloneHtml } from "./html.ts";
import { openWith } from "./opening.ts";
import css from "./page.css";
import { defaultStorageKey } from "./storage-key.ts";

// With no <style> in the page, a server's content security policy has only this script to allow.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets = [sheet];

const contents = document.getElementById("contents")!.textContent!;
const { attributes, recording }: Contents = JSON.parse(contents);
const isFramed = window !== top;
const main = document.querySelector("main")!;
const game = html("falling-blocks");
const notice = html("p", { role: "status" });
const dialog = html("dialog", { "aria-label": "Settings" });

function button(text: string, click: () => void): HTMLElement {
  const element = html("button", {}, text);
  listen(element, { click });
  return element;
}

function openSettings(): void {
  game.pause();
  dialog.showModal();
}

/** The replay that the address holds, and the same while it is on the board. */
let linkedReplay: Recording | null = null;
let replayOnShow: Recording | null = null;
const replayButton = button("Show Replay", () => watch(linkedReplay!));

async function watch(replay: Recording): Promise<void> {
  const watching = game.watch(replay, { controls: true, atEnd: true });
  replayOnShow = replay;
  replayButton.hidden = true;
  await watching;
  if (replayOnShow !== replay) return;
  replayOnShow = null;
  replayButton.hidden = false;
  // From here on, a reload is for the visitor's own game.
  history.replaceState({ hasLeftReplay: true }, "");
}

/** Follows the address, so the browser's Back leaves a replay too. */
function showReplay(replay: Recording | null): void {
  if (replayOnShow) void game.watch(null);
  linkedReplay = replay;
  replayOnShow = null;
  replayButton.hidden = !replay;
  if (replay && !history.state?.hasLeftReplay) void watch(replay);
}

function save(): void {
  if (replayOnShow) download("falling-blocks.html", toStandaloneHtml(replayOnShow), "text/html");
  else saveAsHtml(game);
  // A sandbox drops a download without a word, and a frame can't find out whether it is in one.
  if (isFramed) notice.textContent = "If no file came, this frame doesn't allow downloads.";
}

/** The page is nothing but the game, so a click beside it shouldn't take the keys away. */
function keepFocus(event: MouseEvent): void {
  const isBeside = event.target instanceof Element && event.target.matches("body, main, footer");
  if (!isBeside) return;
  event.preventDefault();
  game.focus();
}

const footer = html("footer", {}, button("Settings", openSettings), button("Save as HTML", save));
// A reload brings back the game in progress, so the file's own moment needs a button.
if (recording && hasMoves(recording)) footer.append(button("As Saved", () => game.load(recording)));
footer.append(replayButton, notice);
// Done submits a form, so that the panel can hold it back over a refused value.
dialog.append(
  html("form", { method: "dialog" }, html("h2", {}, "Settings"), html("button", {}, "Done")),
);

// A page on a server can open its own links. One on a disk is out of other people's reach.
const share = location.protocol.startsWith("http") ? { share: location.href.split("#")[0]! } : null;
const ownAttributes = { ...defaultStorageKey(contents), ...share, ...attributes };
followFragment(game, ownAttributes, (message) => (notice.textContent = message), showReplay);
// The settings come before the first game, so that they don't restart it.
mountSettings(game, dialog);
if (recording) openWith(game, recording);
// A page that the browser saved comes back with the old content in it.
main.replaceChildren(html("h1", {}, document.title), game, footer, dialog);

returnFocus(game, footer);
listen(document.body, { mousedown: keepFocus });
// A frame shares its history and its keys with the page around it, so it leaves both alone.
if (!isFramed) {
  leaveReplayOnBack(game, () => replayOnShow !== null);
  game.focus();
}
