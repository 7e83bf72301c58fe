// Taking a game away as a page, a file or a link, and opening one.
import { type CleanRecording, run } from "falling-blocks/machine";
import { download, saveAsHtml, toStandaloneHtml } from "falling-blocks/standalone";
import { find } from "../site/dom.ts";
import { readRecording, watchForFiles } from "./files.ts";
import { fragmentFor } from "./link.ts";
import { shownReplay, watchReplay } from "./replays.ts";
import { shownGame, showRecording, tell } from "./stage.ts";

const linkField = find<HTMLInputElement>("#link");

/** Pauses, and returns what the board shows: a replay, or else the game. */
function takeRecording(): CleanRecording {
  shownGame().pause();
  return shownReplay() ?? shownGame().recording;
}

function savePage(): void {
  const replay = shownReplay();
  if (replay) download("falling-blocks.html", toStandaloneHtml(replay), "text/html");
  else saveAsHtml(shownGame());
}

function saveRecording(): void {
  download("falling-blocks.json", JSON.stringify(takeRecording()), "application/json");
}

async function copyLink(): Promise<void> {
  const fragment = await fragmentFor(takeRecording());
  linkField.hidden = true;
  if (!fragment)
    return tell(new Error("This game is too long for a link. Download its recording."));
  linkField.value = new URL(fragment, location.href).href;
  try {
    await navigator.clipboard.writeText(linkField.value);
    tell("Copied a link that replays this game.");
  } catch {
    tell("The browser didn't allow copying. Here is the link.");
    linkField.hidden = false;
    linkField.focus();
    linkField.select();
  }
}

async function open(file: File): Promise<void> {
  shownGame().pause();
  try {
    const recording = await readRecording(file);
    const isFinished = run(recording).result !== null;
    if (isFinished) void watchReplay(recording);
    else showRecording(recording);
    const how = isFinished ? " as a replay" : "";
    tell(`Opened ${file.name}${how}. Your own game is kept.`);
    shownGame().focus({ preventScroll: true });
    shownGame().scrollIntoView({ block: "nearest" });
  } catch (error) {
    const cause = (error as Error).message;
    tell(new Error(`Can't open ${file.name}: ${cause} Your game is as it was.`));
  }
}

export function bindSharing(): void {
  const picker = find<HTMLInputElement>("#picker");
  find("#save-html").addEventListener("click", savePage);
  find("#download").addEventListener("click", saveRecording);
  find("#copy-link").addEventListener("click", copyLink);
  find("#open").addEventListener("click", () => {
    shownGame().pause();
    picker.click();
  });
  watchForFiles(picker, open);
}
