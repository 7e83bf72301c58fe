// Saving the game to a file, and opening one.
import type { FallingBlocks, Recording } from "falling-blocks";
import { download, saveAsHtml } from "falling-blocks/standalone";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { readRecording, watchForFiles } from "./files.ts";

/** Wires up the "This game" buttons. */
export function bindKeeping(game: FallingBlocks): void {
  const notice = find("#notice");
  const picker = find<HTMLInputElement>("#picker");
  const goBack = find("#go-back");
  /** The player's own game, while an opened one is in its place. */
  let setAside: Recording | undefined;

  function setGameAside(recording: Recording | undefined): void {
    setAside = recording;
    goBack.hidden = !recording;
  }

  function load(recording: Recording): void {
    // Each rule set has its own saved game, and this is the one that gives way.
    game.rules = recording.setup?.rules ?? "modern";
    const own = setAside ?? game.recording;
    game.load(recording);
    setGameAside(recording === own ? undefined : own);
    game.focus();
  }

  async function open(file: File): Promise<void> {
    game.pause();
    try {
      load(await readRecording(file));
      notify(notice, `Opened ${file.name}.`);
    } catch (error) {
      notify(notice, new Error(`Can't open ${file.name}: ${(error as Error).message} Your game is as it was.`));
      notice.scrollIntoView({ block: "nearest" });
    }
  }

  find("#save-html").addEventListener("click", () => saveAsHtml(game));
  find("#download").addEventListener("click", () => {
    game.pause();
    download("falling-blocks.json", JSON.stringify(game.recording), "application/json");
  });
  find("#open").addEventListener("click", () => {
    game.pause();
    picker.click();
  });
  goBack.addEventListener("click", () => {
    load(setAside!);
    notify(notice, "");
  });
  watchForFiles(picker, open);
  game.addEventListener("game-start", ({ detail: { rules } }) => {
    if (rules !== (setAside?.setup?.rules ?? "modern")) setGameAside(undefined);
  });
  game.addEventListener("game-error", ({ detail }) => notify(notice, new Error(detail.message)));
}
