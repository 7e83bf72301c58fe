// The script of the standalone page.
import "../element/index.ts";
import { hasMoves, type Recording } from "../machine/recording.ts";
import { mountSettings } from "../settings/panel.ts";
import { html, listen } from "../shared/dom.ts";
import { download, saveAsHtml } from "./download.ts";
import { fitWindow } from "./fit.ts";
import { returnFocus } from "./focus.ts";
import { followFragment } from "./fragment.ts";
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

/** The replay from the address, while it is on the board. */
let replayOnShow: Recording | undefined;

async function watch(replay: Recording): Promise<void> {
  replayOnShow = replay;
  await game.watch(replay, { controls: true });
  if (replayOnShow === replay) replayOnShow = undefined;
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
footer.append(notice);
// Done submits a form, so that the panel can hold it back over a refused value.
dialog.append(
  html("form", { method: "dialog" }, html("h2", {}, "Settings"), html("button", {}, "Done")),
);

const ownAttributes = { ...defaultStorageKey(contents), ...attributes };
followFragment(game, ownAttributes, (message) => (notice.textContent = message), watch);
// The settings come before the first game, so that they don't restart it.
mountSettings(game, dialog);
if (recording) openWith(game, recording);
// A page that the browser saved comes back with the old content in it.
main.replaceChildren(html("h1", {}, document.title), game, footer, dialog);

returnFocus(game, footer);
listen(document.body, { mousedown: keepFocus });
fitWindow(main);
if (!isFramed) game.focus();
