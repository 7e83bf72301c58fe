// Saving the game to a file, and opening one.
import { download, saveAsHtml } from "falling-blocks/standalone";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { readRecording, watchForFiles } from "./files.ts";
import type { Table } from "./table.ts";

/** Wires up the buttons under the key list. */
export function bindKeeping(table: Table): void {
  const notice = find("#notice");
  const picker = find<HTMLInputElement>("#picker");
  let ownRules = table.slot.rules;

  async function open(file: File): Promise<void> {
    table.game.pause();
    try {
      const recording = await readRecording(file);
      if (!table.slot.isOpened) ownRules = table.slot.rules;
      notify(notice, `Opened ${file.name}. Your own game is kept.`);
      table.show({ rules: recording.setup.rules ?? "modern", isOpened: true }, recording);
      table.game.focus();
    } catch (error) {
      notify(
        notice,
        new Error(`Can't open ${file.name}: ${(error as Error).message} Your game is as it was.`),
      );
      notice.scrollIntoView({ block: "nearest" });
    }
  }

  find("#save-html").addEventListener("click", () => saveAsHtml(table.game));
  find("#download").addEventListener("click", () => {
    table.game.pause();
    download("falling-blocks.json", JSON.stringify(table.game.recording), "application/json");
  });
  find("#open").addEventListener("click", () => {
    table.game.pause();
    picker.click();
  });
  find("#go-back").addEventListener("click", () => {
    notify(notice, "");
    table.goBackTo(ownRules);
    table.game.focus();
  });
  watchForFiles(picker, open);
}
