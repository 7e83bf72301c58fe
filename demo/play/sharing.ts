// Taking a game away as a page, a file or a link, and opening one.
import { type CleanRecording, run } from "falling-blocks/machine";
import { download, packRecording, saveAsHtml, toStandaloneHtml } from "falling-blocks/standalone";
import { find, focusInPlace } from "../site/dom.ts";
import { readRecording, watchForFiles } from "./files.ts";
import { game, tell } from "./game.ts";
import { shownReplay, watchReplay } from "./replays.ts";
import { chooseWay } from "./ways.ts";

/** Some chat and mail programs cut a longer link short. */
const LONGEST_LINK = 4000;

const linkField = find<HTMLInputElement>("#link");

/** Pauses, and returns what the board shows: a replay, or else the game. */
function takeRecording(): CleanRecording {
  game.pause();
  return shownReplay() ?? game.recording;
}

function savePage(): void {
  const replay = shownReplay();
  if (replay) download("falling-blocks.html", toStandaloneHtml(replay), "text/html");
  else saveAsHtml(game);
}

function saveRecording(): void {
  download("falling-blocks.json", JSON.stringify(takeRecording()), "application/json");
}

async function linkTo(recording: CleanRecording): Promise<string> {
  const packed = await packRecording(recording);
  if (packed.length > LONGEST_LINK)
    throw new Error("This game is too long for a link. Download its recording.");
  return new URL(`#replay=${packed}`, location.href).href;
}

async function copyLink(): Promise<void> {
  const link = linkTo(takeRecording());
  linkField.hidden = true;
  try {
    // Safari allows copying only within the click, so the clipboard is given a promise.
    const text = link.then((href) => new Blob([href], { type: "text/plain" }));
    text.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    tell("Copied a link that replays this game.");
  } catch {
    await link.then(showLink, tell);
  }
}

function showLink(href: string): void {
  tell("The browser didn't allow copying. Here is the link.");
  linkField.value = href;
  linkField.hidden = false;
  linkField.focus();
  linkField.select();
}

/** A finished game is there to be watched, and any other to be played on. */
function show(recording: CleanRecording, name: string): string {
  if (run(recording).result !== null) {
    void watchReplay(recording);
    return `Opened ${name} as a replay. Your own game is kept.`;
  }
  const { seed } = game.state;
  chooseWay(recording.setup.rules ?? "modern");
  game.load(recording);
  // A game that was barely begun doesn't join the list.
  const isKept = game.games.some((kept) => kept.recording.setup.seed === seed);
  return isKept ? `Opened ${name}. Your own game is kept.` : `Opened ${name}.`;
}

async function open(file: File): Promise<void> {
  game.pause();
  try {
    tell(show(await readRecording(file), file.name));
    focusInPlace(game);
    game.scrollIntoView({ block: "nearest" });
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
  game.addEventListener("game-start", () => (linkField.hidden = true));
  find("#open").addEventListener("click", () => {
    game.pause();
    picker.click();
  });
  watchForFiles(picker, open);
}
