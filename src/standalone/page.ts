// The script of the standalone page.
import { make } from "./dom.ts";
import { saveAsHtml } from "./download.ts";
import { fitWindow } from "./fit.ts";
import { followFragment } from "./fragment.ts";
import type { Contents } from "./html.ts";
import { mountSettings } from "../settings/panel.ts";
import { isPlay } from "../machine/events.ts";

const { attributes, recording }: Contents = JSON.parse(
  document.getElementById("contents")!.textContent!,
);
const isFramed = window !== top;
const main = document.querySelector("main")!;
const game = make("falling-blocks");
const notice = make("p", { role: "status" });
const button = (text: string, onclick: () => void): HTMLElement =>
  make("button", { onclick }, text);
const dialog = make("dialog", { ariaLabel: "Settings", onclose: () => game.focus() });

const isPlayed = (): boolean => game.recording.inputs.some(([, action]) => isPlay(action));

function openSettings(): void {
  game.pause();
  dialog.showModal();
}

function save(): void {
  saveAsHtml(game);
  // A sandbox drops a download without a word.
  if (isFramed && origin === "null")
    notice.textContent = "If no file came, this frame doesn't allow downloads.";
  game.focus();
}

/** A first piece that was placed by hand has no attribute, so Reset alone would leave it out. */
function replaceFirstPiece(): void {
  const { setup } = game.recording;
  const { active, board, rules = "modern" } = recording?.setup ?? {};
  if (
    !active ||
    setup.active ||
    rules !== game.rules ||
    String(board) !== String(setup.board) ||
    isPlayed()
  )
    return;
  game.load({ version: 1, setup: { ...setup, active } });
  if (!game.startPaused) game.resume();
}

followFragment(game, attributes, (message) => (notice.textContent = message));
dialog.append(
  make(
    "header",
    {},
    make("h2", {}, "Settings"),
    button("Done", () => dialog.close()),
  ),
);
// A page that the browser saved comes back with the old content in it.
main.replaceChildren(
  make("h1", {}, document.title),
  game,
  make("footer", {}, button("Settings", openSettings), button("Save as HTML", save), notice),
  dialog,
);
mountSettings(game, dialog);
// A game that `storage-key` brought back is further on than the one in the file.
if (recording && !isPlayed()) game.load(recording);
game.addEventListener("game-start", ({ detail }) => detail.reason === "new" && replaceFirstPiece());
// The page is nothing but the game, so a click beside it shouldn't take the keys away.
document.body.addEventListener("mousedown", (event) => {
  if (!(event.target as Element).matches("body, main, footer")) return;
  event.preventDefault();
  game.focus();
});
fitWindow(main);
if (!isFramed) game.focus();
