import "falling-blocks";
import "falling-blocks/inspector";
import type { FallingBlocks, RuleName } from "falling-blocks";
import type { CleanRecording } from "falling-blocks/machine";
import { download } from "falling-blocks/standalone";
import { dockBeside } from "./inspector/dock.ts";
import { sendStaleTimer } from "./inspector/stale-timer.ts";
import { readRecording, watchForFiles } from "./play/files.ts";
import { addToList } from "./play/old-saves.ts";
import { find, focusInPlace } from "./site/dom.ts";
import { recall, remember } from "./site/memory.ts";
import { notify, showGameErrors } from "./site/notice.ts";

const game = find<FallingBlocks>("#game");
const picker = find<HTMLInputElement>("#picker");
const notice = find("#notice");

/** The element keeps a game for each rule set, and brings that one back. */
function useRules(name: string | null | undefined): void {
  const rules: RuleName = name === "teaching" ? "teaching" : "modern";
  game.rules = rules;
  remember("inspector-rules", rules);
  find<HTMLInputElement>(`#rules [value=${rules}]`).checked = true;
}

/** After a click, keys go on playing. Someone who came by keyboard stays where they are. */
function returnKeys({ detail }: MouseEvent): void {
  if (detail > 0) focusInPlace(game);
}

function load(recording: CleanRecording): void {
  useRules(recording.setup.rules);
  game.load(recording);
}

/** Version 0.2.0 of this page kept a finished game of its own. This puts it in the list. */
function takeOverFinishedGame(): void {
  const finished = recall("inspector-finished");
  if (!finished || recall("inspector-finished-listed")) return;
  try {
    if (addToList("inspector", finished, true)) remember("inspector-finished-listed", "yes");
  } catch {
    // It is damaged, or storage is full. It stays where it is, and the next visit tries again.
  }
}

async function open(file: File): Promise<void> {
  try {
    load(await readRecording(file));
    notify(notice, `Opened ${file.name}. Drag the timeline, or play it back.`);
  } catch (error) {
    const { message } = error as Error;
    notify(notice, new Error(`Can't open ${file.name}: ${message} Your game is as it was.`));
  }
}

find("#rules").addEventListener("click", (event) => {
  useRules(find<HTMLInputElement>("#rules :checked").value);
  returnKeys(event);
});
find("#stale").addEventListener("click", (event) => {
  returnKeys(event);
  notify(notice, sendStaleTimer(game));
});
find("#download").addEventListener("click", () => {
  game.pause();
  // The file holds the whole game, so the board shows its end.
  void game.preview(null);
  download("falling-blocks.json", JSON.stringify(game.recording), "application/json");
});
find("#open").addEventListener("click", () => {
  game.pause();
  picker.click();
});
// The notice lies over the page, so it goes as soon as the reader turns to something else.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, ({ target }) => target !== notice && notify(notice, ""), true);
}

watchForFiles(picker, open);
showGameErrors(game, notice);
takeOverFinishedGame();
useRules(recall("inspector-rules"));
dockBeside(find("falling-blocks-inspector"), game);
